#pragma once

#include "ui/artwork.h"
#include "ui/palette.h"

#include <algorithm>
#include <optional>

namespace curio::ui {

struct Font {
    std::string family = "Quicksand";
    bool bold = true;
    std::string file{}; ///< that holds the family, unless it is installed

    bool operator==(const Font&) const = default;
};

/// How a show looks. As it is made here, it is the playful style in Curio's own colours.
struct Theme {
    enum class Style { Playful, Gallery };
    enum class Mirror { Corner, Large, Hidden };

    static Theme of(Style style);

    /// Takes these colours, with the last two made readable, and derives the rest from them.
    void setColours(Colour newBackground, Colour newText, Colour newAccent);

    /// For a game's field, whose pieces are drawn for a dark ground.
    Theme darkened() const;

    /// For print: dark on white.
    Theme onPaper() const;

    bool isGallery() const { return style == Style::Gallery; }
    bool hasOwnColours() const { return background != palette::night || accent != palette::gold; }

    /// Behind text that lies over a picture.
    Colour plate() const { return background.withOpacity(hasOwnColours() ? 0.94 : 0.86); }

    /// Behind a logo that would not show against the background; otherwise clear.
    Colour logoPlate() const;

    double corner(double radius) const { return isGallery() ? std::min(radius, 3.0) : radius; }

    bool operator==(const Theme&) const = default;

    Style style = Style::Playful;
    Colour background = palette::night;
    Colour backgroundBottom = mix(palette::panel, palette::dusk, 0.45); ///< where a gradient from it ends
    Colour surface = palette::panel;                                    ///< of a panel
    Colour raised = palette::dusk;                                      ///< of a tile
    Colour outline = palette::dusk;
    Colour text = palette::cream;
    Colour secondaryText = palette::mist;
    Colour accent = palette::gold;
    Font bodyFont;
    Font headingFont;
    ArtworkPtr logo;
    std::optional<Colour> logoColour; ///< its average, if it has no ground of its own
    double textScale = 1;
    Mirror mirror = Mirror::Corner;
};

/// WCAG's least, for text.
constexpr double readableContrast = 4.5;

/// WCAG's ratio, from 1 to 21.
double contrast(Colour one, Colour other);

/// `colour`, made lighter or darker by as little as makes it readable.
Colour readableOn(Colour ground, Colour colour);

bool isLight(Colour colour);

} // namespace curio::ui
