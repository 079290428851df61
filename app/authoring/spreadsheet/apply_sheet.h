#pragma once

#include "app/authoring/spreadsheet/read_sheet.h"
#include "content/map_tree.h"

namespace curio::authoring {

/// Gives each row an entry, or updates the one that it has, which keeps its code. `newFiles` are those that
/// the map lacks, and the ones that no row took are returned. Warns of each row and file that found no
/// partner.
///
/// The map keeps a tag for each cell that it has taken in. Unless `again`, only cells that have changed
/// count, so that what the owner has since changed in the map stays.
std::vector<std::filesystem::path> applySpreadsheet(Node& map, const Spreadsheet& sheet, bool again,
                                                    const std::vector<std::filesystem::path>& newFiles,
                                                    content::FileFinder& finder, Problems& problems);

} // namespace curio::authoring
