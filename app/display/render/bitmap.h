#pragma once

#include "app/display/render/sprite_key.h"
#include "app/paint/canvas.h"

namespace curio::display {

/// A shape as pixels, and where its top left corner lies.
struct Bitmap {
    int left = 0;
    int top = 0;
    paint::Surface pixels;
};

/// The shape's lengths are pixels.
Bitmap rasterise(const SpriteKey& shape);

} // namespace curio::display
