// Where a code's codewords lie, and how they are interleaved from blocks that are each corrected alone.
#pragma once

#include <opencv2/core.hpp>

#include <array>
#include <vector>

namespace curio::vision::qr {

/// A codeword's modules, highest bit first.
using CodewordModules = std::array<cv::Point, 8>;

struct Blocks {
    std::vector<std::vector<CodewordModules>> codewords; ///< for each block: data, then error correction
    int eccCodewords = 0;                                ///< error correction codewords in each block
};

Blocks blocksOf(int version, int format);

/// Whether the format's mask inverts this module.
bool masked(int format, cv::Point module);

} // namespace curio::vision::qr
