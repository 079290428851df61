#include "common/text/language.h"

#include "common/overloaded.h"
#include "common/text/text.h"

#include <unicode/msgfmt.h>

namespace curio {

namespace {

icu::Locale localeOf(const std::string& tag)
{
    UErrorCode status = U_ZERO_ERROR;
    return icu::Locale::forLanguageTag(tag, status);
}

std::string utf8Of(const icu::UnicodeString& text)
{
    std::string utf8;
    text.toUTF8String(utf8);
    return utf8;
}

std::vector<std::string_view> knownLanguages()
{
    std::vector<std::string_view> tags;
    for (const char* const* tag = icu::Locale::getISOLanguages(); *tag; ++tag)
        tags.emplace_back(*tag);
    return tags;
}

} // namespace

std::optional<std::string> languageTagOf(std::string_view typed)
{
    UErrorCode status = U_ZERO_ERROR;
    const std::string hyphenated = replaced(trimmed(typed), "_", "-");
    const auto locale = icu::Locale::forLanguageTag(hyphenated, status);
    auto tag = locale.toLanguageTag<std::string>(status);
    const bool known = std::ranges::count(knownLanguages(), locale.getLanguage()) > 0;
    return U_SUCCESS(status) && known && *locale.getVariant() == '\0' ? std::optional(tag) : std::nullopt;
}

std::optional<std::string> languageNamed(std::string_view typed)
{
    if (auto tag = languageTagOf(typed))
        return tag;
    const std::string name = foldedCase(trimmed(typed));
    for (const std::string_view known : knownLanguages())
        if (std::string tag(known); tag.size() == 2 && (foldedCase(languageName(tag, "en")) == name ||
                                                        foldedCase(languageName(tag, tag)) == name))
            return tag;
    return std::nullopt;
}

std::string_view baseLanguageOf(std::string_view tag)
{
    return tag.substr(0, tag.find('-'));
}

std::string languageName(const std::string& tag, const std::string& inLanguage)
{
    icu::UnicodeString name;
    localeOf(tag).getDisplayName(localeOf(inLanguage), name);
    return utf8Of(name.replace(0, 1, name.tempSubString(0, 1).toUpper()));
}

bool isRightToLeft(const std::string& tag)
{
    return localeOf(tag).isRightToLeft() != 0;
}

std::optional<std::string> formatMessage(std::string_view pattern, const std::string& language,
                                         const std::vector<MessageArgument>& arguments)
{
    std::vector<icu::UnicodeString> names;
    std::vector<icu::Formattable> values;
    for (const auto& [name, value] : arguments) {
        names.push_back(icu::UnicodeString::fromUTF8(name));
        values.push_back(std::visit(Overloaded{[](const std::string& text) {
                                                   return icu::Formattable(
                                                       icu::UnicodeString::fromUTF8(text));
                                               },
                                               [](std::int64_t number) { return icu::Formattable(number); }},
                                    value));
    }
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale = localeOf(language);
    locale.setKeywordValue("numbers", "latn", status); // as scores and times are
    const icu::MessageFormat format(icu::UnicodeString::fromUTF8(pattern), locale, status);
    icu::UnicodeString text;
    format.format(names.data(), values.data(), static_cast<int>(values.size()), text, status);
    return U_SUCCESS(status) ? std::optional(utf8Of(text)) : std::nullopt;
}

} // namespace curio
