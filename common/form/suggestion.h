#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace curio {

/// The candidate that `typed` is likeliest a slip for, if any is close.
std::optional<std::string> nearestWord(std::string_view typed, const std::vector<std::string>& candidates);

/// The cure for a word that is not a candidate: `did you mean "x"?`, or else `use one of: x, y`.
std::string suggestionFor(std::string_view typed, const std::vector<std::string>& candidates);

/// In double quotes, and cut short if it is too long for a message.
std::string inQuotes(std::string_view text);

} // namespace curio
