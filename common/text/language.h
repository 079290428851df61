// Languages are named by BCP 47 tags, such as "cy" or "pt-BR". ICU knows the rest.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace curio {

/// "pt-BR" for "PT_br". Nothing if it is not the tag of a known language.
std::optional<std::string> languageTagOf(std::string_view typed);

/// The same, or from its name in English or in itself: "Welsh", "Cymraeg".
std::optional<std::string> languageNamed(std::string_view typed);

/// "pt" for "pt-BR".
std::string_view baseLanguageOf(std::string_view tag);

std::string languageName(const std::string& tag, const std::string& inLanguage);
bool isRightToLeft(const std::string& tag);

struct MessageArgument {
    std::string name;
    std::variant<std::string, std::int64_t> value;
};

/// Fills in an ICU message, such as "{n, plural, one {# card} other {# cards}}". Nothing if it is malformed.
std::optional<std::string> formatMessage(std::string_view pattern, const std::string& language,
                                         const std::vector<MessageArgument>& arguments);

} // namespace curio
