#include "app/editor/draft/consequences.h"

#include "content/files/listing.h"
#include "content/languages.h"
#include "content/map_tree.h"

#include <algorithm>

namespace curio::editor {

using namespace content;

namespace {

bool isUnder(const Node& node, std::initializer_list<std::string_view> keys)
{
    return std::ranges::count(keys, keyword(node.key)) > 0;
}

void followRenames(Node& node, const std::map<std::string, std::string>& renames)
{
    if (const auto rename = renames.find(node.text);
        rename != renames.end() && isUnder(node, {"find", "code", "answer"}))
        node.text = rename->second;
    for (Node& child : node.children)
        followRenames(child, renames);
}

void followRenamedCodes(Node& map)
{
    std::map<std::string, std::string> renames;
    for (const Node& entry : entriesOf(map))
        if (!entry.formerKey.empty()) {
            if (std::ranges::count(entriesOf(map), entry.key, &Node::key) > 1)
                throw std::runtime_error("another card has that code already");
            renames[entry.formerKey] = entry.key;
        }
    for (const char* key : {"hunts", "quizzes"})
        if (Node* activities = childOf(map, key))
            followRenames(*activities, renames);
}

/// A value that had only that language keeps it, as a plain one.
void removeLanguage(Node& node, const std::string& language)
{
    const auto isGoing = [&](const Node& each) { return keyword(each.key) == keyword(language); };
    if (!isUnder(node, {"codes", "hunts", "quizzes"}) && isByLanguage(node) &&
        std::ranges::any_of(node.children, isGoing)) {
        if (node.children.size() > 1) {
            std::erase_if(node.children, isGoing);
            return;
        }
        Node plain = node.children.front();
        plain.key = node.key;
        node = std::move(plain);
    }
    for (Node& child : node.children)
        removeLanguage(child, language);
}

void nameLanguage(Node& node, const std::string& language, bool isPhrase = false)
{
    const bool isWording =
        isPhrase || isUnder(node, {"title", "label", "about", "credit", "clue", "ask", "hint", "text"});
    if (node.kind == Node::Kind::Text && isWording && !node.text.empty() && !isMediaFile(node.text))
        node = parentNode(Node::Kind::Map, node.key, {textNode(language, node.text)});
    else if (!isUnder(node, {"theme", "games", "sounds"}) &&
             (isUnder(node, {"codes", "hunts", "quizzes"}) || !isByLanguage(node)))
        for (Node& child : node.children)
            nameLanguage(child, language);
}

Languages languagesOf(const Node& map)
{
    Problems ignored;
    Form form("", ignored);
    return readLanguages(map, form);
}

} // namespace

void addConsequences(const Node& before, Node& map)
{
    followRenamedCodes(map);
    const Languages old = languagesOf(before);
    const Languages now = languagesOf(map);
    for (const std::string& language : old)
        if (std::ranges::count(now, language) == 0) {
            if (Node* codes = childOf(map, "codes"))
                std::erase_if(codes->children, [&](const Node& entry) {
                    return keyword(textOf(entry, "language")) == keyword(language);
                });
            removeLanguage(map, language);
            std::erase_if(map.children, [&](const Node& value) {
                return now.size() == 1 && isUnder(value, {"two_languages"});
            });
        }
    if (old.front() == now.front() || std::ranges::count(now, old.front()) == 0)
        return;
    for (Node& value : map.children) {
        if (isUnder(value, {"text"})) // whose key "ok" looks like a language
            for (Node& phrase : value.children)
                nameLanguage(phrase, old.front(), true);
        else
            nameLanguage(value, old.front());
    }
}

} // namespace curio::editor
