#pragma once

#include <string>

namespace curio::kiosk {

/// What a visitor has chosen with cards. It lasts until the kiosk has been idle for a while.
struct Preferences {
    std::string language; ///< empty for the show's default
    bool described = false;
    bool largeText = false;

    bool operator==(const Preferences&) const = default;
};

} // namespace curio::kiosk
