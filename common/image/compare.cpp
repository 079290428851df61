#include "common/image/compare.h"

#include "common/image/still_file.h"

#include <stdexcept>

namespace curio {

bool picturesDiffer(const std::filesystem::path& one, const std::filesystem::path& other)
try {
    constexpr int side = 64;      // each of these pixels averages enough of a JPEG to hide its noise
    constexpr int tolerance = 40; // of 255
    const RgbaImage first = StillFile(one, side).page(0);
    const RgbaImage second = StillFile(other, side).page(0);
    if (std::abs(first.size.width - second.size.width) + std::abs(first.size.height - second.size.height) > 1)
        return true;
    for (int y = 0; y < std::min(first.size.height, second.size.height); ++y)
        for (int x = 0; x < std::min(first.size.width, second.size.width); ++x) {
            const std::uint8_t* a = first.pixel(x, y);
            const std::uint8_t* b = second.pixel(x, y);
            if (a[3] == 255 && std::abs((a[0] + 2 * a[1] + a[2]) - (b[0] + 2 * b[1] + b[2])) > 4 * tolerance)
                return true;
        }
    return false;
} catch (const std::runtime_error&) {
    return false;
}

} // namespace curio
