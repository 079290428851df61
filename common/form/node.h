#pragma once

#include <string>
#include <vector>

namespace curio {

/// A spot in a text file, counted from 1. Line 0 means the file as a whole.
struct Place {
    int line = 0;
    int column = 0;
};

/// A value that an owner typed into a YAML file, and where. Scalars stay text, exactly as written.
struct Node {
    enum class Kind { Blank, Text, List, Map };

    Kind kind = Kind::Blank;
    Place place;
    std::string text;
    std::vector<Node> children; ///< a list's items or a map's values, in order, repeated keys too

    std::string key; ///< the key this value stands under; for a list's item, the list's key
    Place keyPlace;

    std::string cutOff{};  ///< the rest of the line, if it seems meant as text but YAML took it for a comment
    std::string comment{}; ///< to write above the key, if it is new to its file
    std::string formerKey{}; ///< under which its file has it, if it is to be renamed there
};

} // namespace curio
