#pragma once

#include "common/geometry.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace curio::ui {

/// An owner's picture, decoded.
struct Artwork {
    PixelSize size;
    std::vector<std::uint32_t> pixels; ///< row by row, as 0xAARRGGBB with premultiplied alpha

    double aspect() const { return static_cast<double>(size.width) / size.height; }
};

/// Immutable, so comparing the pointers shows whether a picture has changed.
using ArtworkPtr = std::shared_ptr<const Artwork>;

} // namespace curio::ui
