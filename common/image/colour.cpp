#include "common/image/colour.h"

#include "common/text/text.h"

#include <array>
#include <charconv>

namespace curio {

namespace {

struct NamedColour {
    std::string_view name;
    Colour colour;
};

// What toy balls of these colours look like to a webcam, rather than the web's pure primaries.
constexpr std::array<NamedColour, 8> namedColours{{
    {"pink", rgb(0xf0468c)},
    {"red", rgb(0xd8282c)},
    {"orange", rgb(0xf57a1e)},
    {"yellow", rgb(0xe6d832)},
    {"green", rgb(0x50b43c)},
    {"turquoise", rgb(0x22b8b8)},
    {"blue", rgb(0x2862d8)},
    {"purple", rgb(0x8c3cc8)},
}};

} // namespace

std::optional<Colour> parseColour(std::string_view text)
{
    const std::string word = lowerCase(trimmed(text));
    for (const auto& [name, colour] : namedColours)
        if (word == name)
            return colour;

    if (word.size() != 7 || word.front() != '#')
        return std::nullopt;
    std::uint32_t hex = 0;
    const char* end = word.data() + word.size();
    if (std::from_chars(word.data() + 1, end, hex, 16).ptr != end)
        return std::nullopt;
    return rgb(hex);
}

std::string hexOf(Colour colour)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex = "#";
    for (const std::uint8_t level : {colour.red, colour.green, colour.blue})
        hex += {digits[level / 16], digits[level % 16]};
    return hex;
}

std::string colourNames()
{
    return joined(namedColours, &NamedColour::name);
}

} // namespace curio
