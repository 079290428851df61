#pragma once

#include "common/handle.h"
#include "games/draw/draw_list.h"

#include <cairo.h>
#include <opencv2/core/mat.hpp>

namespace curio::authoring {

using games::Rect;
using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;

/// Lengths on paper are points.
constexpr double pointsPerMillimetre = 72 / 25.4;

/// Draws the kiosk's shapes as vectors, on a page or on pixels.
class Pen {
public:
    explicit Pen(cairo_surface_t& surface, double pixelsPerPoint = 1);

    void draw(const games::Box& box);
    void draw(const games::Disc& disc);
    void draw(const games::Ring& ring);
    void draw(const games::Line& line);
    void draw(const games::Polygon& polygon);

    /// Centred from top to bottom. It shrinks until it fits, and then ends in an ellipsis.
    void write(const std::string& text, Rect area, double size, Colour colour,
               games::Text::Align align = games::Text::Align::Centre);

    /// The shapes above, out of a list that was drawn for `from`, scaled to fit `to`.
    void drawScaled(const games::DrawList& list, Rect from, Rect to);

    /// Fills a rounded frame, cropping what does not fit. The pixels are Cairo's: blue, green, red, unused.
    void drawPhoto(const cv::Mat4b& photo, Rect frame, double corner);

    /// In pure black, which a colour printer lays down with one ink and so keeps sharp.
    void drawModules(const cv::Mat1b& modules, Rect square);

    void turnPage();

private:
    void setColour(Colour colour);
    void stroke(Colour colour, double width);

    Handle<cairo_t, cairo_destroy> cairo_;
};

} // namespace curio::authoring
