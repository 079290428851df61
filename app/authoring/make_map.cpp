#include "app/authoring/make_map.h"

#include "app/authoring/command_labels.h"
#include "app/authoring/map/first_map.h"
#include "app/authoring/map/map_editor.h"
#include "app/authoring/map/naming.h"
#include "app/authoring/map/schema.h"
#include "app/authoring/map/yaml_writing.h"
#include "app/authoring/show_files.h"
#include "common/file_bytes.h"
#include "common/form/suggestion.h"
#include "common/text.h"
#include "content/file_finder.h"
#include "content/load_show.h"
#include "content/yaml_file.h"
#include "games/catalogue.h"

namespace curio::authoring {

namespace fs = std::filesystem;

namespace {

Node cardNode(const std::string& code, const std::string& label, const char* action, const std::string& what)
{
    return parentNode(Node::Kind::Map, code, {textNode("label", label), textNode(action, what)});
}

/// Decides what a map is to gain.
class Planner {
public:
    Planner(const MapEditor& map, const std::vector<content::Item>& earlier, Form& form)
        : map_(map), earlier_(earlier), form_(form)
    {
        if (const Node* codes = map.find("codes"))
            for (const Node& entry : codes->children) {
                codes_.insert(entry.key);
                for (const Node& field : entry.children)
                    if (lowerCase(field.key) == "command")
                        commands_.insert(lowerCase(field.text));
            }
    }

    void planFiles(const fs::path& folder, const Work& work)
    {
        const std::set<fs::path> named = filesNamedBy(map_.root(), folder);
        const std::vector<fs::path> files = mediaFilesIn(folder);
        if (files.empty())
            form_.warning(
                {}, "the folder holds no videos, sound files or pictures; copy some in, and run this again");
        content::FileFinder finder(folder);
        for (std::size_t i = 0; i < files.size(); ++i) {
            const std::string name = files[i];
            work.report(static_cast<double>(i) / files.size(), name);
            if (named.contains(files[i]))
                continue;
            if (!isUtf8(name) || finder.lookUp(name) != files[i])
                form_.warning({}, inQuotes(name) +
                                      " is left out, because a map cannot spell its name; rename it");
            else if (map_.commentsOut(name))
                form_.warning({}, inQuotes(name) + " is left out, because the map has a # before it");
            else
                planFile(files[i]);
        }
    }

    void planGameCards()
    {
        for (const games::GameKind& game : games::catalogue()) {
            std::string code = "PLAY-" + game.name;
            std::ranges::transform(code, code.begin(),
                                   [](unsigned char letter) { return std::toupper(letter); });
            entries.gameCards.push_back(cardNode(code, game.phrases(game.name), "game", game.name));
        }
    }

    void planStaffCards()
    {
        for (const content::Command command : content::staffCommands()) {
            if (commands_.contains(nameOf(command)))
                continue;
            const auto kept = std::ranges::find_if(earlier_, [&](const content::Item& item) {
                const auto* given = std::get_if<content::Command>(&item.action);
                return given && *given == command;
            });
            const bool keeps = kept != earlier_.end() && codes_.insert(kept->code).second;
            entries.staffCards.push_back(cardNode(keeps ? kept->code : unguessableCode(), labelOf(command),
                                                  "command", nameOf(command)));
        }
    }

    MapEntries entries;

private:
    void planFile(const fs::path& file)
    {
        const Role role = roleOf(file);
        if (role == Role::Idle)
            return entries.idle.push_back(textNode("idle", file));
        if (role == Role::Intro && entries.intro.empty() && !map_.find("intro"))
            return entries.intro.push_back(textNode("intro", file));
        if (role == Role::Unknown && entries.unknown.empty() && !map_.find("unknown"))
            return entries.unknown.push_back(textNode("unknown", file));

        const std::size_t planned = entries.items.size();
        for (const content::Item& item : earlier_)
            if (const auto* media = std::get_if<content::Media>(&item.action);
                media && media->name == file && codes_.insert(item.code).second)
                entries.items.push_back(cardNode(
                    item.code, item.label.empty() ? labelFor(file.stem()) : item.label, "play", file));
        if (entries.items.size() > planned)
            return;

        // A card of the earlier show must not come to play another file.
        std::size_t extra = 0;
        while (std::ranges::count(earlier_, codeFor(file, extra), &content::Item::code) > 0 ||
               !codes_.insert(codeFor(file, extra)).second)
            ++extra;
        entries.items.push_back(cardNode(codeFor(file, extra), labelFor(file.stem()), "play", file));
    }

    const MapEditor& map_;
    const std::vector<content::Item>& earlier_;
    Form& form_;
    std::set<std::string> codes_;
    std::set<std::string> commands_;
};

/// The entries as top-level keys, each with something in it.
std::vector<Node> topLevelOf(const MapEntries& entries)
{
    std::vector<Node> codes = entries.items;
    for (const auto* cards : {&entries.gameCards, &entries.staffCards})
        std::ranges::copy(*cards, std::back_inserter(codes));
    std::vector<Node> keys = entries.intro;
    if (!entries.idle.empty())
        keys.push_back(parentNode(Node::Kind::List, "idle", entries.idle));
    std::ranges::copy(entries.unknown, std::back_inserter(keys));
    if (!codes.empty())
        keys.push_back(parentNode(Node::Kind::Map, "codes", codes));
    return keys;
}

std::vector<MadeMap::Addition> additionsIn(const Node& key)
{
    std::vector<MadeMap::Addition> additions;
    for (const Node& child : key.kind == Node::Kind::Text ? std::span(&key, 1) : std::span(key.children))
        additions.push_back({child.key, child.children.empty() ? child.text : child.children.back().text});
    return additions;
}

std::string bytesOfMap(const fs::path& mapFile)
try {
    return exists(mapFile) ? readBytes(mapFile, content::mostYamlMegabytes) : "";
} catch (const std::invalid_argument& refusal) {
    throw std::runtime_error(mapFile.string() + ": " + refusal.what());
}

} // namespace

MadeMap makeMap(const fs::path& folder, const MapRules& rules, const Work& work)
{
    if (!is_directory(folder))
        throw std::runtime_error("there is no folder " + inQuotes(folder.string()) +
                                 "; make it, and copy the clips into it");
    MadeMap made{.mapFile = content::mapFileOf(folder)};
    const std::string before = bytesOfMap(made.mapFile);
    made.isNew = trimmed(withoutByteOrderMark(before)).empty();
    Form form(made.mapFile.filename(), made.problems);
    MapEditor map(before, made.mapFile.filename());

    Planner planner(map, rules.earlier, form);
    planner.planFiles(folder, work);
    if (made.isNew)
        planner.planGameCards();
    if (made.isNew || rules.restoreStaffCards)
        planner.planStaffCards();

    for (const Node& key : topLevelOf(planner.entries))
        if (const auto additions = additionsIn(key); made.isNew || map.add(key))
            std::ranges::copy(additions, std::back_inserter(made.added));
        else
            form.error(map.find(key.key) ? map.find(key.key)->keyPlace : Place(),
                       inQuotes(key.key) +
                           " is written in a way that cannot safely be added to; write it with one entry a "
                           "line, or add these yourself: " +
                           joined(additions, &MadeMap::Addition::what));
    if (made.isNew) // read back like any other, so that what is written is sure to load
        map = MapEditor(firstMap(rules.title.empty() ? labelFor(canonical(folder).filename()) : rules.title,
                                 planner.entries),
                        made.mapFile.filename());

    const std::string after = map.bytes();
    work.report(1, made.mapFile.filename());
    if (after.size() > content::mostYamlMegabytes * 1'000'000ULL)
        throw std::runtime_error("the map would be over 2 MB; part the files into several shows");
    if (bytesOfMap(made.mapFile) != before)
        throw std::runtime_error("the map was saved by someone else just now; try again");
    if (const fs::path schema = folder / schemaFileName;
        (made.isNew || exists(schema)) && !is_symlink(schema))
        writeBytes(schema, mapSchema());
    if (after != before)
        writeBytes(made.mapFile, after);
    return made;
}

} // namespace curio::authoring
