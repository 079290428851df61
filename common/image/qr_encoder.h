#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace curio {

/// A QR code, with no margin.
struct QrModules {
    int side = 0;                   ///< 0 for a text that is empty or too long
    std::vector<std::uint8_t> dark; ///< row by row: 255 for a dark module, and 0 for a light one
};

/// The smallest code for a UTF-8 text that corrects 15 % of damage, with as much more correction as it has
/// room for.
QrModules encodeQr(const std::string& text);

} // namespace curio
