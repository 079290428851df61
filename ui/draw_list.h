// What is on screen, as plain data. Lengths are stage units; angles are turns, clockwise from twelve o'clock.
#pragma once

#include "common/time.h"
#include "ui/stage.h"
#include "ui/theme.h"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace curio::ui {

struct Box {
    Rect rect;
    double corner = 0; ///< radius
    Colour fill = palette::clear;
    std::optional<Colour> fillBottom; ///< makes the fill a gradient
    double borderWidth = 0;           ///< inside the rectangle
    Colour border = palette::clear;

    bool operator==(const Box&) const = default;
};

struct Disc {
    Point centre;
    double radius = 0;
    Colour colour;
    bool glow = false; ///< fades from the centre to nothing at the rim

    bool operator==(const Disc&) const = default;
};

struct Ring {
    Point centre;
    double radius = 0; ///< to the middle of the line
    double width = 0;
    Colour colour;
    double sweep = 1; ///< less than a turn draws an arc

    bool operator==(const Ring&) const = default;
};

/// A line through the points, with round ends and joins.
struct Line {
    std::vector<Point> points;
    double width = 0;
    Colour colour;

    bool operator==(const Line&) const = default;
};

struct Polygon {
    std::vector<Point> points;
    Colour colour;
    double rounding = 0; ///< grows the shape by this much, which rounds its corners

    bool operator==(const Polygon&) const = default;
};

struct Text {
    enum class Align { Left, Centre, Right };
    enum class VerticalAlign { Top, Middle, Bottom };

    std::string text; ///< plain UTF-8, never markup
    Point at;
    double size = 40;               ///< of the font; it shrinks if that lets the text fit
    Colour colour = palette::clear; ///< clear for the theme's
    Align align = Align::Centre;    ///< which side lies at `at`
    VerticalAlign verticalAlign = VerticalAlign::Middle;
    double maxWidth = 0; ///< 0 for no limit
    int maxLines = 1;
    Colour plate = palette::clear; ///< behind the text
    bool heading = false;
    double maxHeight = 0;      ///< less its plate; 0 for that of `maxLines` at its full size
    double minSize = 0;        ///< 0 for half its size
    std::optional<int> page{}; ///< if it is too long for its lines even at that size
    std::string language{};    ///< empty for that of the draw list

    // From the theme.
    Font font{};
    bool roundPlate = true;

    bool operator==(const Text&) const = default;
};

/// No text shrinks below this. On a 24-inch screen, its capitals are 6 mm tall.
constexpr double smallestText = 22;

/// These two are in units of a text's size.
constexpr double maxLineHeight = 1.46;
constexpr Point platePadding{0.62, 0.24};

/// Between two languages in one text. Where they need more than one line, it becomes a line break.
constexpr std::string_view languageSeparator = "\u00a0/ ";

/// With the theme's font, and its colour if it has none.
inline Text themed(Text text, const Theme& theme)
{
    text.font = text.heading ? theme.headingFont : theme.bodyFont;
    text.colour = text.colour == palette::clear ? theme.text : text.colour;
    text.roundPlate = !theme.isGallery();
    if (text.maxHeight == 0 && text.text.find(languageSeparator) != std::string::npos)
        text.maxHeight = std::max(1.3 * text.size * text.maxLines, 2 * maxLineHeight * smallestText + 2);
    text.minSize = text.minSize > 0     ? text.minSize
                   : text.maxHeight > 0 ? smallestText
                                        : std::max(text.size / 2, smallestText);
    return text;
}

struct TextFit {
    Rect bounds; ///< with its plate
    double size = 0;
    int pages = 1;
};

/// Its result depends only on the text and the fonts.
using TextMeasurer = std::function<TextFit(const Text&)>;

/// As large as fits the rectangle, and centred in it.
struct Image {
    ArtworkPtr artwork;
    Rect rect;

    bool operator==(const Image&) const = default;
};

struct Triangle {
    struct Corner {
        Point at;
        double inverseDepth = 0; ///< unlike depth, it is linear across the screen
    };

    std::array<Corner, 3> corners;
    Colour colour;
};

/// Flat-shaded, depth-tested triangles over a sky gradient, clipped to the rectangle. Always opaque.
struct Scenery {
    Rect rect;
    Colour zenith;
    Colour haze;        ///< the sky from the horizon down
    double horizon = 0; ///< its y
    std::shared_ptr<const std::vector<Triangle>> triangles;

    /// How far above the horizon the sky reaches the zenith's colour.
    double gradientHeight() const { return rect.height / 3; }

    bool operator==(const Scenery&) const = default;
};

/// The camera's picture as in a mirror, cropped to fill the rectangle.
struct Mirror {
    Rect rect;
    double dimming = 0; ///< 0 to 1, towards the theme's background

    bool operator==(const Mirror&) const = default;
};

using Shape = std::variant<Box, Disc, Ring, Line, Polygon, Text, Image, Scenery, Mirror>;

struct DrawList {
    struct Item {
        Shape shape;
        double opacity = 1;

        bool operator==(const Item&) const = default;
    };

    /// What fills the screen. It is plain instead when there is no clip or no camera.
    enum class Backdrop { Plain, Clip, DimMirror };

    Theme theme;
    std::string language;
    Backdrop backdrop = Backdrop::Plain;
    std::optional<Rect> clipFrame; ///< what the clip is fitted into, if not the whole stage
    Rect clipCrop{0, 0, 1, 1};     ///< the part of its picture that is shown
    std::string scene;             ///< the display cross-fades when this changes
    Seconds fadeTime = 200ms;
    std::vector<Item> items; ///< back to front

    bool operator==(const DrawList&) const = default;

    /// Changing a shape's position or opacity is free; any other change rasterises it again.
    void add(Shape shape, double opacity = 1)
    {
        if (auto* text = std::get_if<Text>(&shape)) {
            *text = themed(std::move(*text), theme);
            text->language = text->language.empty() ? language : text->language;
        }
        if (opacity > 0)
            items.push_back({std::move(shape), std::min(opacity, 1.0)});
    }
};

} // namespace curio::ui
