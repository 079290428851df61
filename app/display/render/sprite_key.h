#pragma once

#include "ui/draw_list.h"

namespace curio::display {

/// A shape in pixels, moved to the origin and rounded, so that shapes which look alike compare equal wherever
/// they are.
using SpriteKey = std::variant<ui::Box, ui::Disc, ui::Ring, ui::Line, ui::Polygon, ui::Text, ui::Image>;

struct SpriteKeyHash {
    std::size_t operator()(const SpriteKey& key) const;
};

struct PlacedSprite {
    SpriteKey key;
    Point origin; ///< in whole pixels
};

PlacedSprite spriteOf(ui::Box box, double pixelsPerUnit);
PlacedSprite spriteOf(ui::Disc disc, double pixelsPerUnit);
PlacedSprite spriteOf(ui::Ring ring, double pixelsPerUnit);
PlacedSprite spriteOf(ui::Line line, double pixelsPerUnit);
PlacedSprite spriteOf(ui::Polygon polygon, double pixelsPerUnit);
PlacedSprite spriteOf(ui::Text text, double pixelsPerUnit);
PlacedSprite spriteOf(ui::Image image, double pixelsPerUnit);

} // namespace curio::display
