#pragma once

#include "common/form/node.h"
#include "content/source_text.h"

#include <optional>

namespace curio::authoring {

/// Adds to a map that its owner has edited. It only ever inserts, in the file's own encoding, line ends and
/// indents. Each insertion is a guess, kept only if the text then parses to the old values and the new ones.
class MapEditor {
public:
    /// Throws std::runtime_error, with the place and the cure, if the bytes cannot be parsed.
    MapEditor(std::string_view bytes, const std::string& fileName);

    const Node& root() const { return root_; }

    /// The value of one of the map's own keys, in any letter case. Null if the key is absent.
    const Node* find(std::string_view key) const;

    /// Whether a comment holds this file's name as a value, which is how owners leave one out.
    bool commentsOut(const std::string& file) const;

    /// Adds a key and its value. If the key is there already, adds the value's children to its own. Returns
    /// false, having changed nothing, if the map is written in some way that defeats this.
    bool add(const Node& entry);

    std::string bytes() const { return source_.encode(); }

private:
    struct Insertion {
        std::size_t at;
        std::string text;
    };
    using Guess = std::vector<Insertion>; ///< from the last place to the first

    std::vector<Guess> guessesFor(const Node& parent, const Node& addition) const;
    Guess asLines(const Node& parent, const Node& addition) const;
    bool adopt(const Guess& guess, const Node& expected);
    void indexLines();

    std::size_t offsetOf(Place place) const;
    std::string_view line(int number) const;
    /// The first line after those of a top-level value.
    int lineAfter(const Node& value) const;

    content::SourceText source_;
    Node root_;
    std::vector<std::size_t> lineStarts_; ///< and last, the text's length
    std::string lineEnd_;
    std::string foldedComments_;
};

} // namespace curio::authoring
