// The parts of a code that the QR standard (ISO/IEC 18004) fixes. Module (x, y) covers x to x + 1 and y to y
// + 1.
#pragma once

#include <opencv2/core.hpp>

#include <array>
#include <functional>
#include <vector>

namespace curio::vision::qr {

constexpr int maxVersion = 40;
constexpr int firstEncodedVersion = 7; ///< the first with version information
constexpr float finderInset = 3.5F;    ///< modules from the code's edges
constexpr int timingLine = 6;          ///< the row, and the column, of the timing patterns

/// Modules a side.
constexpr int sideOf(int version)
{
    return 17 + 4 * version;
}

constexpr int versionOf(int side)
{
    return (side - 17) / 4;
}

/// The function patterns and the version information: 1 for ink, -1 for paper, and 0 elsewhere. The same when
/// mirrored.
cv::Mat1f functionPatterns(int version);

/// The centre modules of the alignment patterns.
std::vector<cv::Point> alignmentCentres(int version);

constexpr int versionBits = 18;
unsigned versionWord(int version);

/// Where a bit of the version information lies beside the top right finder pattern. The other copy is its
/// mirror image.
cv::Point versionModule(int bit, int side);

/// A format is a level of error correction and a mask, as five bits.
constexpr int formatCount = 32;
constexpr int formatBits = 15;
unsigned formatWord(int format);

/// Where the two copies of a bit of the format information lie.
std::array<cv::Point, 2> formatModules(int bit, int side);

inline float inkOfBit(unsigned word, int bit)
{
    return (word >> bit & 1U) != 0 ? 1.F : -1.F;
}

inline cv::Point mirrored(cv::Point module)
{
    return {module.y, module.x};
}

inline cv::Point2f moduleCentre(cv::Point module)
{
    return {module.x + 0.5F, module.y + 0.5F};
}

struct FormatMatch {
    int format = 0;
    bool mirrored = false;
    float correlation = -1; ///< up to 1; chance gives about 0.4
};

/// The format information, plain or mirrored, that best matches both copies together. `inkAt` gives a
/// module's ink from -1 to 1, or 0 if that is unknown.
FormatMatch matchFormat(int side, const std::function<float(cv::Point)>& inkAt);

} // namespace curio::vision::qr
