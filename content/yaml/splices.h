#pragma once

#include "common/form/node.h"

namespace curio::content {

/// The text that was parsed as `present`, with the fewest changes that should make it parse as `wanted`.
/// The parser tells only where values start, so their ends are inferred, and the result must be checked.
std::string spliced(const std::string& text, const Node& present, const Node& wanted);

} // namespace curio::content
