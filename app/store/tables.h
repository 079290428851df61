// Scores and counts as an export holds them.
#pragma once

#include "app/store/store.h"
#include "common/form/problem.h"

namespace curio::store {

/// Without it at the start of a CSV file, Excel garbles accents.
constexpr std::string_view excelMark = "\ufeff";

/// Quoted, with control characters spelt out, and kept from being taken for a formula by a spreadsheet.
std::string csvCell(std::string_view text);

std::string scoresCsv(const std::vector<Score>& scores);

/// From the database in `stateFolder`. An export of format 1 has none, and is read from the scores.csv and
/// counts.csv in `tablesFolder`. What cannot be read is a warning.
Contents readBackup(const std::filesystem::path& stateFolder, const std::filesystem::path& tablesFolder,
                    Problems& problems);

} // namespace curio::store
