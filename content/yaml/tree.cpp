// Built from yaml-cpp's parser events rather than its own tree, which cannot stop at a limit while aliases
// multiply.
#include "content/yaml/tree.h"

#include "common/handle.h"
#include "common/text/text.h"
#include "content/yaml/file.h"

#include <glib.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <sstream>
#include <utility>

namespace curio::content {

namespace {

/// What yaml-cpp calls a value that has no quotes round it.
constexpr std::string_view plainTag = "?";

/// Word processors and TextEdit curl the quotes that people type round a value.
std::string withoutCurlyQuotes(const std::string& plain)
{
    constexpr std::size_t markBytes = 3;
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> pairs{
        {{"“", "”"}, {"‘", "’"}, {"„", "“"}, {"„", "”"}, {"”", "”"}, {"‚", "‘"}}};
    for (const auto& [opening, closing] : pairs)
        if (plain.size() >= 2 * markBytes && plain.starts_with(opening) && plain.ends_with(closing) &&
            plain.find(opening, markBytes) >= plain.size() - markBytes)
            return plain.substr(markBytes, plain.size() - 2 * markBytes);
    return plain;
}

/// `Room #3` is meant whole, and so is `“Room #B”`. What else follows a value is an honest comment.
std::string cutOffAfter(std::string_view plain, std::string_view source)
{
    constexpr std::size_t longest = 200;
    if (!source.starts_with(plain))
        return {};
    std::string_view rest = source.substr(plain.size(), longest);
    rest = rest.substr(0, rest.find_first_of("\r\n"));
    const bool meant = rest.size() > 2 && rest.starts_with(" #") &&
                       (g_ascii_isdigit(rest[2]) || (plain.starts_with("“") && !plain.ends_with("”")));
    return meant && isUtf8(rest) ? std::string(rest) : "";
}

/// Replaces each `<<` entry with those entries of its maps that this map does not give itself.
void spellOutMerges(Node& map)
{
    const auto merges = std::stable_partition(map.children.begin(), map.children.end(),
                                              [](const Node& entry) { return entry.key != "<<"; });
    const std::vector<Node> sources(merges, map.children.end());
    if (sources.empty())
        return;
    map.children.erase(merges, map.children.end());
    std::set<std::string> given;
    for (const Node& entry : map.children)
        given.insert(entry.key);
    for (const Node& source : sources)
        for (const Node& merged : Form::oneOrMany(source))
            for (const Node& entry : merged.children)
                if (given.insert(entry.key).second)
                    map.children.push_back(entry);
}

class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(std::string_view source, Form& form) : source_(source), form_(form)
    {
        for (std::size_t i = 0; i < source.size(); ++i)
            if (characterCount(source.substr(i, 1)) == 0)
                followingBytes_.push_back(static_cast<int>(i));
    }

    Node takeRoot() { return std::exchange(root_, {}); }

    void OnDocumentStart(const YAML::Mark& mark) override
    {
        // At a stray comma, yaml-cpp begins empty documents for ever.
        if (std::exchange(documentStart_, mark.pos) == mark.pos)
            throw YAML::ParserException(mark, YAML::ErrorMsg::UNKNOWN_TOKEN);
        spend(mark, 0);
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        finish(begin(Node::Kind::Blank, mark), anchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override
    {
        Node node = begin(Node::Kind::Text, mark, value.size());
        node.text = Handle<gchar, g_free>(g_utf8_make_valid(value.data(), std::ssize(value))).get();
        if (node.text != value)
            form_.error(node.place, "this line is not UTF-8 text; save the file as UTF-8");
        const std::string_view typed = source_.substr(std::min<std::size_t>(mark.pos, source_.size()));
        if (tag == plainTag) {
            node.cutOff = cutOffAfter(value, typed);
            node.text = withoutCurlyQuotes(node.text);
        } else if ((typed.starts_with('"') || typed.starts_with('\'')) &&
                   typed.find(typed[0], 1) == std::string_view::npos) {
            // yaml-cpp would take the rest of the file for this value, without a word.
            throw YAML::ParserException(mark, YAML::ErrorMsg::EOF_IN_SCALAR);
        }
        finish(std::move(node), anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        const auto anchored = anchors_.find(anchor);
        if (anchored == anchors_.end())
            throw YAML::ParserException(mark, "an alias is used inside its own anchor; move it out");
        spendOn(anchored->second, mark, open_.size());
        finish(anchored->second, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override
    {
        open(Node::Kind::List, mark, anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override
    {
        open(Node::Kind::Map, mark, anchor);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        Node node;
        YAML::anchor_t anchor;
        std::optional<Node> key; ///< of a map's entry whose value has yet to come
    };

    /// yaml-cpp counts a line's bytes, and editors count its characters.
    Place placeOf(const YAML::Mark& mark) const
    {
        const auto following = std::ranges::lower_bound(followingBytes_, mark.pos) -
                               std::ranges::lower_bound(followingBytes_, mark.pos - mark.column);
        return {mark.line + 1, mark.column + 1 - static_cast<int>(following)};
    }

    void spend(const YAML::Mark& mark, std::size_t textBytes)
    {
        textBytes_ += textBytes;
        if (++values_ > maxYamlValues || textBytes_ > maxYamlTextBytes)
            throw YAML::ParserException(mark,
                                        "the file holds over 200,000 values or 16 MB of text, counting each "
                                        "use of an alias; make it smaller");
    }

    static void checkDepth(const YAML::Mark& mark, std::size_t depth)
    {
        if (depth > maxYamlDepth)
            throw YAML::ParserException(mark,
                                        "values are nested over 32 deep; remove some brackets or indents");
    }

    /// Counts a copy of a whole node against the limits, before it is made.
    void spendOn(const Node& node, const YAML::Mark& mark, std::size_t depth)
    {
        checkDepth(mark, depth);
        spend(mark, node.text.size() + node.key.size() + node.cutOff.size());
        for (const Node& child : node.children)
            spendOn(child, mark, depth + 1);
    }

    Node begin(Node::Kind kind, const YAML::Mark& mark, std::size_t textBytes = 0)
    {
        lastMark_ = mark;
        Node node{.kind = kind, .place = placeOf(mark), .keyPlace = placeOf(mark)};
        if (!open_.empty())
            node.key = open_.back().key ? open_.back().key->text : open_.back().node.key;
        spend(mark, textBytes + node.key.size());
        return node;
    }

    void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor)
    {
        checkDepth(mark, open_.size() + 1);
        open_.push_back({begin(kind, mark), anchor});
    }

    void close()
    {
        Open closed = std::move(open_.back());
        open_.pop_back();
        if (closed.node.kind == Node::Kind::Map)
            spellOutMerges(closed.node);
        finish(std::move(closed.node), closed.anchor);
    }

    void finish(Node node, YAML::anchor_t anchor)
    {
        if (anchor != YAML::NullAnchor) {
            spendOn(node, lastMark_, 0);
            anchors_[anchor] = node;
        }
        if (open_.empty()) {
            root_ = std::move(node);
        } else if (Open& parent = open_.back(); parent.node.kind == Node::Kind::List) {
            parent.node.children.push_back(std::move(node));
        } else if (!parent.key) {
            parent.key = std::move(node);
        } else {
            addEntry(parent.node, *parent.key, std::move(node));
            parent.key.reset();
        }
    }

    void addEntry(Node& map, const Node& key, Node value)
    {
        if (key.kind != Node::Kind::Text) {
            form_.error(key.place, "YAML does not read this name as text (null, ~ and brackets are special); "
                                   "put it in \"quotes\"");
            return;
        }
        value.key = key.text;
        value.keyPlace = key.place;
        if (value.kind == Node::Kind::Blank) // the parser places a blank at whatever follows it
            value.place = key.place;
        map.children.push_back(std::move(value));
    }

    std::string_view source_;
    std::vector<int> followingBytes_; ///< where the bytes lie that do not begin a character
    Form& form_;
    int documentStart_ = -1;
    Node root_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, Node> anchors_;
    YAML::Mark lastMark_;
    std::size_t values_ = 0;
    std::size_t textBytes_ = 0;
};

} // namespace

Node parseYamlTree(const std::string& source, Form& form)
{
    std::istringstream stream(source);
    YAML::Parser parser(stream);
    TreeBuilder builder(source, form);
    Node root;
    while (parser.HandleNextDocument(builder)) {
        Node document = builder.takeRoot();
        if (root.kind == Node::Kind::Blank) {
            root = std::move(document);
        } else if (document.kind != Node::Kind::Blank) {
            form.error(document.place,
                       "nothing is read from here on; remove the --- above this line, or indent "
                       "it like the lines before it");
            break;
        }
    }
    return root;
}

} // namespace curio::content
