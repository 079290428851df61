#include "vision/recognise/qr/locate/local_contrast.h"

#include <algorithm>
#include <vector>

namespace curio::vision::qr {

namespace {

/// Sums of the square round each pixel, a row at a time. cv::blur takes three times as long, and rounds away
/// the fractions of a grey level that a dim code needs.
class BoxSums {
public:
    BoxSums(const cv::Mat1b& pixels, int side)
        : pixels_(pixels), radius_(side / 2), columns_(pixels.cols + 2 * radius_), sums_(pixels.cols)
    {
        for (int y = -radius_ - 1; y < radius_; ++y)
            std::transform(rowAt(y), rowAt(y) + pixels.cols, &columns_[radius_], &columns_[radius_],
                           std::plus());
    }

    const std::uint16_t* nextRow()
    {
        const int width = pixels_.cols;
        const std::uint8_t* entering = rowAt(y_ + radius_);
        const std::uint8_t* leaving = rowAt(y_++ - radius_ - 1);
        std::uint16_t* columns = &columns_[radius_];
        for (int x = 0; x < width; ++x)
            columns[x] += entering[x] - leaving[x];
        std::fill_n(columns - radius_, radius_, columns[0]);
        std::fill_n(columns + width, radius_, columns[width - 1]);

        std::uint16_t* sums = sums_.data();
        std::copy_n(columns, width, sums);
        for (int offset = 1; offset <= radius_; ++offset)
            for (int x = 0; x < width; ++x)
                sums[x] += columns[x - offset] + columns[x + offset];
        return sums;
    }

private:
    const std::uint8_t* rowAt(int y) const { return pixels_[std::clamp(y, 0, pixels_.rows - 1)]; }

    const cv::Mat1b& pixels_;
    int radius_;
    int y_ = 0;
    std::vector<std::uint16_t> columns_;
    std::vector<std::uint16_t> sums_;
};

} // namespace

LocalContrast localContrastOf(const cv::Mat1b& pixels, const ScanPass& pass)
{
    // Means are taken in sixteenths of a grey level, by a 16-bit multiplication that vectorises.
    constexpr int fraction = 16;
    constexpr int stepsPerLevel = 2;
    const auto meanOf = [](std::uint16_t sum, std::uint16_t factor) {
        return static_cast<std::int16_t>((static_cast<std::uint32_t>(sum) * factor) >> 16);
    };
    const std::uint16_t wideFactor = 65536 * fraction / (pass.window * pass.window);
    BoxSums wide(pixels, pass.window);
    BoxSums narrow(pixels, pass.smooth ? 3 : 1);
    const std::uint16_t narrowScale = pass.smooth ? 28 : 252; // times 9 or times 1, both 252 a grey level
    constexpr std::uint16_t narrowFactor = 65536 * fraction / 252;

    cv::Mat1b values(pixels.size());
    const int width = pixels.cols;
    for (int y = 0; y < pixels.rows; ++y) {
        const std::uint16_t* around = wide.nextRow();
        const std::uint16_t* here = narrow.nextRow();
        std::uint8_t* row = values[y];
        for (int x = 0; x < width; ++x) {
            const std::int16_t difference =
                meanOf(here[x] * narrowScale, narrowFactor) - meanOf(around[x], wideFactor);
            row[x] = std::clamp<std::int16_t>(LocalContrast::zero + difference / (fraction / stepsPerLevel),
                                              0, 255);
        }
    }
    return {values, pass.hysteresis};
}

} // namespace curio::vision::qr
