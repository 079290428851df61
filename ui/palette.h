// The colours of Curio's illustrations and staff screens. All else that visitors see takes the theme's.
#pragma once

#include "common/image/colour.h"

namespace curio::ui::palette {

constexpr Colour night = rgb(0x171433);
constexpr Colour panel = rgb(0x2a2558);
constexpr Colour dusk = rgb(0x4a3f91);
constexpr Colour cream = rgb(0xfff6e5);
constexpr Colour mist = rgb(0xc9c2ea); ///< secondary text
constexpr Colour gold = rgb(0xffc24b);
constexpr Colour coral = rgb(0xff6b6b);
constexpr Colour teal = rgb(0x2ec4b6);
constexpr Colour sky = rgb(0x5bc0f8);
constexpr Colour violet = rgb(0x9b7ede);
constexpr Colour pink = rgb(0xff5fa2);
constexpr Colour leaf = rgb(0x8bd450);
constexpr Colour clear{0, 0, 0, 0};

/// Behind text that lies over a picture.
constexpr Colour plate = night.withOpacity(0.86);

constexpr Colour lighter(Colour colour, double fraction)
{
    return mix(colour, rgb(0xffffff), fraction);
}

constexpr Colour darker(Colour colour, double fraction)
{
    return mix(colour, night, fraction);
}

} // namespace curio::ui::palette
