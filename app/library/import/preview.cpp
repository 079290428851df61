#include "app/library/import/preview.h"

#include "app/authoring/generate/new_entries.h"
#include "app/library/import/map_plan.h"

namespace curio::library {

namespace fs = std::filesystem;

Changes previewImport(const ImportSource& source, const Location& to, ImportMode mode)
{
    // Each file's size stands in for its digest.
    const auto sizesIn = [](const fs::path& folder, const Node& map) {
        content::FileFinder finder(folder);
        Files files;
        for (const fs::path& name : content::filesUsedBy(map, finder))
            files[name].digest = std::to_string(file_size(folder / name));
        return files;
    };
    const fs::path show = showFolderOf(to.show);
    const Node own = mapIn(show);
    Node theirs = source.map ? valuesIn(source.map->bytes) : Node();
    authoring::inheritStaffCards(theirs, own);
    if (!source.renewRequest.empty())
        authoring::renewStaffCards(theirs);
    const ShowSummary before = summaryOf(own, show, sizesIn(show, own));
    ShowSummary after = summaryOf(theirs, source.folder, sizesIn(source.folder, theirs));
    const bool adds = mode != ImportMode::Restore && (!source.map || addsOnly(theirs));

    std::set<std::string> codes;
    std::set<std::string> named;
    for (const SummaryEntry& entry : after.entries) {
        codes.insert(entry.code);
        named.insert(renameKeyOf(entry.file.string()));
    }
    std::map<std::string, std::uintmax_t> unnamed;
    for (const content::FileEntry& file : source.listing.files)
        if (content::isMediaFile(file.name) && !named.contains(renameKeyOf(file.name.string())) &&
            (!source.map || content::childOf(theirs, "known_files")))
            unnamed[renameKeyOf(file.name.string())] = file.bytes;
    for (SummaryEntry entry : before.entries)
        if (adds && !content::isStaffEntry(entry.node) &&
            (entry.code.empty() || !codes.contains(entry.code))) {
            if (const auto update = unnamed.extract(renameKeyOf(entry.file.string()));
                update && std::to_string(update.mapped()) != entry.digest)
                entry.signature = entry.digest = "new";
            after.entries.push_back(entry);
        }
    if (adds)
        after.signature = before.signature;

    Changes changes = changesBetween(before, after);
    for (const auto& [name, bytes] : unnamed)
        changes.added.push_back(name);
    const Node settings = valuesIn(textOfFile(to.settingsFile));
    for (const Node named = valuesIn(source.settings ? source.settings->bytes : "");
         const Node& value : named.children)
        if (content::textOf(settings, value.key) != value.text && keyword(value.key) != "version")
            changes.settings.push_back(keyword(value.key));
    return changes;
}

} // namespace curio::library
