#include "app/paint/text_layout.h"

#include <pango/pangocairo.h>

namespace curio::paint {

using namespace ui;

namespace {

/// Pango finds another font for any script that this one lacks.
constexpr const char* typeface = "Quicksand, Sans Bold";
constexpr double minShare = 0.5;
constexpr double shrinkStep = 0.92;
/// More than any screen can show legibly; laying out megabytes would stall the picture.
constexpr std::size_t maxBytes = 2000;

std::shared_ptr<PangoLayout> layoutOf(const std::string& text, bool wholePixels)
{
    const Handle<PangoContext, g_object_unref> context(
        pango_font_map_create_context(pango_cairo_font_map_get_default()));
    const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(),
                                        wholePixels ? CAIRO_HINT_METRICS_DEFAULT : CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context.get(), options.get());
    pango_context_set_round_glyph_positions(context.get(), wholePixels);

    std::shared_ptr<PangoLayout> layout(pango_layout_new(context.get()), g_object_unref);
    const Handle<gchar, g_free> valid(
        g_utf8_make_valid(text.data(), static_cast<gssize>(std::min(text.size(), maxBytes))));
    pango_layout_set_text(layout.get(), valid.get(), -1);
    return layout;
}

Rect extentsOf(PangoLayout* layout)
{
    PangoRectangle used{};
    pango_layout_get_extents(layout, nullptr, &used);
    return {pango_units_to_double(used.x), pango_units_to_double(used.y), pango_units_to_double(used.width),
            pango_units_to_double(used.height)};
}

} // namespace

TextLayout::TextLayout(const Text& text) : text_(text), layout_(layoutOf(text.text, true))
{
    PangoLayout* layout = layout_.get();
    const Point padding = text.plate.alpha > 0 ? Point{0.62, 0.24} * text.size : Point{};
    pango_layout_set_alignment(layout,
                               text.align == Text::Align::Centre ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    if (text.maxWidth > 0)
        pango_layout_set_width(layout, pango_units_from_double(std::max(1.0, text.maxWidth - 2 * padding.x)));
    // At half the size, that height has room for more lines.
    shrinkUntil([&] { return pango_layout_get_line_count(layout) <= text.maxLines; },
                1.3 * text.size * text.maxLines, true);

    PangoRectangle lines;
    pango_layout_get_pixel_extents(layout, nullptr, &lines);
    plate_ = {0, 0, std::round(lines.width + 2 * padding.x), std::round(lines.height + 2 * padding.y)};
    const Point anchor =
        plate_.at(static_cast<int>(text.align) / 2.0, static_cast<int>(text.verticalAlign) / 2.0);
    plate_.left = std::round(text.at.x - anchor.x);
    plate_.top = std::round(text.at.y - anchor.y);
    origin_ = {std::round(plate_.left + padding.x - lines.x), std::round(plate_.top + padding.y - lines.y)};
}

TextLayout::TextLayout(const Text& text, const Rect& area)
    : text_(text), layout_(layoutOf(text.text, false)), plate_(area)
{
    PangoLayout* layout = layout_.get();
    pango_layout_set_alignment(layout, static_cast<PangoAlignment>(text.align));
    pango_layout_set_width(layout, pango_units_from_double(area.width));
    // Pango breaks no word by default, and smaller type reads better than a word broken in two.
    shrinkUntil(
        [&] { return extentsOf(layout).width <= area.width && extentsOf(layout).height <= area.height; },
        area.height, false);
    origin_ = {area.left, area.centre().y - extentsOf(layout).height / 2};
}

void TextLayout::shrinkUntil(const std::function<bool()>& fits, double height, bool wholePixels)
{
    const Handle<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_from_string(typeface));
    for (int step = 0; std::pow(shrinkStep, step) >= minShare; ++step) {
        const double size = text_.size * std::pow(shrinkStep, step);
        pango_font_description_set_absolute_size(font.get(),
                                                 (wholePixels ? std::ceil(size) : size) * PANGO_SCALE);
        pango_layout_set_font_description(layout_.get(), font.get());
        if (fits())
            return;
    }
    pango_layout_set_wrap(layout_.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_height(layout_.get(), pango_units_from_double(height));
    pango_layout_set_ellipsize(layout_.get(), PANGO_ELLIPSIZE_END);
}

void TextLayout::draw(Canvas& canvas) const
{
    canvas.draw(Box{plate_, 0.87 * text_.size, text_.plate});
    cairo_move_to(canvas.cairo(), origin_.x, origin_.y);
    canvas.setColour(text_.colour);
    pango_cairo_show_layout(canvas.cairo(), layout_.get());
    cairo_new_path(canvas.cairo());
}

} // namespace curio::paint
