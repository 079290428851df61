#include "common/form/suggestion.h"

#include "common/text/text.h"

#include <algorithm>
#include <numeric>

namespace curio {

namespace {

constexpr std::size_t maxQuotedBytes = 120;

/// Letters added, dropped, changed or swapped with their neighbour.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> twoAbove = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::optional<std::string> nearestWord(std::string_view typed, const std::vector<std::string>& candidates)
{
    const std::string word = lowerCase(typed);
    std::size_t fewest = std::clamp<std::size_t>(word.size() / 3, 1, 4) + 1;
    std::optional<std::string> nearest;
    for (const std::string& candidate : candidates) {
        if (candidate.size() + fewest <= word.size() || word.size() + fewest <= candidate.size())
            continue;
        if (const std::size_t typos = editDistance(word, lowerCase(candidate)); typos < fewest) {
            fewest = typos;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string suggestionFor(std::string_view typed, const std::vector<std::string>& candidates)
{
    if (const auto nearest = nearestWord(typed, candidates))
        return "did you mean " + inQuotes(*nearest) + "?";
    return "use one of: " + joined(candidates);
}

std::string inQuotes(std::string_view text)
{
    if (text.size() <= maxQuotedBytes)
        return '"' + std::string(text) + '"';
    std::size_t cut = maxQuotedBytes;
    while (cut > 0 && (text[cut] & 0xc0) == 0x80) // not in the middle of a UTF-8 character
        --cut;
    return '"' + std::string(text.substr(0, cut)) + "...\"";
}

} // namespace curio
