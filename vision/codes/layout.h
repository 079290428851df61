// What the QR standard (ISO/IEC 18004) fixes in a code. Module (x, y) covers x to x + 1 and y to y + 1.
#pragma once

#include <opencv2/core.hpp>

#include <array>
#include <vector>

namespace curio::vision::qr {

constexpr int lastVersion = 40;
constexpr int firstNumberedVersion = 7; ///< from here on, a code states its version
constexpr float finderMiddle = 3.5F;    ///< modules from the code's edges
constexpr int timingLine = 6;           ///< the row, and the column, of alternating modules

/// Modules a side.
constexpr int sideOf(int version)
{
    return 17 + 4 * version;
}

constexpr int versionOf(int side)
{
    return (side - 17) / 4;
}

/// 1 where every code of this version has ink, -1 where it has paper, and 0 elsewhere. The same when
/// mirrored.
cv::Mat1f fixedModules(int version);

/// The middle modules of the alignment patterns.
std::vector<cv::Point> alignmentCentres(int version);

constexpr int versionBits = 18;
unsigned versionWord(int version);

/// Where a bit of the version word lies beside the top right finder. The other copy is its mirror image.
cv::Point versionModule(int bit, int side);

/// A format is a level of error correction and a mask, as five bits.
constexpr int formatCount = 32;
constexpr int formatBits = 15;
unsigned formatWord(int format);

/// Where the two copies of a bit of the format word lie.
std::array<cv::Point, 2> formatModules(int bit, int side);

inline float inkOfBit(unsigned word, int bit)
{
    return (word >> bit & 1U) != 0 ? 1.F : -1.F;
}

inline cv::Point mirrored(cv::Point module)
{
    return {module.y, module.x};
}

inline cv::Point2f middleOf(cv::Point module)
{
    return {module.x + 0.5F, module.y + 0.5F};
}

} // namespace curio::vision::qr
