#pragma once

#include "games/draw/draw_list.h"

namespace curio::display {

/// A shape in pixels, moved to the origin and rounded, so that shapes which look alike compare equal wherever
/// they are.
using Stencil = std::variant<games::Box, games::Disc, games::Ring, games::Line, games::Polygon, games::Text,
                             games::Image>;

struct StencilHash {
    std::size_t operator()(const Stencil& stencil) const;
};

struct PlacedStencil {
    Stencil stencil;
    Point origin; ///< in whole pixels
};

PlacedStencil stencilOf(games::Box box, double pixelsPerUnit);
PlacedStencil stencilOf(games::Disc disc, double pixelsPerUnit);
PlacedStencil stencilOf(games::Ring ring, double pixelsPerUnit);
PlacedStencil stencilOf(games::Line line, double pixelsPerUnit);
PlacedStencil stencilOf(games::Polygon polygon, double pixelsPerUnit);
PlacedStencil stencilOf(games::Text text, double pixelsPerUnit);
PlacedStencil stencilOf(games::Image image, double pixelsPerUnit);

} // namespace curio::display
