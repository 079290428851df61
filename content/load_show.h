#pragma once

#include "common/form/problem.h"
#include "content/model/show.h"

namespace curio::content {

/// The newest `version:` of the map that this program reads.
constexpr int mapVersion = 1;

/// The map of a show that is given as its folder or as its YAML file.
std::filesystem::path mapFileOf(const std::filesystem::path& show);

bool holdsMap(const std::filesystem::path& folder);

/// Bad entries are left out and noted as problems. Nothing only if the map cannot be read or parsed at all.
std::optional<Show> loadShow(const std::filesystem::path& show, const Vocabulary& vocabulary,
                             Problems& problems);

} // namespace curio::content
