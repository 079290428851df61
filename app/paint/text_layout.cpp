#include "app/paint/text_layout.h"

#include "common/text/language.h"
#include "common/text/text.h"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include <deque>
#include <utility>

namespace curio::paint {

using namespace ui;

namespace {

constexpr double shrinkStep = 0.92;
/// Above the longest text that a map may hold; laying out megabytes would stall the picture.
constexpr std::size_t maxBytes = 12'000;

/// Each thread has a font map of its own.
PangoFontMap* fontMapWith(const std::string& file)
{
    constexpr const char* fileKey = "curio font file";
    PangoFontMap* fonts = pango_cairo_font_map_get_default();
    const auto* added = static_cast<const char*>(g_object_get_data(G_OBJECT(fonts), fileKey));
    if (!file.empty() && (!added || file != added)) {
        const Handle<FcConfig, FcConfigDestroy> config(FcInitLoadConfigAndFonts());
        FcConfigAppFontAddFile(config.get(), reinterpret_cast<const FcChar8*>(file.c_str()));
        pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(fonts), config.get());
        g_object_set_data_full(G_OBJECT(fonts), fileKey, g_strdup(file.c_str()), g_free);
    }
    return fonts;
}

std::shared_ptr<PangoLayout> layoutOf(const Text& text, bool wholePixels)
{
    const Handle<PangoContext, g_object_unref> context(
        pango_font_map_create_context(fontMapWith(text.font.file)));
    const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(),
                                        wholePixels ? CAIRO_HINT_METRICS_DEFAULT : CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context.get(), options.get());
    pango_context_set_round_glyph_positions(context.get(), wholePixels);
    // It chooses between the Chinese and Japanese forms of a character. Fontconfig knows Chinese by region.
    if (!text.language.empty())
        pango_context_set_language(
            context.get(),
            pango_language_from_string(text.language == "zh" ? "zh-CN" : text.language.c_str()));

    std::shared_ptr<PangoLayout> layout(pango_layout_new(context.get()), g_object_unref);
    const Handle<gchar, g_free> valid(
        g_utf8_make_valid(text.text.data(), static_cast<gssize>(std::min(text.text.size(), maxBytes))));
    pango_layout_set_text(layout.get(), valid.get(), -1);
    return layout;
}

void setFont(PangoLayout* layout, const Text& text, double size)
{
    const bool rightToLeft = !text.language.empty() && isRightToLeft(text.language);
    const Handle<PangoFontDescription, pango_font_description_free> font(pango_font_description_new());
    // Pango finds yet another font for any script that these lack.
    pango_font_description_set_family(
        font.get(), (text.font.family + (rightToLeft ? ",Noto Sans Arabic,Sans" : ",Sans")).c_str());
    pango_font_description_set_weight(font.get(), text.font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font.get(), size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font.get());
    if (rightToLeft) { // Noto's Arabic lines are over twice their size, to leave room for rare marks
        const Handle<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
        pango_attr_list_insert(attributes.get(), pango_attr_line_height_new_absolute(
                                                     pango_units_from_double(maxLineHeight * size)));
        pango_layout_set_attributes(layout, attributes.get());
    }
}

double maxHeightOf(const Text& text)
{
    return text.maxHeight > 0 ? text.maxHeight : 1.3 * text.size * text.maxLines;
}

Rect rectOf(const PangoRectangle& units)
{
    return {pango_units_to_double(units.x), pango_units_to_double(units.y),
            pango_units_to_double(units.width), pango_units_to_double(units.height)};
}

Rect extentsOf(PangoLayout* layout)
{
    PangoRectangle used{};
    pango_layout_get_extents(layout, nullptr, &used);
    return rectOf(used);
}

} // namespace

TextLayout::TextLayout(const Text& text) : text_(text), layout_(layoutOf(text, true))
{
    PangoLayout* layout = layout_.get();
    const Point padding = text.plate.alpha > 0 ? platePadding * text.size : Point{};
    pango_layout_set_alignment(layout,
                               text.align == Text::Align::Centre ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    if (text.maxWidth > 0)
        pango_layout_set_width(layout, pango_units_from_double(std::max(1.0, text.maxWidth - 2 * padding.x)));
    const std::string whole = pango_layout_get_text(layout);
    const bool paired = whole.find(languageSeparator) != std::string::npos;
    // Smaller type has room for more lines in the same height.
    const auto fits = [&] {
        if (paired)
            pango_layout_set_text(layout, whole.c_str(), -1);
        if (paired && pango_layout_get_line_count(layout) > 1)
            pango_layout_set_text(layout, replaced(whole, languageSeparator, "\n").c_str(), -1);
        return pango_layout_get_line_count(layout) <= text.maxLines ||
               extentsOf(layout).height <= maxHeightOf(text);
    };
    if (!shrinkUntil(fits, true))
        turnToPage();

    PangoRectangle lines;
    pango_layout_get_pixel_extents(layout, nullptr, &lines);
    Rect& plate = fit_.bounds;
    plate = {0, 0, std::round(lines.width + 2 * padding.x), std::round(lines.height + 2 * padding.y)};
    const Point anchor =
        plate.at(static_cast<int>(text.align) / 2.0, static_cast<int>(text.verticalAlign) / 2.0);
    plate.left = std::round(text.at.x - anchor.x);
    plate.top = std::round(text.at.y - anchor.y);
    origin_ = {std::round(plate.left + padding.x - lines.x), std::round(plate.top + padding.y - lines.y)};
}

TextLayout::TextLayout(const Text& text, const Rect& area)
    : text_(text), layout_(layoutOf(text, false)), fit_{area}
{
    PangoLayout* layout = layout_.get();
    pango_layout_set_alignment(layout, static_cast<PangoAlignment>(text.align));
    pango_layout_set_width(layout, pango_units_from_double(area.width));
    // Pango breaks no word by default, and smaller type reads better than a word broken in two.
    const auto fits = [&] {
        return extentsOf(layout).width <= area.width && extentsOf(layout).height <= area.height;
    };
    if (!shrinkUntil(fits, false)) {
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_height(layout, pango_units_from_double(area.height));
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
        fit_.pages = pango_layout_is_ellipsized(layout) ? 2 : 1;
    }
    origin_ = {area.left, area.centre().y - extentsOf(layout).height / 2};
}

bool TextLayout::shrinkUntil(const std::function<bool()>& fits, bool wholePixels)
{
    const double smallest = std::min(text_.size, text_.minSize > 0 ? text_.minSize : text_.size / 2);
    for (fit_.size = text_.size;; fit_.size = std::max(smallest, fit_.size * shrinkStep)) {
        setFont(layout_.get(), text_, wholePixels ? std::ceil(fit_.size) : fit_.size);
        if (const bool fitted = fits(); fitted || fit_.size <= smallest)
            return fitted;
    }
}

void TextLayout::turnToPage()
{
    PangoLayout* layout = layout_.get();
    const int lines = pango_layout_get_line_count(layout);
    const double lineHeight = extentsOf(layout).height / lines;
    const int room = std::max({1, text_.maxLines, static_cast<int>(maxHeightOf(text_) / lineHeight)});
    fit_.pages = (lines + room - 1) / room;
    const int each = (lines + fit_.pages - 1) / fit_.pages; // so that the last is not a single word
    const int first = text_.page.value_or(0) % fit_.pages * each;
    const std::string_view whole = pango_layout_get_text(layout);
    const auto startOf = [&](int line) {
        return line < lines ? pango_layout_get_line_readonly(layout, line)->start_index : whole.size();
    };
    std::string page(whole.substr(startOf(first), startOf(first + each) - startOf(first)));
    page.erase(page.find_last_not_of(" \r\n") + 1);
    pango_layout_set_text(layout, page.c_str(), -1);
}

Rect TextLayout::ink() const
{
    PangoRectangle used{};
    pango_layout_get_extents(layout_.get(), &used, nullptr);
    const Rect ink = rectOf(used);
    return {origin_.x + ink.left, origin_.y + ink.top, ink.width, ink.height};
}

void TextLayout::draw(Canvas& canvas) const
{
    canvas.draw(Box{fit_.bounds, text_.roundPlate ? 0.87 * text_.size : 0.06 * text_.size, text_.plate});
    cairo_move_to(canvas.cairo(), origin_.x, origin_.y);
    canvas.setColour(text_.colour);
    pango_cairo_show_layout(canvas.cairo(), layout_.get());
    cairo_new_path(canvas.cairo());
}

TextMeasurer textMeasurer()
{
    static constexpr std::size_t maxRemembered = 64;
    return [known = std::deque<std::pair<Text, TextFit>>()](Text text) mutable {
        const Point at = std::exchange(text.at, {});
        const auto found = std::ranges::find(known, text, &std::pair<Text, TextFit>::first);
        TextFit fit =
            found != known.end() ? found->second : known.emplace_front(text, TextLayout(text).fit()).second;
        known.resize(std::min(known.size(), maxRemembered));
        fit.bounds.left += at.x;
        fit.bounds.top += at.y;
        return fit;
    };
}

} // namespace curio::paint
