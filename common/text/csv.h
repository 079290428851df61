#pragma once

#include <string>
#include <vector>

namespace curio {

using CsvRow = std::vector<std::string>;

/// RFC 4180, leniently. A blank line gives an empty row.
std::vector<CsvRow> parseCsv(std::string_view text, char separator);

} // namespace curio
