// The codes on staff cards are secrets: a card or a stick that carries one belongs to the box's owner.
#pragma once

#include "common/form/problem.h"

#include <optional>

namespace curio::content {

/// 70 bits from the system's own randomness.
std::string newStaffCode();

/// Whether a stranger might hit on it, as with STATUS or STAFF-2024. Such a code proves nothing.
bool isGuessable(std::string_view code);

/// Every code of the form that newStaffCode() gives, wherever it stands in the text.
std::vector<std::string> generatedCodesIn(std::string_view text);

/// Takes the secret codes of a map's staff cards out of messages that may be logged or shown.
void hideStaffCodes(Problems& problems, const Node& map);

} // namespace curio::content
