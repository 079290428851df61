#pragma once

#include <string>

namespace curio {

/// What a key wrote, in the keyboard's own layout.
struct Typed {
    static constexpr std::string_view backspace = "\b";

    std::string character; ///< UTF-8
};

} // namespace curio
