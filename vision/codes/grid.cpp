#include "vision/codes/grid.h"

namespace curio::vision::qr {

std::vector<Pin> pinsOf(const Trio& trio, int side)
{
    constexpr float reach = 2;
    std::vector<Pin> pins;
    for (int corner = 0; corner < 3; ++corner)
        if (const std::optional<Finder>& finder = trio.finders[corner])
            for (const float y : {-reach, reach})
                for (const float x : {-reach, reach})
                    pins.push_back({Trio::middle(corner, side) + cv::Point2f(x, y), finder->at(x, y)});
    return pins;
}

Grid Grid::through(std::span<const Pin> pins, int side)
{
    // Both ends are scaled to about 1, which keeps the equations well conditioned.
    const cv::Point2d origin = pins.front().pixel;
    const double scale = cv::norm(pins.back().pixel - pins.front().pixel) + 1;
    using Row = cv::Vec<double, 8>;
    cv::Matx<double, 8, 8> normal;
    Row sums;
    for (const Pin& pin : pins) {
        const cv::Point2d from = cv::Point2d(pin.module) / side;
        const cv::Point2d to = (cv::Point2d(pin.pixel) - origin) / scale;
        const Row forX(from.x, from.y, 1, 0, 0, 0, -from.x * to.x, -from.y * to.x);
        const Row forY(0, 0, 0, from.x, from.y, 1, -from.x * to.y, -from.y * to.y);
        normal += forX * forX.t() + forY * forY.t();
        sums += forX * to.x + forY * to.y;
    }
    // Two finders say little of the perspective across their line, so lean towards none.
    const double leaning = 0.1 / (side * side);
    normal(6, 6) += leaning;
    normal(7, 7) += leaning;
    const Row h = normal.solve(sums, cv::DECOMP_CHOLESKY);
    const cv::Matx33d plane = cv::Matx33d(scale, 0, origin.x, 0, scale, origin.y, 0, 0, 1) *
                              cv::Matx33d(h[0], h[1], h[2], h[3], h[4], h[5], h[6], h[7], 1) *
                              cv::Matx33d::diag({1.0 / side, 1.0 / side, 1});
    return {.side = side, .plane = plane};
}

cv::Point2f Grid::at(cv::Point2f place) const
{
    if (!bends.empty())
        place += cv::Point2f(bends[0].at(place), bends[1].at(place));
    return projected(plane, place);
}

Patch Grid::patchAt(cv::Point2f place) const
{
    const cv::Point2f x(2, 0);
    const cv::Point2f y(0, 2);
    return {at(place), (at(place + x) - at(place - x)) / 4, (at(place + y) - at(place - y)) / 4};
}

Outline Grid::outline() const
{
    // A wrong grid may run to the horizon.
    const auto bounded = [](float pixels) { return std::fmin(std::fmax(pixels, -1e5F), 1e5F); };
    const auto corner = [&](int x, int y) {
        const cv::Point2f pixel = at(cv::Point(x, y));
        return CameraPoint{bounded(pixel.x), bounded(pixel.y)};
    };
    return {corner(0, 0), corner(side, 0), corner(side, side), corner(0, side)};
}

} // namespace curio::vision::qr
