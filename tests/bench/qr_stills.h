#pragma once

#include "tests/vision/code_photos.h"

namespace curio::bench {

/// Each reader's share of codes read, wrong reads and time, for each group of photos and for all.
void printStills(std::string_view title, const std::vector<test::Photo>& photos);

/// The photos that hold a code, each bent, tilted, and then blurred, shaken, shrunk or dimmed.
std::vector<test::Photo> worsened(const std::vector<test::Photo>& photos, int seed);

} // namespace curio::bench
