// Reed-Solomon correction that can be told which bytes to distrust. Such a byte uses up one check byte, where
// an error that has to be found uses two. ZXing's own correction takes no such advice.
#pragma once

#include <cstdint>
#include <span>

namespace curio::vision::qr {

/// Corrects a block in place, disregarding ever more of `doubtful` (indices, worst first) until that works.
/// Returns false, and leaves the block alone, unless the answer is far too good to be chance.
bool correctBlock(std::span<std::uint8_t> block, int checkBytes, std::span<const int> doubtful);

} // namespace curio::vision::qr
