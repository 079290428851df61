#include "vision/codes/relief.h"

#include <algorithm>
#include <vector>

namespace curio::vision::qr {

namespace {

/// Sums of the square round each pixel, a row at a time. cv::blur takes three times as long, and rounds away
/// the fractions of a grey level that a dim code needs.
class BoxSums {
public:
    BoxSums(const cv::Mat1b& pixels, int side)
        : pixels_(pixels), reach_(side / 2), columns_(pixels.cols + 2 * reach_), sums_(pixels.cols)
    {
        for (int y = -reach_ - 1; y < reach_; ++y)
            std::transform(rowAt(y), rowAt(y) + pixels.cols, &columns_[reach_], &columns_[reach_],
                           std::plus());
    }

    const std::uint16_t* nextRow()
    {
        const int width = pixels_.cols;
        const std::uint8_t* entering = rowAt(y_ + reach_);
        const std::uint8_t* leaving = rowAt(y_++ - reach_ - 1);
        std::uint16_t* columns = &columns_[reach_];
        for (int x = 0; x < width; ++x)
            columns[x] += entering[x] - leaving[x];
        std::fill_n(columns - reach_, reach_, columns[0]);
        std::fill_n(columns + width, reach_, columns[width - 1]);

        std::uint16_t* sums = sums_.data();
        std::copy_n(columns, width, sums);
        for (int away = 1; away <= reach_; ++away)
            for (int x = 0; x < width; ++x)
                sums[x] += columns[x - away] + columns[x + away];
        return sums;
    }

private:
    const std::uint8_t* rowAt(int y) const { return pixels_[std::clamp(y, 0, pixels_.rows - 1)]; }

    const cv::Mat1b& pixels_;
    int reach_;
    int y_ = 0;
    std::vector<std::uint16_t> columns_;
    std::vector<std::uint16_t> sums_;
};

} // namespace

Relief reliefOf(const cv::Mat1b& pixels, const Pass& pass)
{
    // Means are taken in sixteenths of a grey level, by a 16-bit multiplication that vectorises.
    constexpr int fraction = 16;
    constexpr int stepsALevel = 2;
    const auto meanOf = [](std::uint16_t sum, std::uint16_t factor) {
        return static_cast<std::int16_t>((static_cast<std::uint32_t>(sum) * factor) >> 16);
    };
    const std::uint16_t wideFactor = 65536 * fraction / (pass.window * pass.window);
    BoxSums wide(pixels, pass.window);
    BoxSums narrow(pixels, pass.smooth ? 3 : 1);
    const std::uint16_t narrowScale = pass.smooth ? 28 : 252; // times 9 or times 1, both 252 a grey level
    constexpr std::uint16_t narrowFactor = 65536 * fraction / 252;

    cv::Mat1b heights(pixels.size());
    const int width = pixels.cols;
    for (int y = 0; y < pixels.rows; ++y) {
        const std::uint16_t* around = wide.nextRow();
        const std::uint16_t* here = narrow.nextRow();
        std::uint8_t* row = heights[y];
        for (int x = 0; x < width; ++x) {
            const std::int16_t rise =
                meanOf(here[x] * narrowScale, narrowFactor) - meanOf(around[x], wideFactor);
            row[x] = std::clamp<std::int16_t>(Relief::flat + rise / (fraction / stepsALevel), 0, 255);
        }
    }
    return {heights, pass.margin};
}

} // namespace curio::vision::qr
