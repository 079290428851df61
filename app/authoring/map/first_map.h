#pragma once

#include "common/form/node.h"

namespace curio::authoring {

/// What a map is to gain, as the nodes that it will hold.
struct MapEntries {
    std::vector<Node> intro; ///< none or one, like `unknown`
    std::vector<Node> idle;
    std::vector<Node> unknown;
    std::vector<Node> items;
    std::vector<Node> gameCards;
    std::vector<Node> staffCards;
};

/// The text of a new map, with comments for an owner who has never seen one.
std::string firstMap(const std::string& title, const MapEntries& entries);

} // namespace curio::authoring
