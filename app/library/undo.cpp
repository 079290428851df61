#include "app/library/undo.h"

#include "app/authoring/generate/new_entries.h"
#include "common/files/file_bytes.h"
#include "content/load_show.h"
#include "content/yaml/file.h"

#include <fmt/format.h>

#include <algorithm>

namespace curio::library {

namespace fs = std::filesystem;

namespace {

const Version* targetOf(const Library& library, std::optional<int> number)
{
    const std::vector<const Version*> versions = library.versions();
    const auto found = number ? std::ranges::find(versions, *number, &Version::number) : versions.begin() + 1;
    return found == versions.end() ? nullptr : *found;
}

/// A version from before the settings were known leaves them as they are.
std::optional<std::string> settingsOf(const Version& target, const Version& current)
{
    return target.settingsFile.empty() ? current.settings : target.settings;
}

Node mapToRestore(const Version& target, const Version& current, bool keepsStaffCards)
{
    Node map = mapIn(target.folder);
    const Node now = mapIn(current.folder);
    const std::set<std::string> retired = content::retiredCodesOf(now);
    if (map.kind == Node::Kind::Map && (keepsStaffCards || retired != content::retiredCodesOf(map)))
        authoring::inheritStaffCards(map, now);
    return map;
}

void stage(const Version& target, Library& library, Staging& staging, const ProgressReporter& reporter)
{
    const Version& current = library.current();
    std::size_t index = 0;
    for (const auto& [name, file] : target.files) {
        reporter.report({Progress::Step::Checking, index++, target.files.size(), name});
        const auto now = current.files.find(name);
        if (now != current.files.end() && now->second == file &&
            staging.link(name, current.folder / name, file))
            continue;
        const fs::path kept = target.folder / name;
        if (!is_regular_file(kept) || cachedDigestOf(kept) != file.digest)
            throw std::runtime_error(fmt::format(
                "version {} cannot be brought back, because another program has since overwritten or removed "
                "its {}; its other files are in {}",
                target.number, name.string(), target.folder.string()));
        if (!History::sharesWithShow(name, file) || !staging.link(name, kept, file))
            staging.copyLater({name, kept, file.bytes, last_write_time(kept)}, file.digest);
    }
    library.makeRoom(staging.bytesToCopy(), target.number);
    staging.copy(reporter);
}

} // namespace

std::optional<UndoPreview> previewUndo(const UndoOptions& options)
{
    if (History(showFolderOf(options.location.show)).versions().empty())
        return std::nullopt;
    const Library library(options.location);
    const Version* target = targetOf(library, options.version);
    if (!target)
        return std::nullopt;
    const Version& current = library.current();
    UndoPreview preview{target->number, target->date};
    if (!target->files.empty())
        preview.changes = changesBetween(current.summary(),
                                         summaryOf(mapToRestore(*target, current, options.keepsStaffCards),
                                                   target->folder, target->files));
    preview.changes.settings =
        settingsChanged(current.settings.value_or(""), settingsOf(*target, current).value_or(""));
    return preview;
}

Undone undo(const UndoOptions& options)
{
    constexpr const char* none = "there is no earlier version of this show";
    if (finishInterruptedChange(options.location.show);
        History(showFolderOf(options.location.show)).versions().empty())
        throw std::runtime_error(none);
    Library library(options.location);
    const Version* found = targetOf(library, options.version);
    if (!found)
        throw std::runtime_error(
            options.version
                ? fmt::format("there is no version {}; \"curio history\" lists them", *options.version)
                : none);
    const Version target = *found;
    const std::optional<std::string> settings = settingsOf(target, library.current());
    if (target.files.empty())
        return {target.number, target.date, library.commitSettings(Cause::Undo, settings)};

    Staging staging(library.current().folder);
    stage(target, library, staging, options.reporter);
    if (const Node wanted = mapToRestore(target, library.current(), options.keepsStaffCards);
        !content::sameValues(wanted, mapIn(target.folder))) {
        const fs::path file = content::mapFileOf(target.folder);
        content::YamlEditor map(readBytes(file, content::maxYamlMegabytes), file.filename());
        map.editOrRewrite(wanted);
        staging.write(file.filename(), map.bytes());
    }
    options.reporter.report({Progress::Step::Saving});
    return {target.number, target.date, library.commit(staging, Cause::Undo, settings)};
}

} // namespace curio::library
