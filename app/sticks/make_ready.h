#pragma once

#include "app/sticks/import.h"

namespace curio::sticks {

/// Turns the copy of a stick's folder into a show that is known to play: makes a map if it has none, converts
/// what would play badly, checks every file and draws the cards. What is wrong goes into the result's
/// problems.
void makeReady(const std::filesystem::path& copy, const ImportOptions& options, Imported& result);

} // namespace curio::sticks
