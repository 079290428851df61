// A board as text: a line of `name<TAB>score` for each score.
#pragma once

#include "app/store/score_book.h"
#include "common/form/problem.h"

#include <filesystem>

namespace curio::store {

std::string lineOf(const Score& score);

/// Lines that will not do are noted as problems.
std::vector<Score> readScoreFile(const std::filesystem::path& file, const games::Board& board,
                                 Problems& problems);

} // namespace curio::store
