#pragma once

#include "common/image/colour.h"
#include "common/image/picture.h"
#include "common/image/still_file.h"

namespace curio {

/// Light or dark: whichever the edges of the opaque parts stand out against. Dark if there are none.
Colour groundFor(const RgbaImage& image);

/// The image over a ground, as a Picture.
Picture flattened(RgbaImage image, Colour ground);

} // namespace curio
