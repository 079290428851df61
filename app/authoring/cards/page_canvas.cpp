#include "app/authoring/cards/page_canvas.h"

#include "app/paint/text_layout.h"
#include "common/overloaded.h"

namespace curio::authoring {

using namespace ui;

PageCanvas::PageCanvas(cairo_surface_t& surface, double pixelsPerPoint) : Canvas(surface)
{
    cairo_scale(cairo(), pixelsPerPoint, pixelsPerPoint);
}

void PageCanvas::drawScaled(const DrawList& list, Rect from, Rect to)
{
    const auto saved = save();
    const Rect fitted = to.fitting(from.aspect());
    cairo_translate(cairo(), fitted.left, fitted.top);
    cairo_scale(cairo(), fitted.width / from.width, fitted.width / from.width);
    cairo_translate(cairo(), -from.left, -from.top);
    for (const DrawList::Item& item : list.items)
        if (item.opacity >= 0.5)
            std::visit(Overloaded{[this](const auto& shape) { draw(shape); },
                                  [this](const Disc& disc) { disc.glow ? void() : draw(disc); },
                                  [](const Text&) {}, [](const Image&) {}, [](const Scenery&) {},
                                  [](const Mirror&) {}},
                       item.shape);
}

void PageCanvas::write(const std::string& text, Rect area, double size, Colour colour, Text::Align align)
{
    paint::TextLayout({.text = text, .size = size, .colour = colour, .align = align}, area).draw(*this);
}

void PageCanvas::drawPhoto(const cv::Mat4b& photo, Rect frame, double corner)
{
    // A page keeps its pictures until it is turned, so Cairo gets pixels of its own.
    const Surface pixels(cairo_image_surface_create(CAIRO_FORMAT_RGB24, photo.cols, photo.rows));
    photo.copyTo(cv::Mat(photo.size(), CV_8UC4, cairo_image_surface_get_data(pixels.get()),
                         cairo_image_surface_get_stride(pixels.get())));
    cairo_surface_mark_dirty(pixels.get());

    const auto saved = save();
    const Rect whole = frame.covering(static_cast<double>(photo.cols) / photo.rows);
    addRoundedRect(frame, corner);
    cairo_clip(cairo());
    cairo_translate(cairo(), whole.left, whole.top);
    cairo_scale(cairo(), whole.width / photo.cols, whole.height / photo.rows);
    cairo_set_source_surface(cairo(), pixels.get(), 0, 0);
    cairo_paint(cairo());
}

void PageCanvas::drawModules(const QrModules& modules, Rect square)
{
    // One path, so that no seam shows between neighbours.
    const double side = square.width / modules.side;
    for (int y = 0; y < modules.side; ++y)
        for (int x = 0, run = 0; x <= modules.side; ++x)
            if (x < modules.side && modules.dark[y * modules.side + x] != 0) {
                ++run;
            } else if (run > 0) {
                cairo_rectangle(cairo(), square.left + (x - run) * side, square.top + y * side, run * side,
                                side);
                run = 0;
            }
    setColour(rgb(0));
    cairo_fill(cairo());
}

void PageCanvas::turnPage()
{
    cairo_show_page(cairo());
}

} // namespace curio::authoring
