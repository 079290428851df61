// What is on screen, as plain data. Lengths are stage units; angles are turns, clockwise from twelve o'clock.
#pragma once

#include "ui/artwork.h"
#include "ui/palette.h"
#include "ui/stage.h"

#include <array>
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
    double size = 40; ///< of the font; it shrinks if that lets the text fit
    Colour colour = palette::cream;
    Align align = Align::Centre; ///< which side lies at `at`
    VerticalAlign verticalAlign = VerticalAlign::Middle;
    double maxWidth = 0; ///< 0 for no limit
    int maxLines = 1;
    Colour plate = palette::clear; ///< a rounded plate behind the text

    bool operator==(const Text&) const = default;
};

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

    bool operator==(const Scenery&) const = default;
};

/// The camera's picture as in a mirror, cropped to fill the rectangle.
struct Mirror {
    Rect rect;
    double dimming = 0; ///< 0 to 1, towards the night colour

    bool operator==(const Mirror&) const = default;
};

using Shape = std::variant<Box, Disc, Ring, Line, Polygon, Text, Image, Scenery, Mirror>;

struct DrawList {
    struct Item {
        Shape shape;
        double opacity = 1;

        bool operator==(const Item&) const = default;
    };

    /// What fills the screen. Night is used instead when there is no clip or no camera.
    enum class Backdrop { Night, Clip, DimMirror };

    Backdrop backdrop = Backdrop::Night;
    std::string scene;       ///< the display cross-fades when this changes
    std::vector<Item> items; ///< back to front

    bool operator==(const DrawList&) const = default;

    /// Changing a shape's position or opacity is free; any other change rasterises it again.
    void add(Shape shape, double opacity = 1)
    {
        if (opacity > 0)
            items.push_back({std::move(shape), std::min(opacity, 1.0)});
    }
};

} // namespace curio::ui
