#include "vision/codes/partners.h"

#include "vision/codes/layout.h"

#include <opencv2/imgproc.hpp>

#include <utility>

namespace curio::vision::qr {

namespace {

constexpr int fineness = 2; ///< samples a module
constexpr int nearest = sideOf(1) - 10;
constexpr int furthest = sideOf(8) - 4;
constexpr int aside = 3; ///< modules off the axis
constexpr int patternReach = 3;

/// The picture in modules, without its broad shading, from `first` to `last` modules along the patch's axis.
cv::Mat1f stripAlong(const InkView& view, const Patch& axis, int first, int last)
{
    constexpr int half = (aside + patternReach) * fineness;
    cv::Mat1f strip(2 * half + 1, (last - first + 2 * patternReach) * fineness + 1);
    for (int y = 0; y < strip.rows; ++y)
        for (int x = 0; x < strip.cols; ++x)
            strip(y, x) = view.at(axis.at(first - patternReach + static_cast<float>(x) / fineness,
                                          static_cast<float>(y - half) / fineness));
    cv::Mat1f shading;
    cv::blur(strip, shading, {3 * fineness + 1, 3 * fineness + 1});
    return strip - shading;
}

/// The correlation of a strip with the pattern, a module apart, at each place where the pattern fits.
cv::Mat1f matchesIn(const cv::Mat1f& strip, const cv::Mat1f& pattern)
{
    constexpr int span = 2 * patternReach * fineness;
    cv::Mat1f products(strip.rows - span, strip.cols - span, 0.F);
    cv::Mat1f squares(products.size(), 1.F);
    float patternSquares = 1;
    for (int dy = 0; dy <= span; dy += fineness)
        for (int dx = 0; dx <= span; dx += fineness) {
            const float expected = pattern(aside * fineness + dy, dx);
            patternSquares += expected * expected;
            for (int y = 0; y < products.rows; ++y)
                for (int x = 0; x < products.cols; ++x) {
                    const float ink = strip(y + dy, x + dx);
                    products(y, x) += ink * expected;
                    squares(y, x) += ink * ink;
                }
        }
    cv::sqrt(squares * patternSquares, squares);
    return products / squares;
}

} // namespace

/// The pattern is the finder as it was seen, so it carries the blur that its partners share.
std::vector<Finder> guessPartners(const Pyramid& pyramid, const Finder& finder)
{
    constexpr float minMatch = 0.5F;
    constexpr int directions = 4;
    const InkView view = pyramid.viewFor(finder.pitch(), finder.polarity);
    std::vector<Finder> guesses;
    Finder axis = finder;
    for (int turn = 0; turn < directions; ++turn) {
        double best = 0;
        cv::Point place;
        cv::minMaxLoc(matchesIn(stripAlong(view, axis, nearest, furthest), stripAlong(view, axis, 0, 0)),
                      nullptr, &best, nullptr, &place);
        if (best >= minMatch)
            guesses.emplace_back(axis).centre = axis.at(nearest + static_cast<float>(place.x) / fineness,
                                                        static_cast<float>(place.y) / fineness - aside);
        axis.down = -std::exchange(axis.across, axis.down);
    }
    return guesses;
}

} // namespace curio::vision::qr
