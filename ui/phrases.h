#pragma once

#include <map>
#include <string>
#include <string_view>

namespace curio::ui {

/// Everything that visitors read, by the key that an owner uses under `text:` to replace it.
struct Phrases {
    std::map<std::string, std::string, std::less<>> byKey;

    /// Throws std::out_of_range for an undeclared key, which is a programming error.
    const std::string& operator()(std::string_view key) const;

    /// With every `{n}` replaced by the number.
    std::string operator()(std::string_view key, int number) const;
    /// With every `{name}` replaced by the name.
    std::string operator()(std::string_view key, const std::string& name) const;
};

} // namespace curio::ui
