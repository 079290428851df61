#pragma once

#include "app/paint/canvas.h"
#include "common/image/qr_encoder.h"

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
    void write(const ui::Text& text, Rect area);

    /// The plain shapes of a list that was drawn for `from`, scaled to fit `to`.
    void drawScaled(const ui::DrawList& list, Rect from, Rect to);

    /// Fills a rounded frame, cropping what does not fit.
    void drawPhoto(const ui::ArtworkPtr& photo, Rect frame, double corner);

    /// In pure black, which a colour printer lays down with one ink and so keeps sharp.
    void drawModules(const QrModules& modules, Rect square);

    void turnPage();
};

/// The theme's, within `area`. `across` runs from 0 at its left to 1 at its right.
void drawLogo(PageCanvas& canvas, const ui::Theme& paper, Rect area, double across);

/// The bytes of a PDF whose pages `draw` draws. Throws std::runtime_error.
std::string drawPdf(Rect page, const std::string& title, const std::function<void(cairo_surface_t&)>& draw);

} // namespace curio::authoring
