#include "vision/recognise/qr/locate/cut_off_code.h"

#include "vision/recognise/qr/correlation.h"
#include "vision/recognise/qr/layout.h"

#include <algorithm>
#include <utility>

namespace curio::vision::qr {

namespace {

// Modules from the finder pattern's centre.
constexpr int timingOffset = 3;
constexpr int separatorOffset = 4;

/// The ink, from -1 to 1, of each module along the timing line, from the separator to the picture's edge.
/// `axes.across` points along that line, and `axes.down` into the code.
std::vector<float> inkToEdge(const Pyramid& pyramid, const FinderPattern& axes)
{
    const InkSampler sampler = pyramid.samplerFor(axes.moduleSize(), axes.polarity);
    std::vector<float> ink;
    for (int step = separatorOffset; step < sideOf(maxVersion); ++step) {
        const cv::Point2f position = axes.at(static_cast<float>(step), timingOffset);
        if (!pyramid.contains(position))
            return ink;
        ink.push_back(std::clamp((sampler.at(position) - axes.midInk) / axes.contrast, -1.F, 1.F));
    }
    return {};
}

/// One finder pattern fixes the grid only near itself. Further on, the line need only keep changing, as it
/// does anywhere in a code and does not in the quiet zone.
bool isTimingPattern(const std::vector<float>& ink)
{
    constexpr std::size_t minModules = 5;
    constexpr std::size_t maxModulesInPhase = 7; // as many as the smallest code has
    constexpr float minCorrelation = 0.85F;
    constexpr int maxRun = 7;
    if (ink.size() < minModules)
        return false;
    Correlation timing;
    for (std::size_t i = 0; i < std::min(ink.size(), maxModulesInPhase); ++i)
        timing.add(ink[i], i % 2 == 0 ? -1 : 1);
    int run = 1;
    for (std::size_t i = 1; i < ink.size() && run <= maxRun; ++i)
        run = (ink[i] > 0) == (ink[i - 1] > 0) ? run + 1 : 1;
    return timing.value() >= minCorrelation && run <= maxRun;
}

} // namespace

std::optional<Outline> cutOffCodeAt(const Pyramid& pyramid, const FinderPattern& finder)
{
    constexpr float minFinderScore = 0.8F;
    constexpr int orientations = 8;
    if (finder.score < minFinderScore)
        return std::nullopt;
    FinderPattern axes = finder;
    for (int orientation = 0; orientation < orientations; ++orientation) {
        if (const std::vector<float> ink = inkToEdge(pyramid, axes); isTimingPattern(ink)) {
            const float from = -finderInset;
            const float to = std::max<float>(from + sideOf(1), 2 * separatorOffset + ink.size());
            const auto corner = [&axes](float x, float y) {
                return CameraPoint{axes.at(x, y).x, axes.at(x, y).y};
            };
            return Outline{corner(from, from), corner(to, from), corner(to, to), corner(from, to)};
        }
        // These two reflections in turn give every symmetry of a square.
        if (orientation % 2 == 0)
            axes.down = -axes.down;
        else
            std::swap(axes.across, axes.down);
    }
    return std::nullopt;
}

} // namespace curio::vision::qr
