#pragma once

#include "common/form/node.h"

#include <filesystem>
#include <set>

namespace curio::editor {

/// Which codes have had their cards printed, so that the rest can be offered as new.
class PrintedCards {
public:
    /// With no record in the folder yet, the cards of `map` count as printed.
    PrintedCards(const std::filesystem::path& folder, const Node& map);

    bool contains(const std::string& code) const;
    void add(const std::vector<std::string>& codes);

private:
    std::filesystem::path file_;
    std::set<std::string, std::less<>> digests_;
};

} // namespace curio::editor
