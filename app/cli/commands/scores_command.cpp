#include "app/cli/commands.h"
#include "app/runtime/paths.h"
#include "app/store/score_text.h"
#include "app/store/store.h"
#include "common/files/disk.h"
#include "common/files/file_bytes.h"
#include "common/text/text.h"
#include "games/catalogue.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

namespace curio::cli {

namespace {

using store::SavedScore;

std::vector<SavedScore> chosenScores(const ScoresOptions& options)
{
    const auto folder = runtime::stateFolder(options.stateFolder);
    if (!exists(store::Store::fileIn(folder))) // looking makes no file
        return {};
    std::vector<SavedScore> scores = store::Store(folder).scores();
    const std::string today = WallClock::now().date();
    std::erase_if(scores, [&, week = store::WeekSoFar(today)](const SavedScore& saved) {
        const store::Score& score = saved.score;
        return (!options.game.empty() && score.board.game != options.game) ||
               (!options.board.empty() && foldedCase(score.board.name) != foldedCase(options.board)) ||
               (options.today && score.day != today) || (options.week && !week.contains(score.day));
    });
    return scores;
}

/// The text has no column for the board, so it is for one board at a time.
games::Board chosenBoard(const ScoresOptions& options)
{
    const std::vector<games::GameKind> kinds = games::catalogue();
    const auto kind =
        options.game.empty() ? kinds.begin() : std::ranges::find(kinds, options.game, &games::GameKind::name);
    games::Board board = kind == kinds.end() ? games::Board{options.game} : kind->defaultBoard;
    const std::vector<SavedScore> kept = chosenScores({options.stateFolder, board.game, options.board});
    const auto isUsual = [&](const SavedScore& saved) { return saved.score.board == board; };
    if (kind != kinds.end() &&
        kind->phrases.byKey.contains(lowerCase(options.board))) // one of the game's own
        board.name = lowerCase(options.board);
    else if (!options.board.empty())
        board.name = kept.empty() ? options.board : kept.front().score.board.name;
    else if (!kept.empty() && std::ranges::none_of(kept, isUsual))
        board = kept.front().score.board; // the kiosk is set to another one
    return board;
}

ExitStatus removeAll(const std::vector<SavedScore>& scores, const ScoresOptions& options)
{
    std::vector<store::ScoreId> ids(scores.size());
    std::ranges::transform(scores, ids.begin(), &SavedScore::id);
    if (!ids.empty())
        store::Store(runtime::stateFolder(options.stateFolder)).remove(ids);
    fmt::print("Removed {}.{}\n", counted(ids.size(), "score"),
               ids.empty() ? "" : " To go back: curio scores undo");
    return ExitStatus::Fine;
}

void printScoresJson(const std::vector<SavedScore>& scores)
{
    auto json = nlohmann::ordered_json::array();
    for (const auto& [id, score] : scores)
        json.push_back({{"id", id},
                        {"game", score.board.game},
                        {"board", score.board.name},
                        {"name", score.name},
                        {"score", score.value},
                        {"unit", score.board.ranking == games::Board::Ranking::LeastTime ? "ms" : "points"},
                        {"day", score.day}});
    fmt::print("{}\n", json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

} // namespace

ExitStatus listScores(const ScoresOptions& options)
{
    const std::vector<SavedScore> scores = chosenScores(options);
    if (options.json) {
        printScoresJson(scores);
        return ExitStatus::Fine;
    }
    const games::Board* board = nullptr;
    int place = 0;
    for (const auto& [id, score] : scores) {
        if (!board || *board != score.board) {
            fmt::print("{}{}, {}\nplace  name       score  day            id\n", board ? "\n" : "",
                       printable(score.board.game), printable(score.board.name));
            board = &score.board;
            place = 0;
        }
        fmt::print("{:>5}  {:<7} {:>8}  {:<10} {:>6}\n", ++place,
                   score.name.empty() ? "-" : printable(score.name), board->format(score.value),
                   printable(score.day), id);
    }
    if (scores.empty())
        fmt::print("No scores.\n");
    return ExitStatus::Fine;
}

ExitStatus removeScores(const ScoresOptions& options)
{
    std::vector<SavedScore> scores = chosenScores(options);
    std::erase_if(scores, [&](const SavedScore& saved) {
        return std::ranges::count(options.ids, saved.id) == 0 &&
               std::ranges::count(options.names, foldedCase(saved.score.name), foldedCase) == 0;
    });
    if (scores.empty())
        throw std::runtime_error("no score has that name or id; \"curio scores\" lists them");
    return removeAll(scores, options);
}

ExitStatus clearScores(const ScoresOptions& options)
{
    return removeAll(chosenScores(options), options);
}

ExitStatus undoScoreRemoval(const ScoresOptions& options)
{
    const auto folder = runtime::stateFolder(options.stateFolder);
    const int count = exists(store::Store::fileIn(folder)) ? store::Store(folder).undoRemoval() : 0;
    if (count == 0)
        throw std::runtime_error("no score has been removed");
    fmt::print("Brought back {}.\n", counted(count, "score"));
    return ExitStatus::Fine;
}

ExitStatus exportScores(const ScoresOptions& options)
{
    const games::Board board = chosenBoard(options);
    std::string text;
    std::size_t others = 0;
    for (const SavedScore& saved : chosenScores(options))
        if (saved.score.board == board)
            text += store::lineOf(saved.score);
        else
            ++others;
    if (others > 0)
        fmt::print(stderr, "This is {}, {}. To export the {} on other boards, use --game and --board.\n",
                   board.game, printable(board.name), counted(others, "score"));

    if (options.file.empty() || options.file == "-") {
        fmt::print("{}", text);
        return ExitStatus::Fine;
    }
    // An earlier export is replaced only by one that holds all of it.
    const std::vector<std::string_view> lines = split(text, '\n');
    requireReplaceable(options.file, [kept = std::set(lines.begin(), lines.end())](std::string_view old) {
        return std::ranges::all_of(split(old, '\n'),
                                   [&](std::string_view line) { return kept.contains(line); });
    });
    if (is_other(options.file)) // such as /dev/stdout
        Descriptor(options.file, O_WRONLY).write(text);
    else
        writeBytes(options.file, text);
    return ExitStatus::Fine;
}

ExitStatus importScores(const ScoresOptions& options)
{
    const games::Board board = chosenBoard(options);
    Problems problems;
    std::vector<store::Score> scores = store::readScoreFile(options.file, board, problems);
    for (const Problem& problem : problems)
        fmt::print(stderr, "{}\n", printable(problem.describe()));
    if (anyError(problems))
        throw std::runtime_error("nothing was imported");

    // Each score that is already there stands for one line, so importing a file twice changes nothing.
    std::map<std::pair<std::string, int>, int> kept;
    for (const SavedScore& saved : chosenScores({options.stateFolder, board.game, board.name}))
        ++kept[{saved.score.name, saved.score.value}];
    const std::size_t known = std::erase_if(
        scores, [&](const store::Score& score) { return kept[{score.name, score.value}]-- > 0; });
    store::Store(runtime::stateFolder(options.stateFolder)).add(scores);
    fmt::print("Added {} to {}, {}{}.\n", counted(scores.size(), "score"), board.game, printable(board.name),
               known > 0 ? fmt::format("; it already had the other {}", known) : "");
    return ExitStatus::Fine;
}

} // namespace curio::cli
