// The counts of plays and games, as text for people, programs and spreadsheets. Where the counts are of
// several shows, `withShow` has each row name its own.
#pragma once

#include "app/store/store.h"

namespace curio::store {

/// Day by day, then the totals.
std::string statsTable(const std::vector<Count>& counts, bool withShow);

std::string statsJson(const std::vector<Count>& counts, bool withShow);

/// RFC 4180. Text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string statsCsv(const std::vector<Count>& counts, bool withShow);

} // namespace curio::store
