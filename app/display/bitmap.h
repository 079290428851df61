// Cairo plumbing. For the display's own source files only.
#pragma once

#include "common/handle.h"
#include "games/draw/draw_list.h"

#include <cairo.h>

namespace curio::display {

using CairoSurface = Handle<cairo_surface_t, cairo_surface_destroy>;
using Cairo = Handle<cairo_t, cairo_destroy>;

/// A shape as pixels.
struct Bitmap {
    /// Clear pixels that cover `bounds`, with a pen that draws on them in the same coordinates.
    explicit Bitmap(const games::Rect& bounds);

    void setColour(Colour colour) const;
    void addRoundedRect(const games::Rect& rect, double corner) const;

    int left;
    int top;
    CairoSurface pixels;
    Cairo pen;
};

} // namespace curio::display
