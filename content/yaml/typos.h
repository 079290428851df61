// A YAML parser stumbles some way past the mistake, and complains in its own terms. This finds the mistake.
#pragma once

#include "common/form/node.h"

#include <string_view>

namespace curio::content {

struct Typo {
    Place place;
    std::string message; ///< the cause, then the cure
};

/// What the owner likeliest mistyped, given where yaml-cpp stopped and what it said.
Typo typoBehind(const Typo& complaint, std::string_view source);

} // namespace curio::content
