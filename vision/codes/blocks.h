// How a code's bytes are laid out in its modules, and dealt into blocks that are each corrected alone.
#pragma once

#include <opencv2/core.hpp>

#include <array>
#include <vector>

namespace curio::vision::qr {

/// A byte's modules, highest bit first.
using BytePlace = std::array<cv::Point, 8>;

struct Blocks {
    std::vector<std::vector<BytePlace>> places; ///< for each block, its data and then its check bytes
    int checkBytes = 0;                         ///< in each block
};

Blocks blocksOf(int version, int format);

/// Whether the format's mask inverts this module.
bool masked(int format, cv::Point module);

} // namespace curio::vision::qr
