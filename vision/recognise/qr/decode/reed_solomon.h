// Reed-Solomon decoding with erasures. An erasure uses up one error correction codeword, where an error at an
// unknown position uses two. ZXing's own decoder takes no erasures.
#pragma once

#include <cstdint>
#include <span>

namespace curio::vision::qr {

/// Corrects a block in place, erasing ever more of `erasures` (indices, least reliable first) until that
/// works. Returns false, and leaves the block unchanged, unless the result is far too good to be chance.
bool correctBlock(std::span<std::uint8_t> block, int eccCodewords, std::span<const int> erasures);

} // namespace curio::vision::qr
