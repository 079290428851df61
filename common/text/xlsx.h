#pragma once

#include "common/text/csv.h"

namespace curio {

/// The rows of each worksheet, with numbers as their cells show them: 007, 1987.10. Throws
/// std::invalid_argument, with the cause and cure.
std::vector<std::vector<CsvRow>> parseXlsx(std::string_view bytes);

} // namespace curio
