#include "common/form/problem.h"

#include <algorithm>
#include <set>

namespace curio {

std::string Problem::describe() const
{
    const std::string where =
        place.line > 0 ? ":" + std::to_string(place.line) + ":" + std::to_string(place.column) : "";
    return file + where + (file.empty() ? "" : ": ") + (level == Level::Warning ? "warning: " : "") + message;
}

std::string Problem::identity() const
{
    constexpr std::string_view before = "line ";
    std::string text = message;
    for (auto at = text.find(before); at != std::string::npos; at = text.find(before, at)) {
        at += before.size();
        text.erase(at, text.find_first_not_of("0123456789", at) - at);
    }
    return text;
}

void sortAndDeduplicate(Problems& problems)
{
    std::set<std::string> said;
    std::erase_if(problems, [&](const Problem& problem) { return !said.insert(problem.describe()).second; });
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) {
        return std::pair(problem.place.line == 0, problem.place.line);
    });
}

bool anyError(const Problems& problems)
{
    return std::ranges::find(problems, Problem::Level::Error, &Problem::level) != problems.end();
}

} // namespace curio
