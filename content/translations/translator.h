#pragma once

#include "common/text/language.h"

#include <map>

namespace curio::content {

/// Curio's own words in one language, from the PO files of this folder. Call its variable `tr`, by which
/// scripts/update-translations finds each message.
struct Translator {
    /// With the translations that Curio ships. Without any, its messages are English.
    static Translator of(const std::string& language);

    /// A message for staff, as an ICU message whose arguments are {0}, {1} and so on.
    template <typename... Arguments>
    std::string operator()(std::string_view english, const Arguments&... arguments) const
    {
        std::vector<MessageArgument> numbered;
        (numbered.push_back({std::to_string(numbered.size()), valueOf(arguments)}), ...);
        return format(english, numbered);
    }

    std::string language = "en";
    std::map<std::string, std::string, std::less<>> phrases{};  ///< for visitors, by key
    std::map<std::string, std::string, std::less<>> messages{}; ///< for staff, by their English

private:
    static std::string valueOf(const std::string& text) { return text; }
    static std::int64_t valueOf(std::integral auto number) { return static_cast<std::int64_t>(number); }

    std::string format(std::string_view english, const std::vector<MessageArgument>& arguments) const;
};

} // namespace curio::content
