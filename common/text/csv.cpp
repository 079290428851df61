#include "common/text/csv.h"

#include "common/handle.h"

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
    csv_init(&state, 0);
    const Handle<csv_parser, csv_free> parser(&state);
    csv_set_delim(parser.get(), separator);
    csv_parse(parser.get(), text.data(), text.size(), onCell, onRowEnd, &rows);
    csv_fini(parser.get(), onCell, onRowEnd, &rows);
    rows.pop_back();
    return rows;
}

} // namespace curio
