#pragma once

#include "app/paint/canvas.h"
#include "common/image/qr_encoder.h"

#include <opencv2/core/mat.hpp>

namespace curio::authoring {

using paint::Surface;
using ui::Rect;

/// Lengths on paper are points.
constexpr double pointsPerMillimetre = 72 / 25.4;

/// A page, or a picture of one.
class PageCanvas : public paint::Canvas {
public:
    explicit PageCanvas(cairo_surface_t& surface, double pixelsPerPoint = 1);

    /// Centred from top to bottom. It shrinks until it fits, and then ends in an ellipsis.
    void write(const std::string& text, Rect area, double size, Colour colour,
               ui::Text::Align align = ui::Text::Align::Centre);

    /// The plain shapes of a list that was drawn for `from`, scaled to fit `to`.
    void drawScaled(const ui::DrawList& list, Rect from, Rect to);

    /// Fills a rounded frame, cropping what does not fit. The pixels are Cairo's: blue, green, red, unused.
    void drawPhoto(const cv::Mat4b& photo, Rect frame, double corner);

    /// In pure black, which a colour printer lays down with one ink and so keeps sharp.
    void drawModules(const QrModules& modules, Rect square);

    void turnPage();
};

} // namespace curio::authoring
