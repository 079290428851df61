#include "app/authoring/stats_text.h"

#include "common/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace curio::authoring {

namespace {

const char* kindOf(const store::Count& count)
{
    return count.kind == store::Count::Kind::Item ? "item" : "game";
}

/// The name comes last, since no padding lines up every script.
std::string tableLine(const StatsRow& row)
{
    const store::Count& count = row.count;
    return fmt::format("{:<10}  {:>6}  {:>9}  {}  {}{}\n", printable(count.day), count.started,
                       count.finished, kindOf(count), printable(count.name),
                       row.label.empty() ? "" : " (" + printable(row.label) + ")");
}

} // namespace

std::vector<StatsRow> statsOf(const std::vector<store::Count>& counts, const content::Show& show)
{
    std::map<std::string, std::string> labels;
    for (const content::Item& item : show.items)
        labels[item.code] = item.label;
    std::vector<StatsRow> rows;
    rows.reserve(counts.size());
    for (const store::Count& count : counts)
        rows.push_back({count, count.kind == store::Count::Kind::Item ? labels[count.name] : ""});
    return rows;
}

std::string statsTable(const std::vector<StatsRow>& rows)
{
    if (rows.empty())
        return "Nothing has been played yet.\n";
    std::string table = "day          plays  completed  what\n";
    std::map<std::pair<store::Count::Kind, std::string>, StatsRow> totals;
    for (const StatsRow& row : rows) {
        table += tableLine(row);
        const StatsRow none{{"in all", row.count.kind, row.count.name}, row.label};
        store::Count& total = totals.try_emplace({row.count.kind, row.count.name}, none).first->second.count;
        total.started += row.count.started;
        total.finished += row.count.finished;
    }
    if (rows.front().count.day == rows.back().count.day)
        return table;
    table += '\n';
    for (const auto& [name, total] : totals)
        table += tableLine(total);
    return table;
}

std::string statsJson(const std::vector<StatsRow>& rows)
{
    auto json = nlohmann::ordered_json::array();
    for (const auto& [count, label] : rows)
        json.push_back({{"day", count.day},
                        {"kind", kindOf(count)},
                        {"name", count.name},
                        {"label", label},
                        {"plays", count.started},
                        {"completions", count.finished}});
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

std::string csvCell(std::string_view text)
{
    const std::string_view bare = trimmed(text);
    const bool formula =
        !bare.empty() && std::string_view("=+-@").find(bare.front()) != std::string_view::npos;
    std::string cell = formula ? "\"'" : "\"";
    for (const char letter : text)
        cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

std::string statsCsv(const std::vector<StatsRow>& rows)
{
    std::string csv = "day,kind,name,label,plays,completions\r\n";
    for (const auto& [count, label] : rows)
        csv += fmt::format("{},{},{},{},{},{}\r\n", count.day, kindOf(count), csvCell(count.name),
                           csvCell(label), count.started, count.finished);
    return csv;
}

} // namespace curio::authoring
