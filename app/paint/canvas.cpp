#include "app/paint/canvas.h"

#include "ui/easing.h"

namespace curio::paint {

using namespace ui;

namespace {

using Pattern = Handle<cairo_pattern_t, cairo_pattern_destroy>;

void addStop(const Pattern& gradient, double at, Colour colour, double opacity = 1)
{
    cairo_pattern_add_color_stop_rgba(gradient.get(), at, colour.red / 255.0, colour.green / 255.0,
                                      colour.blue / 255.0, opacity * colour.alpha / 255);
}

} // namespace

Canvas::Canvas(cairo_surface_t& surface) : cairo_(cairo_create(&surface))
{
    cairo_set_line_cap(cairo(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo(), CAIRO_LINE_JOIN_ROUND);
}

Handle<cairo_t, cairo_restore> Canvas::save()
{
    cairo_save(cairo());
    return Handle<cairo_t, cairo_restore>(cairo());
}

void Canvas::setColour(Colour colour)
{
    cairo_set_source_rgba(cairo(), colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                          colour.alpha / 255.0);
}

void Canvas::stroke(Colour colour, double width)
{
    setColour(colour);
    cairo_set_line_width(cairo(), width);
    width > 0 ? cairo_stroke(cairo()) : cairo_new_path(cairo());
}

void Canvas::addRoundedRect(const Rect& rect, double corner)
{
    const double radius = std::max(0.0, std::min({corner, rect.width / 2, rect.height / 2}));
    cairo_new_sub_path(cairo());
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Point centre = rect.inset(radius).at(quarter == 0 || quarter == 3 ? 1 : 0, quarter < 2 ? 1 : 0);
        cairo_arc(cairo(), centre.x, centre.y, radius, quarter * radiansPerTurn / 4,
                  (quarter + 1) * radiansPerTurn / 4);
    }
    cairo_close_path(cairo());
}

void Canvas::draw(const Box& box)
{
    setColour(box.fill);
    if (box.fillBottom) {
        const Pattern gradient(cairo_pattern_create_linear(0, box.rect.top, 0, box.rect.bottom()));
        addStop(gradient, 0, box.fill);
        addStop(gradient, 1, *box.fillBottom);
        cairo_set_source(cairo(), gradient.get());
    }
    // The fill stops halfway under the border, or its colour would fringe the border's outer edge.
    addRoundedRect(box.rect.inset(box.borderWidth / 2), box.corner - box.borderWidth / 2);
    if (box.fill.alpha > 0 || box.fillBottom)
        cairo_fill_preserve(cairo());
    stroke(box.border, box.borderWidth);
}

void Canvas::draw(const Disc& disc)
{
    const auto [x, y] = disc.centre;
    setColour(disc.colour);
    if (disc.glow) {
        const Pattern glow(cairo_pattern_create_radial(x, y, 0, x, y, disc.radius));
        for (int stop = 0; stop <= 8; ++stop)
            addStop(glow, stop / 8.0, disc.colour, 1 - easeInOut(stop / 8.0));
        cairo_set_source(cairo(), glow.get());
    }
    cairo_arc(cairo(), x, y, disc.radius, 0, radiansPerTurn);
    cairo_fill(cairo());
}

void Canvas::draw(const Ring& ring)
{
    constexpr double twelveOClock = -radiansPerTurn / 4;
    cairo_arc(cairo(), ring.centre.x, ring.centre.y, ring.radius, twelveOClock,
              twelveOClock + ring.sweep * radiansPerTurn);
    stroke(ring.colour, ring.width);
}

void Canvas::draw(const Line& line)
{
    for (const Point point : line.points)
        cairo_line_to(cairo(), point.x, point.y);
    stroke(line.colour, line.width);
}

void Canvas::draw(const Polygon& polygon)
{
    const auto saved = save();
    for (const Point point : polygon.points)
        cairo_line_to(cairo(), point.x, point.y);
    cairo_close_path(cairo());
    setColour(polygon.colour);
    cairo_fill_preserve(cairo());
    if (polygon.colour.alpha < 255) // so that the colour is not laid on twice
        cairo_set_operator(cairo(), CAIRO_OPERATOR_SOURCE);
    stroke(polygon.colour, 2 * polygon.rounding);
}

void Canvas::draw(const Image& image)
{
    const auto saved = save();
    const auto [width, height] = image.artwork->size;
    auto* pixels = reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(image.artwork->pixels.data()));
    // A page that keeps the picture takes a copy of it when this surface goes.
    const Surface source(
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, width, height, 4 * width));
    cairo_translate(cairo(), image.rect.left, image.rect.top);
    cairo_scale(cairo(), image.rect.width / width, image.rect.height / height);
    cairo_set_source_surface(cairo(), source.get(), 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo()), CAIRO_EXTEND_PAD);
    cairo_rectangle(cairo(), 0, 0, width, height);
    cairo_fill(cairo());
}

} // namespace curio::paint
