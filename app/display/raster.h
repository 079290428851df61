// Turns shapes into smooth-edged pixels. Here a shape's lengths are pixels, not stage units.
#pragma once

#include "app/display/bitmap.h"

namespace curio::display {

Bitmap rasterise(const games::Box& box);
Bitmap rasterise(const games::Disc& disc);
Bitmap rasterise(const games::Ring& ring);
Bitmap rasterise(const games::Line& line);
Bitmap rasterise(const games::Polygon& polygon);
Bitmap rasterise(const games::Text& text);
Bitmap rasterise(const games::Image& image);

} // namespace curio::display
