#include "vision/codes/relief.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace curio::vision::qr {

Relief reliefOf(const cv::Mat1b& pixels, const Pass& pass)
{
    cv::Mat1b smoothed;
    if (pass.smooth)
        cv::blur(pixels, smoothed, {3, 3});
    const cv::Mat1b& detail = pass.smooth ? smoothed : pixels;

    cv::Mat1b heights;
    cv::blur(pixels, heights, {pass.window, pass.window});
    const int width = pixels.cols;
    for (int y = 0; y < pixels.rows; ++y) {
        const std::uint8_t* fine = detail[y];
        std::uint8_t* row = heights[y];
        for (int x = 0; x < width; ++x)
            row[x] = std::clamp<std::int16_t>(Relief::flat + fine[x] - row[x], 0, 255);
    }
    return {heights, pass.margin};
}

} // namespace curio::vision::qr
