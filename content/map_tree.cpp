#include "content/map_tree.h"

#include "common/text/text.h"
#include "content/languages.h"
#include "content/model/staff_codes.h"

#include <algorithm>
#include <utility>

namespace curio::content {

namespace {

using Kind = Node::Kind;

bool isOneOf(const Node& node, std::initializer_list<std::string_view> keys)
{
    return std::ranges::count(keys, keyword(node.key)) > 0;
}

void forEachText(Node& node, const std::function<void(Node&)>& visit)
{
    if (node.kind == Kind::Text)
        visit(node);
    for (Node& child : node.children)
        if (keyword(node.key) == "codes" ||
            !isOneOf(child, {"label", "about", "credit", "barcode", "code", "answer", "text", "hunt", "quiz",
                             "game", "command", "language", "style", "colours", "mirror"}))
            forEachText(child, visit);
}

} // namespace

Node textNode(std::string key, std::string text)
{
    return {.kind = Kind::Text, .text = std::move(text), .key = std::move(key)};
}

Node parentNode(Kind kind, std::string key, std::vector<Node> children)
{
    return {.kind = kind, .children = std::move(children), .key = std::move(key)};
}

const Node* childOf(const Node& map, std::string_view key)
{
    const auto child =
        std::ranges::find(map.children, keyword(key), [](const Node& node) { return keyword(node.key); });
    return map.kind != Kind::Map || child == map.children.end() ? nullptr : &*child;
}

Node* childOf(Node& map, std::string_view key)
{
    return const_cast<Node*>(childOf(std::as_const(map), key));
}

std::string textOf(const Node& map, std::string_view key)
{
    const Node* child = childOf(map, key);
    return !child ? "" : isByLanguage(*child) ? child->children.front().text : child->text;
}

void setChild(Node& map, Node value)
{
    map.kind = Kind::Map;
    if (Node* present = childOf(map, value.key)) {
        value.key = present->key;
        *present = std::move(value);
    } else {
        map.children.push_back(std::move(value));
    }
}

Node& collectionOf(Node& map, const std::string& key, Kind kind)
{
    if (!childOf(map, key))
        setChild(map, {.key = key});
    Node& value = *childOf(map, key);
    if (value.kind != kind && value.kind != Kind::Blank)
        value = parentNode(kind, value.key, {value});
    value.kind = kind;
    return value;
}

std::span<const Node> entriesOf(const Node& map)
{
    const Node* codes = childOf(map, "codes");
    return codes && codes->kind == Kind::Map ? std::span(codes->children) : std::span<const Node>();
}

std::vector<std::string> allPlayedBy(const Node& entry)
{
    if (entry.kind == Kind::Text)
        return {entry.text};
    std::vector<std::string> names;
    const bool allCount = entry.kind == Kind::List || isByLanguage(entry);
    for (const Node& child : entry.children)
        if (allCount || isOneOf(child, {"play", "sound", "described"})) {
            const std::vector<std::string> more = allPlayedBy(child);
            names.insert(!allCount && keyword(child.key) == "play" ? names.begin() : names.end(),
                         more.begin(), more.end());
        }
    return names;
}

std::string playedBy(const Node& entry)
{
    const std::vector<std::string> names = allPlayedBy(entry);
    return names.empty() ? "" : names.front();
}

std::optional<Command> commandOf(const Node& entry)
{
    if (!childOf(entry, "command"))
        return std::nullopt;
    const std::vector<std::string> names = commandNames();
    const auto name = std::ranges::find(names, keyword(textOf(entry, "command")), keyword);
    return name == names.end() ? std::nullopt : std::optional(static_cast<Command>(name - names.begin()));
}

bool isStaffEntry(const Node& entry)
{
    const auto command = commandOf(entry);
    return command && isForStaff(*command);
}

std::vector<std::string> secretCodesOf(const Node& map)
{
    const std::set<std::string> retired = retiredCodesOf(map);
    std::vector<std::string> codes;
    for (const Node& entry : entriesOf(map))
        if (isStaffEntry(entry) && !isGuessable(entry.key) && !retired.contains(entry.key))
            codes.push_back(entry.key);
    return codes;
}

std::set<std::string> retiredCodesOf(const Node& map)
{
    std::set<std::string> codes;
    if (const Node* retired = childOf(map, "retired_codes"))
        for (const Node& code : Form::oneOrMany(*retired))
            if (!code.text.empty())
                codes.insert(code.text);
    return codes;
}

void forEachFileName(Node& map, const std::function<void(Node&)>& visit)
{
    for (Node& value : map.children)
        if (!isOneOf(value, {"version", "title", "while_playing", "text", "rude_initials", "retired_codes",
                             "known_files", "known_sheet", "adds_only", "languages", "two_languages"}))
            forEachText(value, visit);
}

bool leadsOutOfShow(std::string_view typed)
{
    const auto path = std::filesystem::path(replaced(trimmed(typed), "\\", "/")).lexically_normal();
    return path.is_absolute() || (!path.empty() && *path.begin() == "..");
}

std::set<std::filesystem::path> filesUsedBy(Node map, FileFinder& files)
{
    std::set<std::filesystem::path> used;
    forEachFileName(map, [&](const Node& name) {
        const auto file = files.lookUp(name.text);
        if (file && used.insert(*file).second)
            for (const FileFinder::CaptionFile& captions : files.captionsBeside(*file))
                used.insert(captions.name);
    });
    return used;
}

} // namespace curio::content
