#include "app/authoring/generate/new_entries.h"

#include "app/authoring/generate/command_labels.h"
#include "app/authoring/generate/grouping.h"
#include "app/authoring/generate/naming.h"
#include "common/form/suggestion.h"
#include "common/text/text.h"
#include "content/model/staff_codes.h"
#include "games/catalogue.h"

#include <algorithm>
#include <regex>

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
    return cardNode(newStaffCode(), labelOf(command, {}), "command", nameOf(command));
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
    const char* key = role == Role::Intro ? "intro" : role == Role::Finale ? "finale" : "unknown";
    if (role == Role::Idle)
        collectionOf(map, "idle", Node::Kind::List).children.push_back(textNode("idle", file));
    else if (role == Role::Logo && (!childOf(map, "theme") || !childOf(*childOf(map, "theme"), "logo")))
        setChild(collectionOf(map, "theme", Node::Kind::Map), textNode("logo", file));
    else if ((role == Role::Intro || role == Role::Unknown || role == Role::Finale) && !childOf(map, key))
        setChild(map, textNode(key, file));
    else
        return false;
    return true;
}

/// Of the files and their captions, if there are several: English first, except that Welsh comes before it,
/// as the law of Wales has it.
std::vector<std::string> languagesOf(const std::vector<fs::path>& files, FileFinder& finder)
{
    std::set<std::string> found;
    for (const fs::path& file : files) {
        std::vector<std::string> own{itemFileOf(file).language};
        for (const FileFinder::CaptionFile& captions : finder.captionsBeside(file))
            own.push_back(captions.language.empty() ? "en" : captions.language);
        if (!own.front().empty() && finder.sibling(sharedNameOf(file).string() + ".", {file.extension()}))
            own.emplace_back("en");
        found.insert(own.begin(), own.end());
    }
    std::erase_if(found, [](const std::string& language) { return language.empty() || language == "und"; });
    std::vector<std::string> languages(found.begin(), found.end());
    std::ranges::stable_sort(languages, {}, [](const std::string& language) {
        return language == "cy" ? 0 : language == "en" ? 1 : 2;
    });
    return languages.size() > 1 ? languages : std::vector<std::string>();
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
    const std::regex isbn13(R"((^|\D)97[89](-?\d){10}(\D|$))");
    std::vector<fs::path> files;
    for (const fs::path& file : media) {
        const std::string name = file;
        if (used.contains(file))
            continue;
        if (const std::string stem = file.stem(); std::regex_search(stem, isbn13) && !splitIsbn(stem).first)
            form.warning({}, inQuotes(name) + " gets no barcode, because the check digit of its ISBN does "
                                              "not fit; compare it with the book");
        if (!isUtf8(name) || finder.lookUp(name) != file)
            form.warning({}, inQuotes(name) + " is left out, because a map cannot spell its name; rename it");
        else if (isCommentedOut(name, comments))
            form.warning({}, inQuotes(name) + " is left out, because the map has a # before it");
        else
            files.push_back(file);
    }
    return files;
}

void addFiles(Node& map, const std::vector<fs::path>& files, FileFinder& finder,
              const EarlierEntries& earlier, const std::set<std::string>& reserved)
{
    std::set<std::string> taken;
    for (const Node& entry : entriesOf(map))
        taken.insert(entry.key);
    const bool hadFinale = childOf(map, "finale") != nullptr;
    std::set<std::string> isbns = barcodesOf(entriesOf(map));
    const auto addEarlier = [&](const fs::path& file, const std::vector<ItemFile>& group) {
        const std::size_t before = taken.size();
        for (Node entry : earlier ? earlier(file) : std::vector<Node>())
            if (const bool wasGroup = allPlayedBy(entry).size() > 1;
                wasGroup == !group.empty() && taken.insert(entry.key).second) {
                setFiles(entry, wasGroup ? group : std::vector<ItemFile>{{file}});
                addEntry(map, std::move(entry));
            }
        return taken.size() > before;
    };
    std::vector<fs::path> fresh = files; // one that has had a card of its own keeps it
    std::erase_if(fresh, [&](const fs::path& file) {
        return (roleOf(file) == Role::Finale && addEarlier(file, {})) || addInRole(map, file) ||
               addEarlier(file, {});
    });

    for (const FileGroup& group : groupFiles(fresh, map, finder)) {
        if (group.entry) {
            Node& entry = childOf(map, "codes")->children[*group.entry];
            setFiles(entry = asEntryMap(entry), group.files);
        } else if (std::ranges::none_of(group.files, [&](const ItemFile& file) {
                       return addEarlier(file.name, group.files);
                   })) {
            std::size_t extra = 0;
            while (reserved.contains(codeFor(group.name, extra)) ||
                   !taken.insert(codeFor(group.name, extra)).second)
                ++extra;
            const fs::path name = (group.isFolder ? group.name : sharedNameOf(group.name)).filename();
            const auto [isbn, title] = splitIsbn(name);
            Node entry =
                parentNode(Node::Kind::Map, codeFor(group.name, extra), {textNode("label", labelFor(title))});
            setFiles(entry, group.files);
            if (isbn && isbns.insert(*isbn).second)
                addBarcode(entry, *isbn);
            addEntry(map, std::move(entry));
        }
    }
    if (!hadFinale && childOf(map, "finale") && !hasCardFor(map, Command::Reset) && !taken.contains("AGAIN"))
        addEntry(map, cardNode("AGAIN", labelOf(Command::Reset, {}), "command", nameOf(Command::Reset)));
    addLanguages(map, languagesOf(files, finder));
}

void addGameCards(Node& map)
{
    for (const games::GameKind& game : games::catalogue()) {
        const std::string code = upperCase("PLAY-" + game.name);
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
