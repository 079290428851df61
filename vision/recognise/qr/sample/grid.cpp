#include "vision/recognise/qr/sample/grid.h"

namespace curio::vision::qr {

std::vector<Correspondence> correspondencesOf(const FinderTriple& triple, int side)
{
    constexpr float offset = 2;
    std::vector<Correspondence> points;
    for (int corner = 0; corner < 3; ++corner)
        if (const std::optional<FinderPattern>& finder = triple.finders[corner])
            for (const float y : {-offset, offset})
                for (const float x : {-offset, offset})
                    points.push_back(
                        {FinderTriple::finderCentre(corner, side) + cv::Point2f(x, y), finder->at(x, y)});
    return points;
}

Grid Grid::fit(std::span<const Correspondence> points, int side)
{
    // Both ends are scaled to about 1, which keeps the equations well conditioned.
    const cv::Point2d origin = points.front().pixel;
    const double scale = cv::norm(points.back().pixel - points.front().pixel) + 1;
    using Row = cv::Vec<double, 8>;
    cv::Matx<double, 8, 8> normal;
    Row sums;
    for (const Correspondence& point : points) {
        const cv::Point2d from = cv::Point2d(point.module) / side;
        const cv::Point2d to = (cv::Point2d(point.pixel) - origin) / scale;
        const Row forX(from.x, from.y, 1, 0, 0, 0, -from.x * to.x, -from.y * to.x);
        const Row forY(0, 0, 0, from.x, from.y, 1, -from.x * to.y, -from.y * to.y);
        normal += forX * forX.t() + forY * forY.t();
        sums += forX * to.x + forY * to.y;
    }
    // Two finder patterns hardly constrain the perspective across their line, so bias it towards none.
    const double regularisation = 0.1 / (side * side);
    normal(6, 6) += regularisation;
    normal(7, 7) += regularisation;
    const Row h = normal.solve(sums, cv::DECOMP_CHOLESKY);
    const cv::Matx33d homography = cv::Matx33d(scale, 0, origin.x, 0, scale, origin.y, 0, 0, 1) *
                                   cv::Matx33d(h[0], h[1], h[2], h[3], h[4], h[5], h[6], h[7], 1) *
                                   cv::Matx33d::diag({1.0 / side, 1.0 / side, 1});
    return {.side = side, .homography = homography};
}

cv::Point2f Grid::at(cv::Point2f position) const
{
    if (!warps.empty())
        position += cv::Point2f(warps[0].at(position), warps[1].at(position));
    return projected(homography, position);
}

AffinePatch Grid::patchAt(cv::Point2f position) const
{
    const cv::Point2f x(2, 0);
    const cv::Point2f y(0, 2);
    return {at(position), (at(position + x) - at(position - x)) / 4,
            (at(position + y) - at(position - y)) / 4};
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
