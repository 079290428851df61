#include "app/authoring/cards/page_canvas.h"

#include "app/paint/text_layout.h"
#include "common/overloaded.h"

#include <cairo-pdf.h>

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

void PageCanvas::write(const Text& text, Rect area)
{
    paint::TextLayout(text, area).draw(*this);
}

void PageCanvas::drawPhoto(const ArtworkPtr& photo, Rect frame, double corner)
{
    const auto saved = save();
    addRoundedRect(frame, corner);
    cairo_clip(cairo());
    draw(Image{photo, frame.covering(photo->aspect())});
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

void drawLogo(PageCanvas& canvas, const Theme& paper, Rect area, double across)
{
    const double padding = paper.logoPlate() == palette::clear ? 0 : 0.12 * area.height;
    Rect place = area.inset(padding).fitting(paper.logo->aspect());
    place.left = area.left + padding + across * (area.width - 2 * padding - place.width);
    canvas.draw(Box{place.inset(-padding), paper.corner(padding), paper.logoPlate()});
    canvas.draw(Image{paper.logo, place});
}

std::string drawPdf(Rect page, const std::string& title, const std::function<void(cairo_surface_t&)>& draw)
{
    const auto append = [](void* all, const unsigned char* more, unsigned length) {
        static_cast<std::string*>(all)->append(reinterpret_cast<const char*>(more), length);
        return CAIRO_STATUS_SUCCESS;
    };
    std::string bytes;
    const Surface surface(cairo_pdf_surface_create_for_stream(append, &bytes, page.width, page.height));
    // Later versions compress the metadata, by which content::isOwnPdf() knows the file.
    cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_4);
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Curio");
    draw(*surface);
    cairo_surface_finish(surface.get());
    if (const cairo_status_t status = cairo_surface_status(surface.get()); status != CAIRO_STATUS_SUCCESS)
        throw std::runtime_error(std::string("cannot draw the PDF: ") + cairo_status_to_string(status));
    return bytes;
}

} // namespace curio::authoring
