#pragma once

#include "common/form/node.h"
#include "common/text/encoding.h"

namespace curio::content {

/// Changes a YAML file that its owner has typed. All that the change does not concern stays byte for byte,
/// and new text follows the file's own encoding, line ends and indents.
class YamlEditor {
public:
    /// Throws std::runtime_error, with the place and the cure, if the bytes cannot be parsed.
    YamlEditor(std::string_view bytes, const std::string& fileName);

    const Node& root() const { return root_; }
    const std::string& text() const { return source_.utf8; }
    std::string bytes() const { return source_.encode(); }

    /// Makes the file hold these values. The edit is kept only if the text then parses to them; otherwise,
    /// as with some uses of anchors, nothing changes and this returns false.
    bool edit(const Node& wanted);

    /// The same, but where the edit fails the file is written afresh, without its comments.
    bool editOrRewrite(const Node& wanted);

private:
    DecodedText source_;
    Node root_;
};

/// The order of a map's keys does not count, and neither does the kind of an empty value.
bool sameValues(const Node& a, const Node& b);

} // namespace curio::content
