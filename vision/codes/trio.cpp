#include "vision/codes/trio.h"

#include "vision/codes/correlation.h"
#include "vision/codes/format.h"
#include "vision/codes/layout.h"

#include <algorithm>

namespace curio::vision::qr {

InkView Trio::view(const Pyramid& pyramid) const
{
    float pitch = any().pitch();
    for (const std::optional<Finder>& finder : finders)
        if (finder)
            pitch = std::min(pitch, finder->pitch());
    return pyramid.viewFor(pitch, any().polarity);
}

cv::Point2f Trio::middle(int corner, int side)
{
    return {corner == TopRight ? side - finderMiddle : finderMiddle,
            corner == BottomLeft ? side - finderMiddle : finderMiddle};
}

float Trio::inkNearFinder(const InkView& view, cv::Point module, int side) const
{
    const Corner corner = 2 * module.x > side ? TopRight : 2 * module.y > side ? BottomLeft : TopLeft;
    const std::optional<Finder>& finder = finders[corner];
    if (!finder)
        return 0;
    const cv::Point2f offset = middleOf(module) - middle(corner, side);
    return std::clamp((view.at(finder->at(offset.x, offset.y)) - finder->midInk) / finder->contrast, -1.F,
                      1.F);
}

float spanBetween(const Finder& a, const Finder& b)
{
    const cv::Point2f step = b.centre - a.centre;
    return static_cast<float>(std::sqrt(cv::norm(a.inModules(step)) * cv::norm(b.inModules(step))));
}

float evidenceFor(const Pyramid& pyramid, const Trio& trio)
{
    constexpr int side = sideOf(3); // any version roomy enough to tell the corners apart
    const InkView view = trio.view(pyramid);
    const auto inkAt = [&](cv::Point module) { return trio.inkNearFinder(view, module, side); };

    Correlation timing;
    for (int step = 8; step < 12; ++step)
        for (const int i : {step, side - 1 - step})
            for (const cv::Point module : {cv::Point(i, timingLine), cv::Point(timingLine, i)})
                if (const float ink = inkAt(module); ink != 0)
                    timing.add(ink, i % 2 == 0 ? 1 : -1);
    constexpr float shareOfTiming = 0.35F;
    return std::lerp(matchFormat(side, inkAt).agreement, timing.value(), shareOfTiming);
}

} // namespace curio::vision::qr
