#pragma once

#include "vision/codes/reading.h"

namespace curio::vision::qr {

struct Survey {
    std::vector<Reading> readings; ///< read or not, one for each place
    std::vector<Finder> strays;    ///< the finders outside every code that was read

    /// Whether something was read, and nothing much like a finder is left over.
    bool complete() const;
};

/// Reads all the codes that the finders make. It gives up once the tries that failed come to `patience`
/// modules.
Survey surveyCodes(const Pyramid& pyramid, std::vector<Finder> finders, int timeout);

} // namespace curio::vision::qr
