#include "common/text/csv.h"

#include "common/handle.h"
#include "common/text/text.h"

#include <csv.h>

namespace curio {

std::vector<CsvRow> parseCsv(std::string_view text, char separator)
{
    using Rows = std::vector<CsvRow>;
    const auto onCell = [](void* cell, std::size_t size, void* rows) {
        static_cast<Rows*>(rows)->back().push_back(size > 0 ? std::string(static_cast<char*>(cell), size)
                                                            : "");
    };
    const auto onRowEnd = [](int, void* rows) { static_cast<Rows*>(rows)->emplace_back(); };
    Rows rows(1);
    csv_parser state{};
    csv_init(&state, CSV_REPALL_NL);
    const Handle<csv_parser, csv_free> parser(&state);
    csv_set_delim(parser.get(), separator);
    const std::string lines = replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
    csv_parse(parser.get(), lines.data(), lines.size(), onCell, onRowEnd, &rows);
    csv_fini(parser.get(), onCell, onRowEnd, &rows);
    rows.pop_back();
    return rows;
}

} // namespace curio
