#pragma once

#include "app/sticks/import.h"

namespace curio::sticks {

/// One line on how it went.
std::string verdictOn(const Imported& result);

/// The whole story, in plain words.
std::string reportOn(const Imported& result);

/// Puts the made map, the cards and the report into the folder that was imported, as new files, and notes in
/// the result which it could.
void writeBack(const ImportOptions& options, Imported& result);

} // namespace curio::sticks
