#include "app/cli/option_values.h"

#include "activities/catalogue.h"
#include "common/form/suggestion.h"
#include "common/text/text.h"
#include "games/catalogue.h"

#include <stdexcept>

namespace curio::cli {

namespace {

constexpr int smallestWindowSide = 120;
constexpr int largestWindowSide = 7680;
constexpr double largestSampleValue = 1e9;

[[noreturn]] void refuse(const std::string& text, const std::string& cure)
{
    throw std::invalid_argument(inQuotes(printable(text)) + " will not do; " + cure);
}

/// Exactly `count` numbers, or none.
std::vector<double> numbersIn(const std::string& text, char separator, std::size_t count)
{
    const auto parts = split(text, separator);
    std::vector<double> numbers;
    for (const std::string_view part : parts)
        if (const auto number = parseNumber(trimmed(part)))
            numbers.push_back(*number);
    return parts.size() == count && numbers.size() == count ? numbers : std::vector<double>{};
}

std::string readNameAmong(const std::string& text, const std::vector<std::string>& names)
{
    if (std::ranges::count(names, lowerCase(text)) == 0)
        refuse(text, suggestionFor(text, names));
    return lowerCase(text);
}

} // namespace

Colour readColour(const std::string& text)
{
    const auto colour = parseColour(text);
    if (!colour)
        refuse(text, "use '#rrggbb' or one of: " + colourNames());
    return *colour;
}

vision::BallSample readSample(const std::string& text)
{
    const auto numbers = numbersIn(text, ',', 4);
    const auto huge = [](double number) { return std::abs(number) > largestSampleValue; };
    if (numbers.empty() || std::ranges::any_of(numbers, huge) || numbers[0] < 0 ||
        numbers[0] != std::floor(numbers[0]) || numbers[3] <= 0)
        refuse(text, "give the frame (counted from 0), then the ball's centre and radius in pixels, such as "
                     "0,320,240,30");
    return {static_cast<std::int64_t>(numbers[0]), {numbers[1], numbers[2]}, numbers[3]};
}

PixelSize readWindowSize(const std::string& text)
{
    const auto sides = numbersIn(lowerCase(text), 'x', 2);
    const auto odd = [](double side) { return side < smallestWindowSide || side > largestWindowSide; };
    if (sides.empty() || std::ranges::any_of(sides, odd))
        refuse(text, "give a width and a height from 120 to 7680, such as 1280x720");
    return {static_cast<int>(sides[0]), static_cast<int>(sides[1])};
}

Seconds readDuration(const std::string& text)
{
    const auto seconds = parseNumber(text);
    if (!seconds || *seconds < 0)
        refuse(text, "give a number of seconds");
    return Seconds(*seconds);
}

std::string readGameName(const std::string& text)
{
    return readNameAmong(text, games::gameNames());
}

std::string readScoredName(const std::string& text)
{
    std::vector<std::string> names = games::gameNames();
    for (const activities::ActivityKind& kind : activities::catalogue())
        if (kind.keepsScores)
            names.push_back(kind.name);
    return readNameAmong(text, names);
}

std::filesystem::path readPdfName(const std::string& text)
{
    if (!lowerCase(text).ends_with(".pdf")) // or a typo could overwrite the map or a clip
        throw std::invalid_argument("give a name that ends in .pdf");
    return text;
}

} // namespace curio::cli
