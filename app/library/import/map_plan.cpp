#include "app/library/import/map_plan.h"

#include "app/authoring/check/check_show.h"
#include "app/authoring/generate/first_map.h"
#include "app/authoring/generate/new_entries.h"
#include "app/authoring/spreadsheet/apply_sheet.h"
#include "app/library/credentials.h"
#include "app/library/import/map_changes.h"
#include "common/files/file_bytes.h"
#include "common/text/text.h"
#include "content/load_show.h"
#include "content/model/staff_codes.h"
#include "content/yaml/file.h"

#include <algorithm>

namespace curio::library {

namespace fs = std::filesystem;
using namespace content;

namespace {

constexpr const char* partialMapStart =
    R"(# This stick adds to the box's show. These are its own cards: the box keeps all others.
# Change a label, or remove an entry to take its card out of the show. New files get cards by themselves.
adds_only: yes

codes:
)";

/// What heads a map that a box made in format 1, and that has no known_files yet.
constexpr std::string_view autoAddMarker = "# The box adds new files in this folder to the show by itself.";

std::optional<YamlEditor> parsed(const SourceFile& file, Problems& problems)
{
    Problems found;
    Form form(file.name, found);
    if (const auto root = parseYaml(file.bytes, form))
        form.entries(*root);
    hideStaffCodes(found, {});
    std::ranges::copy(found, std::back_inserter(problems));
    return anyError(found) ? std::nullopt : std::optional(YamlEditor(file.bytes, file.name));
}

bool isEmptyShow(const Node& map)
{
    const auto hasValue = [&](const char* key) {
        const Node* value = childOf(map, key);
        return value && (!value->text.empty() || !value->children.empty());
    };
    return std::ranges::all_of(entriesOf(map), isStaffEntry) &&
           std::ranges::none_of(std::array{"intro", "idle", "unknown", "games"}, hasValue);
}

class MapPlanner {
public:
    MapPlanner(const MapInputs& inputs, Problems& problems)
        : in_(inputs),
          current_(inputs.library.current()),
          problems_(problems),
          finder_(inputs.staging.folder())
    {}

    std::optional<MapPlan> plan()
    {
        if (!readMaps())
            return std::nullopt;
        Node map = startingMap();
        const bool autoAdds = !in_.isWhole && (!sourceMap_ || isGrowing());
        if (autoAdds || (!in_.isWhole && childOf(sourceValues_, "known_sheet")))
            addNewFiles(map, autoAdds);
        if (sourceMap_ && !in_.adds && isEmptyShow(map))
            problems_.push_back({.file = in_.source.map->name,
                                 .message = "this map lists no clip and no game, so it would empty the show; "
                                            "put its entries back, or bring the map from an export"});
        if (anyError(problems_))
            return std::nullopt;
        if (!sourceMap_ && (!in_.adds || !currentMap_))
            authoring::addGameCards(map);
        authoring::inheritStaffCards(map, earlierStaffCards());
        in_.source.renewRequest.empty() ? authoring::addStaffCards(map) : authoring::renewStaffCards(map);
        if (in_.adds ? childOf(map, "known_files") != nullptr : autoAdds)
            noteKnownFiles(map, finder_, in_.adds ? knownFilesOf(map) : known_, in_.staging.files());

        plan_.forSource = mapForSource(map, autoAdds);
        std::erase_if(map.children, [](const Node& value) { return keyword(value.key) == "adds_only"; });
        YamlEditor editor = !base_ ? authoring::firstMap(map) : *base_;
        if (base_)
            editor.editOrRewrite(map);
        plan_.forShow.bytes = editor.bytes();
        plan_.isFresh = !base_;
        if (!in_.adds && !sourceMap_)
            plan_.forSource = SourceFile{"content.yaml", plan_.forShow.bytes};
        return plan_;
    }

private:
    /// Whether a box wrote the source's map.
    bool isGrowing() const
    {
        return childOf(sourceValues_, "known_files") ||
               sourceMap_->text().find(autoAddMarker) != std::string::npos;
    }

    /// An owner who swaps or renumbers files, and leaves the box's map alone, means each card to follow its
    /// clip.
    void addRenamesOfUntouchedEntries()
    {
        std::map<std::string, std::string> brought;
        for (const Node& entry : entriesOf(sourceValues_))
            brought[entry.key] = renameKeyOf(playedBy(entry));
        const Renames moved = renamesOfCurrent(in_.incoming, current_);
        for (const Node& entry : entriesOf(currentMap_->root()))
            if (const auto rename = moved.find(renameKeyOf(playedBy(entry)));
                rename != moved.end() && brought[entry.key] == rename->first)
                renames_.insert(*rename);
    }

    bool readMaps()
    {
        if (holdsMap(current_.folder) && !in_.replacesDemo) {
            const fs::path file = mapFileOf(current_.folder);
            Problems typos;
            currentMap_ = parsed({file.filename(), readBytes(file, maxYamlMegabytes)}, typos);
            if (!currentMap_ && in_.adds)
                problems_.push_back(
                    {.message = "the show's own map has a mistake, so nothing can be added to it (" +
                                typos.back().describe() + "); bring the whole show, with its map"});
        }
        if (in_.source.map)
            sourceMap_ = parsed(*in_.source.map, problems_);
        if (sourceMap_) {
            sourceValues_ = sourceMap_->root();
            Form form(in_.source.map->name, problems_);
            forEachFileName(sourceValues_, [&](const Node& name) {
                if (leadsOutOfShow(name.text))
                    form.error(name.place, authoring::outsideTheShow(name.text));
            });
            renames_ = renamesOfMissing(in_.incoming, in_.library);
            if (isGrowing() && currentMap_)
                addRenamesOfUntouchedEntries();
            followRenames(sourceValues_, renames_, finder_);
        }
        return !anyError(problems_);
    }

    Node startingMap()
    {
        Node own = currentMap_ ? currentMap_->root() : Node();
        followRenames(own, in_.renames, finder_);
        known_ = knownFilesOf(sourceMap_ ? sourceValues_ : in_.adds ? own : Node());
        if (sourceMap_ && !childOf(sourceValues_, "known_files"))
            known_ = filesOnceOnTheStick(own, finder_);
        for (const auto& [from, to] : sourceMap_ ? renames_ : in_.renames)
            known_.erase(tagOf(from)); // a file that has that name now is a new one

        plan_.forShow.name = "content.yaml";
        if (sourceMap_ && !in_.adds) {
            base_ = sourceMap_;
            plan_.forShow.name = lowerCase(in_.source.map->name.string()).ends_with(".yml.txt")
                                     ? "content.yaml"
                                     : in_.source.map->name;
            return sourceValues_;
        }
        if (!in_.adds)
            dropClipsWithoutFile(own, finder_);
        if (currentMap_ && (in_.adds || !filesUsedBy(own, finder_).empty())) {
            base_ = currentMap_;
            plan_.forShow.name = mapFileOf(current_.folder).filename();
        } else {
            own = parentNode(Node::Kind::Map, "", {textNode("title", "Curio")});
        }
        if (addsOnly(sourceValues_))
            dropRemovedEntries(own, sourceValues_);
        merge(own, sourceValues_);
        return own;
    }

    /// Those that a spreadsheet has rows for, and with `all` the rest.
    void addNewFiles(Node& map, bool all)
    {
        Form form("", problems_);
        const std::string text = sourceMap_ ? sourceMap_->text() : base_ ? base_->text() : "";
        std::vector<fs::path> files =
            authoring::filesWithoutEntry(mediaFilesIn(in_.source.listing), map, text, finder_, form);
        std::erase_if(files, [&](const fs::path& file) { return known_.contains(tagOf(file)); });
        if (const auto sheet = authoring::spreadsheetIn(in_.source.listing, problems_)) {
            const Node before = map;
            files = authoring::applySpreadsheet(map, *sheet, false, files, finder_, problems_);
            plan_.gainedFiles = !sameValues(before, map);
        }
        if (files.empty() || !all)
            return;

        const EarlierEntries earlier(in_.replacesDemo ? std::vector<const Version*>()
                                                      : in_.library.versions());
        const auto entriesFor = [&](const fs::path& file) {
            return earlier.of(file, in_.incoming.at(file).digest, finder_);
        };
        authoring::addFiles(map, files, finder_, entriesFor, earlier.currentCodes());
        plan_.gainedFiles = true;
    }

    /// From the newest map that can be read.
    Node earlierStaffCards() const
    {
        for (const Version* version : in_.library.versions())
            if (Node map = mapIn(version->folder); map.kind == Node::Kind::Map)
                return map;
        return {};
    }

    std::optional<SourceFile> mapForSource(const Node& map, bool autoAdds)
    {
        if (in_.isWhole || (!sourceMap_ && !in_.adds))
            return std::nullopt;
        YamlEditor editor = sourceMap_ ? *sourceMap_ : YamlEditor(partialMapStart, "");
        Node wanted = !in_.adds ? map : sourceMap_ ? sourceValues_ : editor.root();
        if (in_.adds) {
            for (const Node& entry : entriesOf(map)) {
                std::vector<Node>& own = collectionOf(wanted, "codes", Node::Kind::Map).children;
                const auto file = finder_.lookUp(playedBy(entry));
                if (const auto same = std::ranges::find(own, entry.key, &Node::key); same != own.end())
                    *same = entry; // it may have gained a file, or text from a spreadsheet
                else if ((file && in_.incoming.contains(*file)) || childOf(entry, "language"))
                    own.push_back(entry);
            }
            for (const char* key : {"languages", "known_sheet"})
                if (const Node* value = childOf(map, key))
                    setChild(wanted, *value);
            authoring::inheritStaffCards(wanted, map);
            if (autoAdds)
                noteKnownFiles(wanted, finder_, sourceMap_ ? known_ : Tags(), in_.staging.files());
        }
        if (sameValues(wanted, editor.root()) || !editor.edit(wanted))
            return std::nullopt;
        return SourceFile{sourceMap_ ? in_.source.map->name : "content.yaml", editor.bytes()};
    }

    const MapInputs& in_;
    const Version& current_;
    Problems& problems_;
    FileFinder finder_;
    std::optional<YamlEditor> currentMap_; ///< the show's map
    std::optional<YamlEditor> sourceMap_;  ///< the source's
    std::optional<YamlEditor> base_;       ///< whichever the result is edited from
    Node sourceValues_;                    ///< the source's values, with renames followed
    Renames renames_;                      ///< those
    Tags known_;
    MapPlan plan_;
};

using Places = std::map<std::pair<int, int>, Place>;

void pairPlaces(const Node& planned, const Node& typed, Places& places)
{
    places[{planned.place.line, planned.place.column}] = typed.place;
    places[{planned.keyPlace.line, planned.keyPlace.column}] = typed.keyPlace;
    std::multimap<std::string, const Node*> unpaired;
    for (const Node& child : typed.children)
        unpaired.emplace(keyword(child.key), &child);
    for (const Node& child : planned.children)
        if (const auto partner = unpaired.lower_bound(keyword(child.key));
            partner != unpaired.end() && partner->first == keyword(child.key)) {
            pairPlaces(child, *partner->second, places);
            unpaired.erase(partner);
        }
}

} // namespace

std::optional<MapPlan> planMap(const MapInputs& inputs, Problems& problems)
{
    return MapPlanner(inputs, problems).plan();
}

bool addsOnly(const Node& map)
{
    Problems ignored;
    const Node* value = childOf(map, "adds_only");
    return value && Form("", ignored).yesOrNo(*value).value_or(true);
}

void relocate(Problems& problems, const SourceFile& planned, const std::optional<SourceFile>& typed)
{
    if (problems.empty() || (typed && typed->bytes == planned.bytes))
        return;
    Places places;
    if (typed)
        pairPlaces(valuesIn(planned.bytes), valuesIn(typed->bytes), places);
    for (Problem& problem : problems)
        if (problem.file == planned.name) {
            problem.place = places[{problem.place.line, problem.place.column}];
            problem.file = problem.place.line > 0 ? typed->name : "";
        }
}

} // namespace curio::library
