#pragma once

#include "tests/vision/recognise/qr/photo_sets.h"

namespace curio::bench {

/// The live scanner's time beside ZXing's, and its false unread codes, on each picture as a 720p frame.
void printEmptyFrames(std::string_view title, const std::vector<cv::Mat1b>& pictures);

/// The live scanner's slowest frame, and a still's slowest beside its median.
void printSlowest(const std::vector<test::Photo>& photos);

/// How many frames a clear code takes to be read.
void printDelay(int seed);

/// What merging frames gains over reading each alone, on short films of a hard code in an unsteady hand.
void printMerging(int seed);

} // namespace curio::bench
