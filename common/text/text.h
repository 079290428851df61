#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace curio {

/// These change ASCII letters only: for our own keywords and codes, not for people's words.
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);

/// One form for every spelling that differs only in letter case or in how its accents are stored.
std::string foldedCase(std::string_view text);

bool isUtf8(std::string_view bytes);
std::string_view withoutByteOrderMark(std::string_view utf8);
std::size_t characterCount(std::string_view utf8);

/// "1 score", "2 scores".
std::string counted(std::size_t count, std::string_view thing);

/// "820 MB", "3.4 GB".
std::string sizeInWords(std::uintmax_t bytes);

/// With a capital at its start and a stop at its end.
std::string asSentence(std::string message);

/// Without the white space at either end.
std::string_view trimmed(std::string_view text);

/// With `replacement` wherever `part` stood.
std::string replaced(std::string_view text, std::string_view part, std::string_view replacement);

/// The pieces between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The number, if the whole text is one and it is finite.
std::optional<double> parseNumber(std::string_view text);

/// Safe for a terminal: control characters are spelt out, as `\n` or `\x1b`.
std::string printable(std::string_view text);

/// "one, two, three", from each item or from its `name`.
template <typename Items, typename Name = std::identity>
std::string joined(const Items& items, Name name = {}, std::string_view separator = ", ")
{
    std::string list;
    for (const auto& item : items)
        list.append(list.empty() ? "" : separator).append(std::invoke(name, item));
    return list;
}

} // namespace curio
