#include "app/authoring/generate/make_map.h"

#include "app/authoring/generate/first_map.h"
#include "app/authoring/generate/naming.h"
#include "app/authoring/generate/new_entries.h"
#include "app/authoring/spreadsheet/apply_sheet.h"
#include "common/files/file_bytes.h"
#include "common/form/suggestion.h"
#include "common/text/text.h"
#include "content/files/listing.h"
#include "content/load_show.h"
#include "content/yaml/file.h"

#include <utility>

namespace curio::authoring {

namespace fs = std::filesystem;
using namespace content;

namespace {

std::vector<MadeMap::Addition> placesIn(const Node& map)
{
    std::vector<MadeMap::Addition> places;
    for (const char* role : clipRoles)
        if (const Node* clips = childOf(map, role))
            for (const Node& clip : Form::oneOrMany(*clips))
                places.push_back({role, playedBy(clip)});
    if (const Node* theme = childOf(map, "theme"); theme && childOf(*theme, "logo"))
        places.push_back({"logo", textOf(*theme, "logo")});
    for (const Node& entry : entriesOf(map))
        places.push_back({entry.key, joined(allPlayedBy(entry)) + textOf(entry, "game") +
                                         textOf(entry, "command") + textOf(entry, "language")});
    return places;
}

std::vector<MadeMap::Addition> additionsBetween(const Node& before, const Node& after)
{
    std::set<std::pair<std::string, std::string>> old;
    for (const auto& [place, what] : placesIn(before))
        old.emplace(place, what);
    std::vector<MadeMap::Addition> added = placesIn(after);
    std::erase_if(added, [&](const MadeMap::Addition& one) { return old.contains({one.place, one.what}); });
    return added;
}

std::string bytesOfMap(const fs::path& mapFile)
try {
    return exists(mapFile) ? readBytes(mapFile, maxYamlMegabytes) : "";
} catch (const std::invalid_argument& refusal) {
    throw std::runtime_error(mapFile.string() + ": " + refusal.what());
}

} // namespace

MadeMap makeMap(const fs::path& folder, const MapRules& rules)
{
    if (!is_directory(folder))
        throw std::runtime_error("there is no folder " + inQuotes(folder.string()) +
                                 "; make it, and copy the clips into it");
    MadeMap made{.mapFile = mapFileOf(folder), .before = bytesOfMap(mapFileOf(folder))};
    made.isNew = trimmed(withoutByteOrderMark(made.before)).empty();
    Form form(made.mapFile.filename(), made.problems);
    YamlEditor map(made.before, made.mapFile.filename());

    const Listing listing = listFolder(folder);
    const std::vector<fs::path> media = mediaFilesIn(listing);
    if (media.empty())
        form.warning({},
                     "the folder holds no videos, sound files or pictures; copy some in, and run this again");
    FileFinder finder(folder);
    Node wanted = map.root();
    std::vector<fs::path> files = filesWithoutEntry(media, wanted, map.text(), finder, form);
    const bool named = !rules.spreadsheet.empty();
    if (const auto sheet = named ? readSpreadsheet(rules.spreadsheet, Problem::Level::Error, made.problems)
                                 : spreadsheetIn(listing, made.problems))
        files = applySpreadsheet(wanted, *sheet, named, files, finder, made.problems);
    else if (named)
        throw std::runtime_error(made.problems.back().describe());
    addFiles(wanted, files, finder);
    if (made.isNew)
        addGameCards(wanted);
    if (rules.staffCards == MapRules::StaffCards::Renew)
        renewStaffCards(wanted);
    else if (made.isNew || rules.staffCards == MapRules::StaffCards::Complete)
        addStaffCards(wanted);
    made.added = additionsBetween(map.root(), wanted);
    const std::span<const Node> before = entriesOf(map.root());
    const std::span<const Node> after = entriesOf(wanted);
    for (std::size_t index = 0; index < std::min(before.size(), after.size()); ++index)
        if (before[index].key == after[index].key && !sameValues(before[index], after[index]))
            made.updated.push_back(after[index].key);

    if (made.isNew) {
        setChild(wanted, textNode("title", labelFor(canonical(folder).filename())));
        map = firstMap(wanted);
    } else if (!map.edit(wanted)) {
        form.error({}, "the map is written in a way that cannot safely be added to; write it with one entry "
                       "a line, or add these yourself: " +
                           joined(std::exchange(made.added, {}), &MadeMap::Addition::what));
    }
    made.after = map.bytes();
    return made;
}

} // namespace curio::authoring
