// Our scanner and its peers behind one call, and the clock they are timed by.
#pragma once

#include "tests/vision/code_photos.h"

#include <array>

namespace curio::bench {

struct Reader {
    const char* name;
    test::TextSet (*read)(const cv::Mat1b& grey);
};

test::TextSet readWithCurio(const cv::Mat1b& grey);

/// Both peers look for QR codes only, and are otherwise as they come.
test::TextSet readWithZxing(const cv::Mat1b& grey);
test::TextSet readWithZbar(const cv::Mat1b& grey);

constexpr std::array<Reader, 3> readers{
    {{"Curio", readWithCurio}, {"ZXing", readWithZxing}, {"ZBar", readWithZbar}}};

/// This thread's processor time, which stands still while other programs run.
double millisecondsFor(const std::function<void()>& work);

double quantile(std::vector<double> values, double share);

} // namespace curio::bench
