#include "app/authoring/cards/pen.h"

#include "common/overloaded.h"
#include "games/draw/motion.h"

#include <pango/pangocairo.h>

namespace curio::authoring {

using namespace games;

namespace {

/// The kiosk's. Pango finds another for any script that it lacks.
constexpr const char* typeface = "Quicksand, Sans Bold";

/// Whatever is done to the pen meanwhile is undone.
using Saved = Handle<cairo_t, cairo_restore>;

Saved save(cairo_t* cairo)
{
    cairo_save(cairo);
    return Saved(cairo);
}

void addRoundedRect(cairo_t* cairo, Rect rect, double corner)
{
    const double radius = std::max(0.0, std::min({corner, rect.width / 2, rect.height / 2}));
    cairo_new_sub_path(cairo);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Point centre = rect.inset(radius).at(quarter == 0 || quarter == 3 ? 1 : 0, quarter < 2 ? 1 : 0);
        cairo_arc(cairo, centre.x, centre.y, radius, quarter * radiansPerTurn / 4,
                  (quarter + 1) * radiansPerTurn / 4);
    }
    cairo_close_path(cairo);
}

} // namespace

Pen::Pen(cairo_surface_t& surface, double pixelsPerPoint) : cairo_(cairo_create(&surface))
{
    cairo_scale(cairo_.get(), pixelsPerPoint, pixelsPerPoint);
    cairo_set_line_cap(cairo_.get(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo_.get(), CAIRO_LINE_JOIN_ROUND);
}

void Pen::setColour(Colour colour)
{
    cairo_set_source_rgba(cairo_.get(), colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                          colour.alpha / 255.0);
}

void Pen::stroke(Colour colour, double width)
{
    setColour(colour);
    cairo_set_line_width(cairo_.get(), width);
    width > 0 ? cairo_stroke(cairo_.get()) : cairo_new_path(cairo_.get());
}

void Pen::draw(const Box& box)
{
    addRoundedRect(cairo_.get(), box.rect.inset(box.borderWidth / 2), box.corner - box.borderWidth / 2);
    setColour(mix(box.fill, box.fillBottom.value_or(box.fill), 0.5));
    if (box.fill.alpha > 0)
        cairo_fill_preserve(cairo_.get());
    stroke(box.border, box.borderWidth);
}

void Pen::draw(const Disc& disc)
{
    if (disc.glow) // light is for screens
        return;
    cairo_new_path(cairo_.get());
    cairo_arc(cairo_.get(), disc.centre.x, disc.centre.y, disc.radius, 0, radiansPerTurn);
    setColour(disc.colour);
    cairo_fill(cairo_.get());
}

void Pen::draw(const Ring& ring)
{
    constexpr double twelveOClock = -radiansPerTurn / 4;
    cairo_new_path(cairo_.get());
    cairo_arc(cairo_.get(), ring.centre.x, ring.centre.y, ring.radius, twelveOClock,
              twelveOClock + ring.sweep * radiansPerTurn);
    stroke(ring.colour, ring.width);
}

void Pen::draw(const Line& line)
{
    for (const Point point : line.points)
        cairo_line_to(cairo_.get(), point.x, point.y);
    stroke(line.colour, line.width);
}

void Pen::draw(const Polygon& polygon)
{
    for (const Point point : polygon.points)
        cairo_line_to(cairo_.get(), point.x, point.y);
    cairo_close_path(cairo_.get());
    setColour(polygon.colour);
    cairo_fill_preserve(cairo_.get());
    stroke(polygon.colour, 2 * polygon.rounding);
}

void Pen::drawScaled(const DrawList& list, Rect from, Rect to)
{
    const Saved saved = save(cairo_.get());
    const Rect fitted = to.fitting(from.aspect());
    cairo_translate(cairo_.get(), fitted.left, fitted.top);
    cairo_scale(cairo_.get(), fitted.width / from.width, fitted.width / from.width);
    cairo_translate(cairo_.get(), -from.left, -from.top);
    for (const DrawList::Item& item : list.items)
        if (item.opacity >= 0.5)
            std::visit(Overloaded{[this](const auto& shape) { draw(shape); }, [](const Text&) {},
                                  [](const Image&) {}, [](const Scenery&) {}, [](const Mirror&) {}},
                       item.shape);
}

void Pen::write(const std::string& text, Rect area, double size, Colour colour, Text::Align align)
{
    constexpr double smallestShare = 0.55;
    constexpr double shrinkStep = 0.95;
    constexpr std::size_t mostBytes = 400;
    const Handle<PangoLayout, g_object_unref> owner(pango_cairo_create_layout(cairo_.get()));
    PangoLayout* layout = owner.get();
    pango_context_set_round_glyph_positions(pango_layout_get_context(layout), FALSE);
    const Handle<gchar, g_free> valid(
        g_utf8_make_valid(text.data(), static_cast<gssize>(std::min(text.size(), mostBytes))));
    pango_layout_set_text(layout, valid.get(), -1);
    pango_layout_set_alignment(layout, static_cast<PangoAlignment>(align));
    pango_layout_set_width(layout, pango_units_from_double(area.width));

    // Smaller type reads better than a word broken in two.
    const Handle<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_from_string(typeface));
    PangoRectangle used{};
    bool fits = false;
    for (double tried = size; !fits && tried >= smallestShare * size;) {
        pango_font_description_set_absolute_size(font.get(), tried * PANGO_SCALE);
        pango_layout_set_font_description(layout, font.get());
        pango_layout_get_extents(layout, nullptr, &used);
        fits = pango_units_to_double(used.width) <= area.width &&
               pango_units_to_double(used.height) <= area.height;
        tried *= shrinkStep;
    }
    if (!fits) {
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_height(layout, pango_units_from_double(area.height));
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
        pango_layout_get_extents(layout, nullptr, &used);
    }
    cairo_move_to(cairo_.get(), area.left, area.centre().y - pango_units_to_double(used.height) / 2);
    setColour(colour);
    pango_cairo_show_layout(cairo_.get(), layout);
    cairo_new_path(cairo_.get());
}

void Pen::drawPhoto(const cv::Mat4b& photo, Rect frame, double corner)
{
    // A page keeps its pictures until it is turned, so Cairo gets pixels of its own.
    const Surface pixels(cairo_image_surface_create(CAIRO_FORMAT_RGB24, photo.cols, photo.rows));
    photo.copyTo(cv::Mat(photo.size(), CV_8UC4, cairo_image_surface_get_data(pixels.get()),
                         cairo_image_surface_get_stride(pixels.get())));
    cairo_surface_mark_dirty(pixels.get());

    const Saved saved = save(cairo_.get());
    const Rect whole = frame.covering(static_cast<double>(photo.cols) / photo.rows);
    addRoundedRect(cairo_.get(), frame, corner);
    cairo_clip(cairo_.get());
    cairo_translate(cairo_.get(), whole.left, whole.top);
    cairo_scale(cairo_.get(), whole.width / photo.cols, whole.height / photo.rows);
    cairo_set_source_surface(cairo_.get(), pixels.get(), 0, 0);
    cairo_paint(cairo_.get());
}

void Pen::drawModules(const cv::Mat1b& modules, Rect square)
{
    // One path, so that no seam shows between neighbours.
    const double side = square.width / modules.cols;
    for (int y = 0; y < modules.rows; ++y)
        for (int x = 0, run = 0; x <= modules.cols; ++x)
            if (x < modules.cols && modules(y, x) != 0) {
                ++run;
            } else if (run > 0) {
                cairo_rectangle(cairo_.get(), square.left + (x - run) * side, square.top + y * side,
                                run * side, side);
                run = 0;
            }
    setColour(rgb(0));
    cairo_fill(cairo_.get());
}

void Pen::turnPage()
{
    cairo_show_page(cairo_.get());
}

} // namespace curio::authoring
