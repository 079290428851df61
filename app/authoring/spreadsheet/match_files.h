#pragma once

#include "app/authoring/generate/grouping.h"
#include "app/authoring/spreadsheet/read_sheet.h"

namespace curio::authoring {

/// Each row's files: those that it names, and then those that are named after it. Warns of a name that is no
/// file's.
std::vector<std::vector<ItemFile>> matchFiles(const std::vector<SheetRow>& rows,
                                              const std::vector<std::filesystem::path>& files, Form& form);

} // namespace curio::authoring
