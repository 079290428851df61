#include "common/form/problem.h"

#include <algorithm>

namespace curio {

std::string Problem::describe() const
{
    const std::string where =
        place.line > 0 ? ":" + std::to_string(place.line) + ":" + std::to_string(place.column) : "";
    return file + where + (file.empty() ? "" : ": ") + (level == Level::Warning ? "warning: " : "") + message;
}

bool anyError(const Problems& problems)
{
    return std::ranges::find(problems, Problem::Level::Error, &Problem::level) != problems.end();
}

} // namespace curio
