#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace curio::ui {

/// Everything that visitors read, by the key that an owner uses under `text:` to replace it.
struct Phrases {
    std::map<std::string, std::string, std::less<>> byKey;

    /// Fills in a phrase that has plural forms; gives any other back as it is.
    std::function<std::string(const std::string& phrase, int number)> choosePlural{};

    /// Throws std::out_of_range for an undeclared key, which is a programming error.
    const std::string& operator()(std::string_view key) const;

    /// With every `{n}` replaced by the number.
    std::string operator()(std::string_view key, int number) const;
    /// With every `{name}` replaced by the name.
    std::string operator()(std::string_view key, const std::string& name) const;
};

} // namespace curio::ui
