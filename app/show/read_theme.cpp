#include "app/show/read_theme.h"

#include "common/form/suggestion.h"
#include "common/handle.h"
#include "common/text/text.h"

#include <fmt/format.h>
#include <fontconfig/fontconfig.h>
#include <pango/pango.h>

namespace curio::show {

using ui::Theme;

namespace {

using Pattern = Handle<FcPattern, FcPatternDestroy>;

struct GivenColour {
    std::optional<Colour> colour;
    Node node;
};

GivenColour cssColour(const Node& node, Form& form)
{
    PangoColor parsed;
    if (!form.text(node))
        return {};
    if (pango_color_parse(&parsed, std::string(trimmed(node.text)).c_str()))
        return {rgb(parsed.red >> 8 << 16 | parsed.green >> 8 << 8 | parsed.blue >> 8), node};
    form.error(node.place, inQuotes(node.key) + " cannot be " + inQuotes(node.text) +
                               "; use \"#rrggbb\" in quotes, or a CSS colour name such as navy or ivory");
    return {};
}

void readColours(const Node& node, Theme& theme, Form& form)
{
    GivenColour background;
    GivenColour text;
    GivenColour accent;
    form.fields(node, {{"background", [&](const Node& value) { background = cssColour(value, form); }},
                       {"text", [&](const Node& value) { text = cssColour(value, form); }},
                       {"accent", [&](const Node& value) { accent = cssColour(value, form); }}});
    if (!background.colour && !text.colour && !accent.colour)
        return;
    const Colour ground = background.colour.value_or(theme.background);
    const Colour usualText =
        ui::isLight(ground) == ui::isLight(theme.background) ? theme.text : theme.background;
    theme.setColours(ground, text.colour.value_or(usualText), accent.colour.value_or(theme.accent));
    for (const auto& [given, used] : {std::pair(text, theme.text), {accent, theme.accent}})
        if (given.colour && given.colour != used)
            form.warning(
                given.node.place,
                fmt::format("{} has a contrast of {:.1f} to 1 with the background, and text needs {} to be "
                            "readable, so \"{}\" is used; write that, or choose another colour",
                            inQuotes(given.node.key),
                            std::floor(10 * ui::contrast(*given.colour, ground)) / 10, ui::readableContrast,
                            hexOf(used)));
}

/// Nothing for a picture that is nearly all opaque.
std::optional<Colour> averageColourOf(const ui::Artwork& artwork)
{
    std::array<double, 4> sums{}; // of blue, green, red and alpha, which is multiplied in
    for (const std::uint32_t pixel : artwork.pixels)
        for (std::size_t part = 0; part < sums.size(); ++part)
            sums[part] += pixel >> 8 * part & 255;
    if (sums[3] == 0 || sums[3] > 0.9 * 255 * static_cast<double>(artwork.pixels.size()))
        return std::nullopt;
    const auto level = [&sums](std::size_t part) {
        return static_cast<std::uint8_t>(255 * sums[part] / sums[3]);
    };
    return Colour{level(2), level(1), level(0)};
}

std::string familyIn(const std::filesystem::path& file)
{
    int faces = 0;
    FcChar8* family = nullptr;
    const Pattern font(FcFreeTypeQuery(reinterpret_cast<const FcChar8*>(file.c_str()), 0, nullptr, &faces));
    if (!font || FcPatternGetString(font.get(), FC_FAMILY, 0, &family) != FcResultMatch)
        throw std::invalid_argument("it is not a font; give a .ttf or .otf file");
    return reinterpret_cast<const char*>(family);
}

bool isInstalled(const std::string& family)
{
    const Pattern wanted(FcPatternCreate());
    FcPatternAddString(wanted.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family.c_str()));
    const Handle<FcFontSet, FcFontSetDestroy> fonts(FcFontList(nullptr, wanted.get(), nullptr));
    return fonts && fonts->nfont > 0;
}

void readFont(const Node& node, Theme& theme, GameFiles& files, Form& form)
{
    if (!form.text(node))
        return;
    if (std::filesystem::path(node.text).has_extension())
        files.withFile(node, [&](const auto& file) {
            theme.headingFont = theme.bodyFont = {familyIn(file), false, file};
        });
    else if (isInstalled(node.text))
        theme.headingFont = theme.bodyFont = {node.text, !theme.isGallery()};
    else
        form.warning(node.place, "the font " + inQuotes(node.text) +
                                     " is not installed, so the usual one is used; "
                                     "put its .ttf or .otf file in the show, and name that");
}

} // namespace

Theme readTheme(const Node& node, GameFiles& files, Form& form)
{
    Theme::Style style = Theme::Style::Playful;
    std::map<std::string, Node> values; // read once the style is known
    std::vector<Form::Field> fields{{"style", [&](const Node& value) {
                                         keep(style,
                                              form.choiceOf<Theme::Style>(value, {"playful", "gallery"}));
                                     }}};
    for (const char* key : {"logo", "colours", "font", "text_size", "mirror"})
        fields.push_back({key, [&values, key](const Node& value) { values[key] = value; }});
    form.fields(node, fields);

    Theme theme = Theme::of(style);
    for (auto& [key, value] : values)
        if (key == "logo") {
            theme.logo = files.picture(value);
            theme.logoColour = theme.logo ? averageColourOf(*theme.logo) : std::nullopt;
        } else if (key == "colours") {
            readColours(value, theme, form);
        } else if (key == "font") {
            readFont(value, theme, files, form);
        } else if (key == "mirror") {
            keep(theme.mirror, form.choiceOf<Theme::Mirror>(value, {"corner", "large", "hidden"}));
        } else {
            value.text = replaced(value.text, "%", "");
            theme.textScale = form.number(value, 80, 200).value_or(100) / 100;
        }
    return theme;
}

} // namespace curio::show
