#include "content/model/print_size.h"

#include "common/text/text.h"

#include <stdexcept>

namespace curio::content {

using namespace print_size;

PrintSize parsePaper(const std::string& text)
{
    const std::string word = lowerCase(text);
    if (word != "a4" && word != "letter" && word != "us letter")
        throw std::invalid_argument("use a4 or letter");
    return word == "a4" ? a4 : letter;
}

PrintSize parseCardSize(const std::string& text)
{
    std::string word = lowerCase(text);
    for (const auto& [name, size] : {std::pair{"card", card}, {"large", large}, {"sticker", sticker}})
        if (word == name || word == std::string(name) + "s")
            return size;
    if (word.ends_with("mm"))
        word.resize(word.size() - 2);
    const auto sides = split(word, 'x');
    const auto width = parseNumber(trimmed(sides.front()));
    const auto height = parseNumber(trimmed(sides.back()));
    if (sides.size() > 2 || !width || !height)
        throw std::invalid_argument(
            "use card, large, sticker, or millimetres such as 50x70, or 30 for a square");
    return {*width, *height};
}

} // namespace curio::content
