#pragma once

#include "common/geometry.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace curio::ui {

/// An owner's picture, decoded.
struct Artwork {
    PixelSize size;
    std::vector<std::uint32_t> pixels; ///< row by row, as 0xAARRGGBB with the colours multiplied by the alpha

    double aspect() const { return static_cast<double>(size.width) / size.height; }
};

/// Shared, and never changed, so that two are the same picture if they are the same pointer.
using ArtworkPtr = std::shared_ptr<const Artwork>;

} // namespace curio::ui
