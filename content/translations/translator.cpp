#include "content/translations/translator.h"

namespace curio::content {

namespace {

struct Translation {
    std::string_view language;
    std::string_view phraseKey; ///< empty for a message
    std::string_view english;
    std::string_view translated;
};

// NOLINTNEXTLINE(*-avoid-c-arrays): its length comes from the generated rows
constexpr Translation translations[]{
#include "translations.inc"
};

} // namespace

Translator Translator::of(const std::string& language)
{
    Translator translator{language};
    for (const std::string_view tag : {std::string_view(language), baseLanguageOf(language)})
        for (const Translation& row : translations)
            if (row.language == tag && row.phraseKey.empty())
                translator.messages.emplace(row.english, row.translated);
            else if (row.language == tag)
                translator.phrases.emplace(row.phraseKey, row.translated);
    return translator;
}

std::string Translator::format(std::string_view english, const std::vector<MessageArgument>& arguments) const
{
    const auto pattern = messages.find(english);
    if (auto text =
            pattern == messages.end() ? std::nullopt : formatMessage(pattern->second, language, arguments))
        return *text;
    return arguments.empty() ? std::string(english) : formatMessage(english, "en", arguments).value();
}

} // namespace curio::content
