#include "app/store/score_text.h"

#include "common/files/file_bytes.h"
#include "common/form/form.h"
#include "common/form/suggestion.h"
#include "common/text/encoding.h"
#include "common/text/text.h"

#include <cmath>

namespace curio::store {

namespace {

constexpr int maxScoreMegabytes = 2;
constexpr std::size_t longestName = 40; // bytes
constexpr int highestScore = 999'999'999;

std::optional<int> readValue(const Node& cell, const games::Board& board, Form& form)
{
    if (board.ranking == games::Board::Ranking::MostPoints)
        return form.wholeNumber(cell, 0, highestScore);
    const auto time = form.time(cell);
    return time ? std::optional(static_cast<int>(std::lround(Milliseconds(*time).count()))) : std::nullopt;
}

} // namespace

std::string lineOf(const Score& score)
{
    return printable(score.name) + "\t" + score.board.format(score.value) + "\n";
}

std::vector<Score> readScoreFile(const std::filesystem::path& file, const games::Board& board,
                                 Problems& problems)
{
    Form form(file.string(), problems);
    std::string text;
    try {
        text = decodeText(readBytes(file, maxScoreMegabytes)).utf8;
    } catch (const std::invalid_argument& refusal) {
        form.error({}, refusal.what());
    }
    std::vector<Score> scores;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        const Place place{++number, 1};
        if (!isUtf8(line)) {
            form.error(place, "this is not UTF-8 text; open the file and save it as UTF-8");
            break;
        }
        const std::size_t tab = line.find('\t');
        const std::string name(trimmed(line.substr(0, tab)));
        const std::string value(tab == std::string_view::npos ? "" : trimmed(line.substr(tab)));
        if (trimmed(line).empty() || (scores.empty() && lowerCase(value) == "score"))
            continue;
        if (value.empty())
            form.error(place, inQuotes(name) + " has no score; write a name, a tab and a score");
        else if (name.size() > longestName || printable(name) != name)
            form.error(place, inQuotes(name) + " cannot be a name; use a few letters");
        else if (const auto read =
                     readValue({Node::Kind::Text, {number, static_cast<int>(tab) + 2}, value, {}, "score"},
                               board, form))
            scores.push_back({board, name, *read});
    }
    return scores;
}

} // namespace curio::store
