#include "app/store/stats_text.h"

#include "app/store/tables.h"
#include "common/text/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace curio::store {

namespace {

/// The name comes last, since no padding lines up every script.
std::string tableLine(const Count& count, bool withShow)
{
    return fmt::format("{:<10}  {:>6}  {:>9}  {}  {}{}{}\n", printable(count.day), count.started,
                       count.finished, printable(count.kind), printable(count.name),
                       count.label.empty() ? "" : " (" + printable(count.label) + ")",
                       withShow && !count.show.empty() ? ", in " + printable(count.show) : "");
}

} // namespace

std::string statsTable(const std::vector<Count>& counts, bool withShow)
{
    if (counts.empty())
        return "Nothing has been played yet.\n";
    std::string table = "day          plays  completed  what\n";
    std::map<std::tuple<ShowId, bool, std::string, std::string>, Count> totals;
    for (const Count& count : counts) {
        table += tableLine(count, withShow);
        Count& total = totals[{withShow ? count.showId : 0, count.kind != itemKind, count.kind, count.name}];
        total = {"in all",
                 count.kind,
                 count.name,
                 total.started + count.started,
                 total.finished + count.finished,
                 count.label,
                 count.show};
    }
    if (counts.front().day == counts.back().day)
        return table;
    table += '\n';
    for (const auto& [name, total] : totals)
        table += tableLine(total, withShow);
    return table;
}

std::string statsJson(const std::vector<Count>& counts, bool withShow)
{
    auto json = nlohmann::ordered_json::array();
    for (const Count& count : counts) {
        json.push_back({{"day", count.day},
                        {"kind", printable(count.kind)},
                        {"name", count.name},
                        {"label", count.label},
                        {"plays", count.started},
                        {"completions", count.finished}});
        if (withShow)
            json.back()["show"] = count.show;
    }
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

std::string statsCsv(const std::vector<Count>& counts, bool withShow)
{
    std::string csv = fmt::format("day,kind,name,label,plays,completions{}\r\n", withShow ? ",show" : "");
    for (const Count& count : counts)
        csv += fmt::format("{},{},{},{},{},{}{}\r\n", printable(count.day), printable(count.kind),
                           csvCell(count.name), csvCell(count.label), count.started, count.finished,
                           withShow ? "," + csvCell(count.show) : "");
    return csv;
}

} // namespace curio::store
