#include "app/store/score_book.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <iomanip>
#include <sstream>

namespace curio::store {

namespace {

Ranks rank(const std::vector<Score>& scores, const games::Board& board, const auto& counts)
{
    std::vector<const Score*> best;
    for (const Score& score : scores)
        if (score.board == board && counts(score))
            best.push_back(&score);
    std::ranges::stable_sort(best, std::bind_front(&games::Board::beats, &board), &Score::value);
    best.resize(std::min(best.size(), boardPlaces));

    Ranks ranks;
    for (const Score* score : best) {
        if (score == &scores.back())
            ranks.newest = ranks.scores.size();
        ranks.scores.push_back(*score);
    }
    return ranks;
}

} // namespace

WeekSoFar::WeekSoFar(const std::string& today) : monday_(today), today_(today)
{
    using namespace std::chrono;
    std::tm parts{};
    if (!(std::istringstream(today) >> std::get_time(&parts, "%Y-%m-%d")))
        return;
    const sys_days date = year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
    const year_month_day monday = date - (weekday(date) - Monday);
    monday_ = fmt::format("{:04}-{:02}-{:02}", static_cast<int>(monday.year()),
                          static_cast<unsigned>(monday.month()), static_cast<unsigned>(monday.day()));
}

Ranks ScoreBook::allTime(const games::Board& board) const
{
    return rank(scores, board, [](const Score&) { return true; });
}

Ranks ScoreBook::ofThisWeek(const games::Board& board) const
{
    return rank(scores, board,
                [week = WeekSoFar(today)](const Score& score) { return week.contains(score.day); });
}

Ranks ScoreBook::ofToday(const games::Board& board) const
{
    return rank(scores, board, [this](const Score& score) { return score.day == today; });
}

bool ScoreBook::earnsPlace(const games::Board& board, int value) const
{
    // Whatever is among the best of the week or of all time is among today's best too.
    const std::vector<Score> best = ofToday(board).scores;
    return value > 0 && (best.size() < boardPlaces || board.beats(value, best.back().value));
}

} // namespace curio::store
