#include "app/display/raster.h"

#include <pango/pangocairo.h>

namespace curio::display {

using namespace games;

namespace {

using Layout = Handle<PangoLayout, g_object_unref>;

/// Pango finds another font for any script that this one lacks.
constexpr const char* typeface = "Quicksand, Sans Bold";

/// Text that does not fit shrinks by steps down to this share of its size, and then ends in an ellipsis.
constexpr double smallestShare = 0.5;
constexpr double shrinkStep = 0.92;

/// More than any screen can show legibly; laying out megabytes would stall the picture.
constexpr std::size_t mostBytes = 2000;

Point paddingOf(const Text& text)
{
    return text.plate.alpha > 0 ? Point{0.62, 0.24} * text.size : Point{};
}

Layout layOut(const Text& text)
{
    const Handle<PangoContext, g_object_unref> context(
        pango_font_map_create_context(pango_cairo_font_map_get_default()));
    const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    pango_cairo_context_set_font_options(context.get(), options.get());

    Layout layout(pango_layout_new(context.get()));
    const Handle<gchar, g_free> valid(
        g_utf8_make_valid(text.text.data(), static_cast<gssize>(std::min(text.text.size(), mostBytes))));
    pango_layout_set_text(layout.get(), valid.get(), -1);
    pango_layout_set_alignment(layout.get(),
                               text.align == Text::Align::Centre ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    if (text.maxWidth > 0)
        pango_layout_set_width(layout.get(),
                               pango_units_from_double(std::max(1.0, text.maxWidth - 2 * paddingOf(text).x)));

    const Handle<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_from_string(typeface));
    double share = 1;
    do {
        pango_font_description_set_absolute_size(font.get(), std::ceil(text.size * share) * PANGO_SCALE);
        pango_layout_set_font_description(layout.get(), font.get());
        if (pango_layout_get_line_count(layout.get()) <= text.maxLines)
            return layout;
        share *= shrinkStep;
    } while (share >= smallestShare);

    // At half the size, there is room for more lines.
    pango_layout_set_height(layout.get(), pango_units_from_double(1.3 * text.size * text.maxLines));
    pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
    return layout;
}

} // namespace

Bitmap rasterise(const Text& text)
{
    const Layout layout = layOut(text);
    PangoRectangle lines;
    pango_layout_get_pixel_extents(layout.get(), nullptr, &lines);

    const Point padding = paddingOf(text);
    Rect plate{0, 0, std::round(lines.width + 2 * padding.x), std::round(lines.height + 2 * padding.y)};
    const Point anchor = plate.at(static_cast<int>(text.align) / 2.0, static_cast<int>(text.hang) / 2.0);
    plate.left = std::round(text.at.x - anchor.x);
    plate.top = std::round(text.at.y - anchor.y);

    Bitmap bitmap(plate.inset(-0.15 * text.size)); // accents and tails can stand outside their line
    bitmap.addRoundedRect(plate, 0.87 * text.size);
    bitmap.setColour(text.plate);
    cairo_fill(bitmap.pen.get());
    cairo_move_to(bitmap.pen.get(), std::round(plate.left + padding.x - lines.x),
                  std::round(plate.top + padding.y - lines.y));
    bitmap.setColour(text.colour);
    pango_cairo_show_layout(bitmap.pen.get(), layout.get());
    return bitmap;
}

} // namespace curio::display
