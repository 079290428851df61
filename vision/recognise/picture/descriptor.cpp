#include "vision/recognise/picture/descriptor.h"

#include <opencv2/core/hal/hal.hpp>

#include <algorithm>
#include <numbers>
#include <numeric>

namespace curio::vision::picture {

namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

/// On a square grid, in the grid's own directions.
template <int Side>
struct Gradients {
    std::array<float, Side * Side> magnitude; ///< tapered from the centre
    std::array<float, Side * Side> angle;
};

/// `step` leads from one sample to the next along a row. `taper` is a standard deviation, in samples.
template <int Side>
Gradients<Side> gradientsAround(const cv::Mat1f& image, cv::Point2f centre, cv::Point2f step, float taper)
{
    constexpr int padded = Side + 2;
    constexpr float middle = (padded - 1) / 2.F;
    const cv::Point2f last(image.cols - 1.01F, image.rows - 1.01F);
    const std::size_t stride = image.step1();
    std::array<std::array<float, padded>, padded> patch;
    for (int row = 0; row < padded; ++row) {
        cv::Point2f at = centre - middle * step + (row - middle) * cv::Point2f(-step.y, step.x);
        for (float& value : patch[row]) {
            const float x = std::min(std::max(at.x, 0.F), last.x);
            const float y = std::min(std::max(at.y, 0.F), last.y);
            const cv::Point corner(static_cast<int>(x), static_cast<int>(y));
            const float* pixel = &image(corner);
            const float top = pixel[0] + (x - corner.x) * (pixel[1] - pixel[0]);
            const float bottom = pixel[stride] + (x - corner.x) * (pixel[stride + 1] - pixel[stride]);
            value = top + (y - corner.y) * (bottom - top);
            at += step;
        }
    }
    std::array<float, Side> weights;
    for (int i = 0; i < Side; ++i)
        weights[i] = std::exp(-(i + 1 - middle) * (i + 1 - middle) / (2 * taper * taper));
    std::array<float, Side * Side> dx;
    std::array<float, Side * Side> dy;
    for (int y = 0; y < Side; ++y)
        for (int x = 0; x < Side; ++x) {
            dx[y * Side + x] = weights[x] * weights[y] * (patch[y + 1][x + 2] - patch[y + 1][x]);
            dy[y * Side + x] = weights[x] * weights[y] * (patch[y + 2][x + 1] - patch[y][x + 1]);
        }
    Gradients<Side> gradients;
    cv::hal::magnitude32f(dx.data(), dy.data(), gradients.magnitude.data(), Side * Side);
    cv::hal::fastAtan32f(dy.data(), dx.data(), gradients.angle.data(), Side * Side, false);
    return gradients;
}

} // namespace

std::vector<float> dominantAngles(const cv::Mat1f& blurred, cv::Point2f at, float scale)
{
    constexpr int bins = 32;
    constexpr float minSecondShare = 0.8F;
    const auto gradients = gradientsAround<10>(blurred, at, {scale, 0}, 2.2F);
    std::array<float, bins> votes{};
    for (std::size_t i = 0; i < gradients.angle.size(); ++i)
        votes[static_cast<int>(gradients.angle[i] * (bins / fullTurn)) % bins] += gradients.magnitude[i];
    const auto wrapped = [](const auto& values, int bin) { return values[(bin + bins) % bins]; };
    for (int pass = 0; pass < 4; ++pass) {
        const std::array before = votes;
        for (int bin = 0; bin < bins; ++bin)
            votes[bin] = wrapped(before, bin - 1) + 2 * before[bin] + wrapped(before, bin + 1);
    }
    std::vector<float> angles;
    const float highest = std::ranges::max(votes);
    for (int bin = 0; bin < bins && angles.size() < 2; ++bin) {
        const float left = wrapped(votes, bin - 1);
        const float right = wrapped(votes, bin + 1);
        if (votes[bin] >= minSecondShare * highest && votes[bin] > left && votes[bin] > right)
            angles.push_back((bin + 0.5F + (left - right) / (2 * (left + right - 2 * votes[bin]))) *
                             fullTurn / bins);
    }
    return angles;
}

Descriptor describe(const cv::Mat1f& blurred, const Keypoint& keypoint)
{
    constexpr int side = 16;
    constexpr int cells = 4;
    constexpr int bins = 8;
    constexpr float spacing = 0.85F; // scales
    const cv::Point2f step =
        spacing * keypoint.scale * cv::Point2f(std::cos(keypoint.angle), std::sin(keypoint.angle));
    const auto gradients = gradientsAround<side>(blurred, keypoint.at, step, side / 2.F);

    std::array<std::array<float, bins>, side * side> channels{};
    for (int i = 0; i < side * side; ++i) {
        const float bin = gradients.angle[i] * (bins / fullTurn);
        const int lower = static_cast<int>(bin);
        channels[i][lower % bins] = (1 - (bin - lower)) * gradients.magnitude[i];
        channels[i][(lower + 1) % bins] = (bin - lower) * gradients.magnitude[i];
    }
    // Each cell pools the samples up to the middles of its neighbours, with a triangular weight.
    const auto pool = [](const std::array<float, bins>* first, int stride, int cell, float* sums) {
        for (int i = std::max(0, 4 * cell - 2); i < side && i < 4 * cell + 6; ++i)
            for (int bin = 0; bin < bins; ++bin)
                sums[bin] += (4 - std::abs(i - (4 * cell + 1.5F))) * first[i * stride][bin];
    };
    std::array<std::array<float, bins>, side * cells> rows{};
    for (int i = 0; i < side * cells; ++i)
        pool(&channels[i / cells * side], 1, i % cells, rows[i].data());
    std::array<float, cells * cells * bins> histogram{};
    for (int i = 0; i < cells * cells; ++i)
        pool(&rows[i % cells], cells, i / cells, &histogram[i * bins]);

    constexpr float unitLength = 512;
    const float scale = unitLength * unitLength / (std::reduce(histogram.begin(), histogram.end()) + 1e-6F);
    Descriptor descriptor;
    for (std::size_t i = 0; i < descriptor.size(); ++i)
        descriptor[i] = cv::saturate_cast<std::uint8_t>(std::sqrt(histogram[i] * scale));
    return descriptor;
}

} // namespace curio::vision::picture
