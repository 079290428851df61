#include "ui/phrases.h"

#include <stdexcept>

namespace curio::ui {

namespace {

std::string replaceAll(std::string phrase, std::string_view placeholder, const std::string& value)
{
    for (auto at = phrase.find(placeholder); at != std::string::npos;
         at = phrase.find(placeholder, at + value.size()))
        phrase.replace(at, placeholder.size(), value);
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
    return replaceAll(choosePlural ? choosePlural((*this)(key), number) : (*this)(key), "{n}",
                      std::to_string(number));
}

std::string Phrases::operator()(std::string_view key, const std::string& name) const
{
    return replaceAll((*this)(key), "{name}", name);
}

} // namespace curio::ui
