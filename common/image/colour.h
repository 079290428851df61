#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace curio {

/// An sRGB colour. Alpha is not premultiplied.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;

    /// The same colour with an opacity from 0 to 1.
    constexpr Colour withOpacity(double opacity) const
    {
        return {red, green, blue, static_cast<std::uint8_t>(255 * opacity)};
    }
};

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex)
{
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

/// The colour that lies `share` (0 to 1) of the way from one to the other.
constexpr Colour mix(Colour from, Colour to, double share)
{
    const auto blend = [share](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
    return {blend(from.red, to.red), blend(from.green, to.green), blend(from.blue, to.blue),
            blend(from.alpha, to.alpha)};
}

/// Reads a colour's name or `#rrggbb`, in any letter case.
std::optional<Colour> parseColour(std::string_view text);

/// As `#rrggbb`.
std::string hexOf(Colour colour);

/// The names that parseColour knows, as a list for messages: "pink, red, ...".
std::string colourNames();

} // namespace curio
