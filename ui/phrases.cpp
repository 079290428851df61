#include "ui/phrases.h"

#include <stdexcept>

namespace curio::ui {

namespace {

std::string filledIn(std::string phrase, std::string_view gap, const std::string& filling)
{
    for (auto at = phrase.find(gap); at != std::string::npos; at = phrase.find(gap, at + filling.size()))
        phrase.replace(at, gap.size(), filling);
    return phrase;
}

} // namespace

const std::string& Phrases::operator()(std::string_view key) const
{
    const auto phrase = byKey.find(key);
    if (phrase == byKey.end())
        throw std::out_of_range("no phrase " + std::string(key));
    return phrase->second;
}

std::string Phrases::operator()(std::string_view key, int number) const
{
    return filledIn((*this)(key), "{n}", std::to_string(number));
}

std::string Phrases::operator()(std::string_view key, const std::string& name) const
{
    return filledIn((*this)(key), "{name}", name);
}

} // namespace curio::ui
