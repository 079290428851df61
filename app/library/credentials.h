#pragma once

#include "app/library/import/source.h"
#include "app/library/library.h"

namespace curio::library {

/// The secrets by which a box knows its owner.
struct Credentials {
    std::string key;
    std::vector<std::string> staffCodes; ///< none that is guessable
    bool keyUnreadable = false;          ///< the settings may hold a key that could not be read

    bool isClaimed() const { return keyUnreadable || !key.empty() || !staffCodes.empty(); }
    bool keyIsIn(const ImportSource& source) const;

    /// Whether it carries the key or a staff code. Nothing does while the key is unreadable.
    bool areIn(const ImportSource& source) const;
};

Credentials credentialsOf(const Location& location);

} // namespace curio::library
