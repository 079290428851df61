#include "ui/theme.h"

#include <cmath>

namespace curio::ui {

namespace {

constexpr Colour white = rgb(0xffffff);
constexpr Colour black = rgb(0);

double luminance(Colour colour)
{
    const auto linear = [](int level) {
        const double share = level / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

} // namespace

double contrast(Colour one, Colour other)
{
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

bool isLight(Colour colour)
{
    return contrast(colour, black) > contrast(colour, white);
}

Colour readableOn(Colour ground, Colour colour)
{
    constexpr int steps = 100;
    const Colour extreme = isLight(ground) ? black : white;
    for (int step = 0; step < steps; ++step)
        if (const Colour mixed = mix(colour, extreme, 1.0 * step / steps);
            contrast(mixed, ground) >= readableContrast)
            return mixed;
    return extreme;
}

Theme Theme::of(Style style)
{
    Theme theme{.style = style};
    if (theme.isGallery()) {
        theme.setColours(rgb(0xf5f2eb), rgb(0x1e1c1a), rgb(0x9a3b26));
        theme.bodyFont = {"Noto Sans", false};
        theme.headingFont = {"Noto Serif", false};
    }
    return theme;
}

void Theme::setColours(Colour newBackground, Colour newText, Colour newAccent)
{
    background = newBackground;
    text = readableOn(background, newText);
    accent = readableOn(background, newAccent);
    // Further from the text than the background is, so that all that is readable there is readable here.
    const Colour away = isLight(background) ? white : black;
    backgroundBottom = isGallery() ? background : mix(background, away, 0.35);
    surface = raised = mix(background, away, isLight(background) ? 0.6 : 0.25);
    outline = mix(background, text, 0.3);
    secondaryText = readableOn(background, mix(text, background, 0.3));
}

Theme Theme::onPaper() const
{
    Theme paper = *this;
    paper.setColours(white,
                     !hasOwnColours()      ? surface
                     : isLight(background) ? text
                                           : background,
                     hasOwnColours() ? accent : palette::dusk);
    return paper;
}

Colour Theme::logoPlate() const
{
    constexpr double visibleContrast = 3; // WCAG's least, for graphics
    const bool faint = logoColour && contrast(*logoColour, background) < visibleContrast;
    return faint && contrast(*logoColour, text) > contrast(*logoColour, background) ? text : palette::clear;
}

Theme Theme::darkened() const
{
    Theme dark = *this;
    if (isLight(background))
        dark.setColours(mix(text, black, 0.3), background, accent);
    return dark;
}

} // namespace curio::ui
