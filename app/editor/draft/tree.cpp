#include "app/editor/draft/tree.h"

#include "content/map_tree.h"
#include "content/yaml/editor.h"

namespace curio::editor {

namespace {

using Kind = Node::Kind;

bool same(const Node* one, const Node* other)
{
    return one && other ? content::sameValues(*one, *other) : one == other;
}

std::optional<Node> mergeValue(const Node* base, const Node* ours, const Node* theirs,
                               const std::string& path, std::vector<std::string>& conflicts)
{
    const auto copyOf = [](const Node* node) { return node ? std::optional(*node) : std::nullopt; };
    if (same(base, ours))
        return copyOf(theirs);
    if (same(base, theirs) || same(ours, theirs))
        return copyOf(ours);
    if (!ours || !theirs || ours->kind != Kind::Map || theirs->kind != Kind::Map) {
        conflicts.push_back(path);
        return copyOf(ours);
    }

    std::vector<std::string> keys;
    std::map<std::string, std::array<const Node*, 3>> sides;
    for (std::size_t side = 0; const Node* map : {ours, theirs, base}) {
        for (const Node& child :
             map && map->kind == Kind::Map ? std::span(map->children) : std::span<const Node>()) {
            if (!sides.contains(child.key))
                keys.push_back(child.key);
            sides[child.key][side] = &child;
        }
        ++side;
    }
    Node result = content::parentNode(Kind::Map, ours->key, {});
    for (const std::string& key : keys) {
        const auto [own, other, original] = sides[key];
        const std::string label = own || other ? content::textOf(own ? *own : *other, "label") : "";
        const std::string name =
            (path.empty() || path == "codes" ? "" : path + ": ") + (label.empty() ? key : label);
        if (auto child = mergeValue(original, own, other, name, conflicts))
            result.children.push_back(std::move(*child));
    }
    return result;
}

} // namespace

Json jsonOf(const Node& node)
{
    if (node.kind == Kind::Blank || node.kind == Kind::Text)
        return node.kind == Kind::Text ? Json(node.text) : Json();
    Json children = Json::array();
    for (const Node& child : node.children)
        children.push_back(node.kind == Kind::List ? jsonOf(child) : Json::array({child.key, jsonOf(child)}));
    return node.kind == Kind::List ? children : Json{{"entries", std::move(children)}};
}

Node nodeOf(const Json& json, std::string key)
{
    Node node{.key = std::move(key)};
    if (json.is_array()) {
        node.kind = Kind::List;
        for (const Json& item : json)
            node.children.push_back(nodeOf(item, node.key));
    } else if (json.is_object()) {
        node.kind = Kind::Map;
        for (const Json& entry : json.at("entries")) {
            node.children.push_back(nodeOf(entry.at(1), entry.at(0)));
            node.children.back().formerKey = entry.size() > 2 ? entry.at(2).get<std::string>() : "";
        }
    } else if (!json.is_null()) {
        node.kind = Kind::Text;
        node.text = json;
    }
    return node;
}

std::string withValues(std::string_view bytes, const std::string& fileName, const Node& wanted)
{
    content::YamlEditor editor(bytes, fileName);
    if (!editor.edit(wanted))
        throw std::runtime_error("that part of " + fileName +
                                 " is written in a way that a form cannot safely change, such as with an "
                                 "anchor; change it on the YAML page");
    return editor.bytes();
}

Merged merged(const Node& base, const Node& ours, const Node& theirs)
{
    Merged result;
    result.values = *mergeValue(&base, &ours, &theirs, "", result.conflicts);
    return result;
}

} // namespace curio::editor
