// The counts of plays and games, as text for people, programs and spreadsheets.
#pragma once

#include "app/store/store.h"
#include "content/show.h"

namespace curio::authoring {

struct StatsRow {
    store::Count count;
    std::string label; ///< empty if the show has none for it
};

/// Takes labels from the show, which may be an empty one.
std::vector<StatsRow> statsOf(const std::vector<store::Count>& counts, const content::Show& show);

/// Day by day, then the totals.
std::string statsTable(const std::vector<StatsRow>& rows);
std::string statsJson(const std::vector<StatsRow>& rows);
/// RFC 4180. Text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string statsCsv(const std::vector<StatsRow>& rows);

/// Quoted, and kept from being taken for a formula by a spreadsheet.
std::string csvCell(std::string_view text);

} // namespace curio::authoring
