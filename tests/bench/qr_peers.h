// Our scanner and its peers behind one call.
#pragma once

#include "tests/vision/recognise/qr/photo_sets.h"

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

} // namespace curio::bench
