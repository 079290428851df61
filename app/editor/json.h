#pragma once

#include "common/form/problem.h"

#include <nlohmann/json.hpp>

namespace curio::editor {

using Json = nlohmann::json;

/// A file's name need not be UTF-8.
inline std::string dumped(const Json& json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

inline Json jsonOf(const Problems& problems)
{
    Json list = Json::array();
    for (const Problem& problem : problems)
        list.push_back({{"error", problem.level == Problem::Level::Error},
                        {"file", std::filesystem::path(problem.file).filename()},
                        {"line", problem.place.line},
                        {"message", problem.message}});
    return list;
}

} // namespace curio::editor
