// An owner's spreadsheet of objects, as its headings explain it.
#pragma once

#include "content/files/listing.h"

#include <optional>

namespace curio::authoring {

struct SheetRow {
    /// A language, or "" where the heading names none, and a cell that is not blank. In the columns' order.
    using Cells = std::vector<std::pair<std::string, std::string>>;

    int number = 0;
    std::string code;
    Cells label{};
    Cells about{};
    Cells credit{};
    Cells files{};
    Cells covers{};
    Cells barcodes{}; ///< with "isbn" in place of the language, where the heading says so
};

struct Spreadsheet {
    std::string name;
    std::string tag;                    ///< differs when its rows do
    std::vector<std::string> languages; ///< none unless a heading names one
    std::vector<SheetRow> rows;
    Problems remarks{}; ///< on its headings
};

/// Excel writes a long number as 9.78E+12, unless its column is text, and the last digits are then lost.
bool isRounded(const std::string& cell);

bool isSpreadsheet(const std::filesystem::path& name);

/// CSV or XLSX. Nothing, with a problem of this level, if it will not do.
std::optional<Spreadsheet> readSpreadsheet(const std::filesystem::path& file, Problem::Level level,
                                           Problems& problems);

/// The folder's only one. Warns of any that it cannot use.
std::optional<Spreadsheet> spreadsheetIn(const content::Listing& listing, Problems& problems);

} // namespace curio::authoring
