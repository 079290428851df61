#include "vision/recognise/picture/homography.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace curio::vision::picture {

namespace {

Corners cornersOf(cv::Size2f size)
{
    return {{{0, 0}, {size.width, 0}, {size.width, size.height}, {0, size.height}}};
}

/// The direct linear transform, with the last element held at 1.
class NormalEquations {
public:
    void add(cv::Point2d from, cv::Point2d to, double weight)
    {
        addRow({from.x, from.y, 1, 0, 0, 0, -from.x * to.x, -from.y * to.x}, to.x, weight);
        addRow({0, 0, 0, from.x, from.y, 1, -from.x * to.y, -from.y * to.y}, to.y, weight);
    }

    Homography solve() const
    {
        const auto h = normal_.solve(right_, cv::DECOMP_LU);
        return cv::Matx33d(h(0), h(1), h(2), h(3), h(4), h(5), h(6), h(7), 1);
    }

private:
    void addRow(const cv::Matx<double, 8, 1>& row, double value, double weight)
    {
        normal_ += (weight * row) * row.t();
        right_ += weight * value * row;
    }

    cv::Matx<double, 8, 8> normal_;
    cv::Matx<double, 8, 1> right_;
};

} // namespace

cv::Point2f project(const Homography& homography, cv::Point2f point)
{
    const cv::Vec3f image = homography * cv::Vec3f(point.x, point.y, 1);
    return {image[0] / image[2], image[1] / image[2]};
}

Corners cornersOf(const Homography& homography, cv::Size size)
{
    Corners corners = cornersOf(size);
    for (cv::Point2f& corner : corners)
        corner = project(homography, corner);
    return corners;
}

float scaleOf(const Homography& homography, cv::Size size)
{
    return std::sqrt(cv::contourArea(cornersOf(homography, size)) / size.area());
}

bool isPlausible(const Homography& homography, cv::Size size)
{
    constexpr float minScale = 0.3F;
    constexpr float maxScale = 20;
    constexpr float maxForeshortening = 3;
    constexpr float minCornerSine = 0.5F;
    const Corners corners = cornersOf(homography, size);
    std::array<float, 4> scales{};
    for (std::size_t i = 0; i < 4; ++i) {
        const cv::Point2f side = corners[(i + 1) % 4] - corners[i];
        const cv::Point2f next = corners[(i + 2) % 4] - corners[(i + 1) % 4];
        if (!(side.cross(next) > minCornerSine * cv::norm(side) * cv::norm(next)))
            return false;
        scales[i] = cv::norm(side) / (i % 2 == 0 ? size.width : size.height);
    }
    const auto [least, most] = std::ranges::minmax(scales);
    return least >= minScale && most <= maxScale && most <= maxForeshortening * least;
}

Homography refit(const Homography& guess, cv::Size size, std::span<const Correspondence> pairs,
                 float tolerance)
{
    constexpr int rounds = 3;
    constexpr double cornerWeight = 0.02;
    Homography fit = guess;
    for (int round = 0; round < rounds; ++round) {
        NormalEquations equations;
        for (const cv::Point2f corner : cornersOf(size))
            equations.add(corner, project(guess, corner), cornerWeight);
        for (const auto& [from, to] : pairs) {
            const cv::Point2f error = (project(fit, from) - to) / tolerance;
            equations.add(from, to, std::pow(1 + error.dot(error), -2)); // Geman-McClure
        }
        fit = equations.solve();
    }
    return fit;
}

} // namespace curio::vision::picture
