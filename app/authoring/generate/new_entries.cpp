#include "app/authoring/generate/new_entries.h"

#include "app/authoring/generate/command_labels.h"
#include "app/authoring/generate/naming.h"
#include "common/form/suggestion.h"
#include "common/text/text.h"
#include "content/model/staff_codes.h"
#include "games/catalogue.h"

#include <algorithm>

namespace curio::authoring {

namespace fs = std::filesystem;
using namespace content;

namespace {

Node cardNode(const std::string& code, const std::string& label, const char* action, const std::string& what)
{
    return parentNode(Node::Kind::Map, code, {textNode("label", label), textNode(action, what)});
}

Node staffCard(Command command)
{
    return cardNode(newStaffCode(), labelOf(command), "command", nameOf(command));
}

void addEntry(Node& map, Node entry)
{
    collectionOf(map, "codes", Node::Kind::Map).children.push_back(std::move(entry));
}

bool hasCardFor(const Node& map, std::optional<Command> command)
{
    return std::ranges::count(entriesOf(map), command, commandOf) > 0;
}

std::string foldedCommentsOf(std::string_view text)
{
    std::string comments;
    for (const std::string lines = replaced(text, "\r", "\n");
         const std::string_view line : split(lines, '\n'))
        if (const std::size_t hash = line.find('#');
            hash == 0 ||
            (hash != std::string::npos && std::isblank(static_cast<unsigned char>(line[hash - 1]))))
            comments += foldedCase(line.substr(hash)) + '\n';
    return replaced(comments, "\\", "/");
}

/// Whether a comment holds this file's name as a value, which is how owners leave one out.
bool isCommentedOut(const std::string& file, std::string_view comments)
{
    constexpr auto absent = std::string::npos;
    const std::string name = foldedCase(file);
    for (std::size_t at = comments.find(name, 1); at != absent; at = comments.find(name, at + 1)) {
        const std::size_t sign = comments.find_last_not_of(" \t\"'", at - 1);
        const bool opens = std::string_view(":[,").find(comments[sign]) != absent ||
                           (comments[sign] == '-' && sign + 1 < at);
        if (opens && std::string_view(" \t\n,\"']}").find(comments[at + name.size()]) != absent)
            return true;
    }
    return false;
}

/// Returns whether the file's name gave it a role that was free.
bool addInRole(Node& map, const fs::path& file)
{
    const Role role = roleOf(file);
    const char* key = role == Role::Intro ? "intro" : "unknown";
    if (role == Role::Idle)
        collectionOf(map, "idle", Node::Kind::List).children.push_back(textNode("idle", file));
    else if (role != Role::Item && !childOf(map, key))
        setChild(map, textNode(key, file));
    else
        return false;
    return true;
}

void retire(Node& map, const std::set<std::string>& codes)
{
    std::set<std::string> retired = retiredCodesOf(map);
    for (const std::string& code : codes)
        if (retired.insert(code).second) {
            Node& list = collectionOf(map, "retired_codes", Node::Kind::List);
            list.comment = "Staff codes that have been replaced. Their cards no longer work.";
            list.children.push_back(textNode("", code));
        }
    if (Node* entries = childOf(map, "codes"))
        std::erase_if(entries->children,
                      [&](const Node& entry) { return isStaffEntry(entry) && retired.contains(entry.key); });
}

} // namespace

std::vector<fs::path> filesWithoutEntry(const std::vector<fs::path>& media, const Node& map,
                                        std::string_view mapText, FileFinder& finder, Form& form)
{
    const std::set<fs::path> used = filesUsedBy(map, finder);
    const std::string comments = foldedCommentsOf(mapText);
    std::vector<fs::path> files;
    for (const fs::path& file : media) {
        const std::string name = file;
        if (used.contains(file))
            continue;
        if (!isUtf8(name) || finder.lookUp(name) != file)
            form.warning({}, inQuotes(name) + " is left out, because a map cannot spell its name; rename it");
        else if (isCommentedOut(name, comments))
            form.warning({}, inQuotes(name) + " is left out, because the map has a # before it");
        else
            files.push_back(file);
    }
    return files;
}

void addFiles(Node& map, const std::vector<fs::path>& files, const EarlierEntries& earlier,
              const std::set<std::string>& reserved)
{
    std::set<std::string> taken;
    for (const Node& entry : entriesOf(map))
        taken.insert(entry.key);
    for (const fs::path& file : files) {
        if (addInRole(map, file))
            continue;
        const std::size_t before = taken.size();
        for (const Node& entry : earlier ? earlier(file) : std::vector<Node>())
            if (taken.insert(entry.key).second)
                addEntry(map, entry);
        if (taken.size() > before)
            continue;
        std::size_t extra = 0;
        while (reserved.contains(codeFor(file, extra)) || !taken.insert(codeFor(file, extra)).second)
            ++extra;
        addEntry(map, cardNode(codeFor(file, extra), labelFor(file.stem()), "play", file));
    }
}

void addGameCards(Node& map)
{
    for (const games::GameKind& game : games::catalogue()) {
        std::string code = "PLAY-" + game.name;
        std::ranges::transform(code, code.begin(), [](unsigned char letter) { return std::toupper(letter); });
        if (std::ranges::none_of(entriesOf(map), [&](const Node& entry) {
                return entry.key == code || keyword(textOf(entry, "game")) == game.name;
            }))
            addEntry(map, cardNode(code, game.phrases(game.name), "game", game.name));
    }
}

void addStaffCards(Node& map)
{
    for (const Command command : staffCommands())
        if (!hasCardFor(map, command))
            addEntry(map, staffCard(command));
    if (secretCodesOf(map).empty())
        addEntry(map, staffCard(Command::Undo));
}

void inheritStaffCards(Node& map, const Node& earlier)
{
    retire(map, retiredCodesOf(earlier));
    const std::set<std::string> retired = retiredCodesOf(map);
    for (const Node& entry : entriesOf(earlier))
        if (isStaffEntry(entry) && !retired.contains(entry.key) &&
            std::ranges::count(entriesOf(map), entry.key, &Node::key) == 0 &&
            !(isGuessable(entry.key) && hasCardFor(map, commandOf(entry))))
            addEntry(map, entry);
}

void renewStaffCards(Node& map)
{
    std::set<std::string> codes;
    for (const Node& entry : entriesOf(map))
        if (isStaffEntry(entry))
            codes.insert(entry.key);
    retire(map, codes);
    addStaffCards(map);
}

} // namespace curio::authoring
