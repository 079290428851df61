#include "app/store/score_book.h"

#include <algorithm>
#include <functional>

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

Ranks ScoreBook::allTime(const games::Board& board) const
{
    return rank(scores, board, [](const Score&) { return true; });
}

Ranks ScoreBook::ofToday(const games::Board& board) const
{
    return rank(scores, board, [this](const Score& score) { return score.day == today; });
}

bool ScoreBook::earnsPlace(const games::Board& board, int value) const
{
    // Whatever is among the best of all time is among today's best too.
    const std::vector<Score> best = ofToday(board).scores;
    return value > 0 && (best.size() < boardPlaces || board.beats(value, best.back().value));
}

} // namespace curio::store
