#pragma once

#include "common/handle.h"
#include "ui/draw_list.h"

#include <cairo.h>

namespace curio::paint {

using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;

/// Draws the shapes of a draw list with Cairo, on pixels or on a page.
class Canvas {
public:
    explicit Canvas(cairo_surface_t& surface);

    void draw(const ui::Box& box);
    void draw(const ui::Disc& disc);
    void draw(const ui::Ring& ring);
    void draw(const ui::Line& line);
    void draw(const ui::Polygon& polygon);
    void draw(const ui::Image& image);

    void setColour(Colour colour);
    void addRoundedRect(const ui::Rect& rect, double corner);

    /// Changes to the transform and the clip are undone when the result goes.
    [[nodiscard]] Handle<cairo_t, cairo_restore> save();

    cairo_t* cairo() const { return cairo_.get(); }

private:
    void stroke(Colour colour, double width);

    Handle<cairo_t, cairo_destroy> cairo_;
};

} // namespace curio::paint
