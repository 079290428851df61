#include "app/store/tables.h"

#include "activities/catalogue.h"
#include "common/files/file_bytes.h"
#include "common/text/csv.h"
#include "common/text/encoding.h"
#include "common/text/text.h"
#include "games/catalogue.h"

#include <fmt/format.h>

#include <algorithm>

namespace curio::store {

namespace fs = std::filesystem;

namespace {

bool startsLikeFormula(std::string_view text)
{
    return !trimmed(text).empty() &&
           std::string_view("=+-@").find(trimmed(text).front()) != std::string_view::npos;
}

/// Passes on each row after the headings, with csvCell() undone. One that `read` refuses is a warning.
void readTable(const fs::path& file, std::size_t columns, Problems& problems,
               const std::function<bool(const CsvRow&)>& read)
try {
    constexpr int maxMegabytes = 100;
    std::vector<CsvRow> rows = parseCsv(decodeText(readBytes(file, maxMegabytes)).utf8, ',');
    for (std::size_t index = 1; index < rows.size(); ++index) {
        for (std::string& cell : rows[index])
            if (cell.starts_with('\'') && startsLikeFormula(cell.substr(1)))
                cell.erase(0, 1);
        if (!rows[index].empty() && (rows[index].size() < columns || !read(rows[index])))
            problems.push_back({Problem::Level::Warning,
                                file.filename(),
                                {static_cast<int>(index) + 1, 1},
                                "this row is not as the box wrote it, so it was not restored"});
    }
} catch (const std::invalid_argument& refusal) {
    problems.push_back({Problem::Level::Warning, file.filename(), {}, refusal.what()});
}

std::optional<int> wholeNumberIn(std::string_view text)
{
    const auto number = parseNumber(text);
    return number && *number >= 0 && *number < 1e9 ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

Contents readTables(const fs::path& folder, Problems& problems)
{
    const std::vector<games::GameKind> games = games::catalogue();
    Contents contents{.shows = {{}}};
    readTable(folder / "scores.csv", 5, problems, [&](const CsvRow& row) {
        const auto game = std::ranges::find(games, row[0], &games::GameKind::name);
        const auto value = wholeNumberIn(row[3]);
        const bool isKnown = game != games.end() || std::ranges::count(activities::catalogue(), row[0],
                                                                       &activities::ActivityKind::name) > 0;
        const auto ranking =
            game == games.end() ? games::Board::Ranking::MostPoints : game->defaultBoard.ranking;
        if (isKnown && value)
            contents.scores.push_back({{row[0], row[1], ranking}, row[2], *value, row[4]});
        return isKnown && value;
    });
    readTable(folder / "counts.csv", 6, problems, [&](const CsvRow& row) {
        const auto started = wholeNumberIn(row[4]);
        const auto finished = wholeNumberIn(row[5]);
        if (started && finished)
            contents.shows.front().counts.push_back({row[0], row[1], row[2], *started, *finished});
        return started && finished;
    });
    return contents;
}

} // namespace

std::string csvCell(std::string_view text)
{
    return (startsLikeFormula(text) ? "\"'" : "\"") + replaced(printable(text), "\"", "\"\"") + '"';
}

std::string scoresCsv(const std::vector<Score>& scores)
{
    std::string csv = "game,board,name,score,day\r\n";
    for (const Score& score : scores)
        csv += fmt::format("{},{},{},{},{}\r\n", csvCell(score.board.game), csvCell(score.board.name),
                           csvCell(score.name), score.value, csvCell(score.day));
    return csv;
}

Contents readBackup(const fs::path& stateFolder, const fs::path& tablesFolder, Problems& problems)
try {
    const fs::path file = Store::fileIn(stateFolder);
    return is_regular_file(symlink_status(file)) ? Store::copyOf(file).contents({})
                                                 : readTables(tablesFolder, problems);
} catch (const std::runtime_error& failure) {
    problems.push_back({Problem::Level::Warning,
                        "curio.db",
                        {},
                        std::string("the calibration was not restored: ") + failure.what()});
    return readTables(tablesFolder, problems);
}

} // namespace curio::store
