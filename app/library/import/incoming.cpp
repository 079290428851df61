#include "app/library/import/incoming.h"

#include "app/authoring/generate/naming.h"
#include "common/text/text.h"
#include "content/files/converted.h"

namespace curio::library {

namespace fs = std::filesystem;

namespace {

std::map<std::string, const IncomingFile*> byRenameKey(const Incoming& incoming)
{
    std::map<std::string, const IncomingFile*> files;
    for (const auto& [name, file] : incoming)
        files.emplace(renameKeyOf(name.string()), &file);
    return files;
}

/// The incoming files whose content the version has, but not under their own names.
std::multimap<Digest, fs::path> movedSince(const Version& version, const Incoming& incoming)
{
    std::set<std::pair<std::string, Digest>> settled;
    for (const auto& [name, file] : version.files)
        settled.emplace(renameKeyOf(name.string()), file.digest);
    std::multimap<Digest, fs::path> moved;
    for (const auto& [name, file] : incoming)
        if (!file.digest.empty() && !content::isConvertedCopy(name) &&
            !settled.contains({renameKeyOf(name.string()), file.digest}))
            moved.emplace(file.digest, name);
    return moved;
}

} // namespace

Incoming identify(const content::Listing& listing, const Library& library, bool isOnOwnDisk,
                  const ProgressReporter& reporter)
{
    std::set<std::uintmax_t> sizes;
    for (const Version* version : library.versions())
        for (const auto& [name, file] : version->files)
            sizes.insert(file.bytes);
    Incoming incoming;
    for (const content::FileEntry& file : listing.files) {
        const auto onProgress =
            reporter.begin({Progress::Step::Reading, incoming.size(), listing.files.size(), file.name});
        incoming[file.name] = {file, isOnOwnDisk                  ? cachedDigestOf(file.path)
                                     : sizes.contains(file.bytes) ? digestOfFile(file.path, onProgress)
                                                                  : ""};
    }
    return incoming;
}

std::string renameKeyOf(std::string_view typed)
{
    return foldedCase(fs::path(replaced(trimmed(typed), "\\", "/")).lexically_normal().string());
}

Renames renamesOfMissing(const Incoming& incoming, const Library& library)
{
    const auto present = byRenameKey(incoming);
    Renames renames;
    for (const Version* version : library.versions()) {
        auto moved = movedSince(*version, incoming);
        for (const auto& [name, file] : version->files)
            if (const auto successor = moved.lower_bound(file.digest);
                successor != moved.end() && successor->first == file.digest &&
                !present.contains(renameKeyOf(name.string())) &&
                renames.emplace(renameKeyOf(name.string()), successor->second).second)
                moved.erase(successor);
    }
    return renames;
}

Renames renamesOfCurrent(const Incoming& incoming, const Version& current)
{
    const auto present = byRenameKey(incoming);
    auto moved = movedSince(current, incoming);
    std::set<Digest> known;
    for (const auto& [name, file] : current.files)
        known.insert(file.digest);

    Renames renames;
    for (const auto& [name, file] : current.files) {
        const std::string key = renameKeyOf(name.string());
        const auto namesake = present.find(key);
        const auto successor = moved.lower_bound(file.digest);
        const bool hasMoved = successor != moved.end() && successor->first == file.digest;
        // New content under an old name is an update, even with the old content beside it as a spare. Not so
        // if names have been passed along, as in renumbering.
        const bool vacated =
            namesake == present.end() || (namesake->second->digest != file.digest &&
                                          (known.contains(namesake->second->digest) ||
                                           (hasMoved && current.files.contains(successor->second))));
        if (hasMoved && vacated && content::isMediaFile(name) &&
            (authoring::roleOf(successor->second) == authoring::roleOf(name) ||
             authoring::roleOf(successor->second) == authoring::Role::Item)) {
            renames[key] = successor->second;
            moved.erase(successor);
        } else if (namesake != present.end() && !current.files.contains(namesake->second->entry.name)) {
            renames[key] = namesake->second->entry.name;
        }
    }
    return renames;
}

void stageIncoming(const Incoming& incoming, const fs::path& ownFiles, const Library& library,
                   Staging& staging)
{
    const Version& current = library.current();
    std::vector<const IncomingFile*> changed;
    for (const auto& [name, file] : incoming)
        if (const auto now = current.files.find(name);
            now == current.files.end() || now->second.digest != file.digest ||
            !staging.link(name, current.folder / name, now->second))
            changed.push_back(&file);

    std::map<Digest, fs::path> shared;
    for (const Version* version : library.versions())
        for (const auto& [name, file] : version->files)
            if (History::sharesWithShow(name, file))
                shared.emplace(file.digest, version->folder / name);
    for (const IncomingFile* file : changed) {
        const auto kept = shared.find(file->digest);
        const bool isKept =
            kept != shared.end() && exists(kept->second) && cachedDigestOf(kept->second) == file->digest;
        const fs::path original = isKept                                       ? kept->second
                                  : file->entry.path.parent_path() == ownFiles ? file->entry.path
                                                                               : "";
        if (original.empty() || !staging.link(file->entry.name, original, {file->entry.bytes, file->digest}))
            staging.copyLater(file->entry, file->digest);
    }
}

} // namespace curio::library
