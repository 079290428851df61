#include "games/phrases.h"

#include <stdexcept>

namespace curio::games {

const std::string& Phrases::operator()(std::string_view key) const
{
    const auto phrase = byKey.find(key);
    if (phrase == byKey.end())
        throw std::out_of_range("no phrase " + std::string(key));
    return phrase->second;
}

std::string Phrases::operator()(std::string_view key, int number) const
{
    constexpr std::string_view gap = "{n}";
    std::string phrase = (*this)(key);
    for (auto at = phrase.find(gap); at != std::string::npos; at = phrase.find(gap, at))
        phrase.replace(at, gap.size(), std::to_string(number));
    return phrase;
}

} // namespace curio::games
