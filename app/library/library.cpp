#include "app/library/library.h"

#include "app/authoring/generate/schema.h"
#include "app/library/swap.h"
#include "common/files/file_bytes.h"
#include "common/wall_clock.h"
#include "content/files/converted.h"
#include "content/load_show.h"
#include "content/map_tree.h"
#include "content/yaml/file.h"
#include "media/cache/clip_cache.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>

namespace curio::library {

namespace fs = std::filesystem;

namespace {

fs::path madeParentOf(const fs::path& show)
{
    create_directories(show.parent_path());
    return show.parent_path();
}

bool tryToLock(const Descriptor& folder)
{
    return flock(folder.number(), LOCK_EX | LOCK_NB) == 0;
}

std::optional<std::string> settingsIn(const fs::path& file)
try {
    return file.empty() || !exists(file) ? std::nullopt
                                         : std::optional(readBytes(file, content::maxYamlMegabytes));
} catch (const std::invalid_argument& refusal) {
    throw std::runtime_error(file.string() + ": " + refusal.what());
}

void writeSettings(const fs::path& file, const std::optional<std::string>& bytes)
{
    if (!bytes) {
        fs::remove(file);
        return;
    }
    create_directories(file.parent_path());
    writeBytes(file, *bytes);
}

/// Other programs have a content.yaml too.
bool isShow(const fs::path& folder)
{
    const Node map = mapIn(folder);
    if (map.kind == Node::Kind::Blank) // as a map with a typo is
        return content::holdsMap(folder) &&
               ("\n" + settingsIn(content::mapFileOf(folder)).value_or("")).find("\ncodes:") !=
                   std::string::npos;
    const auto doesSomething = [](const Node& entry) {
        return content::isMediaFile(content::playedBy(entry)) || content::commandOf(entry) ||
               content::childOf(entry, "game");
    };
    const auto hasClip = [&](const char* role) {
        const Node* clips = content::childOf(map, role);
        return clips && std::ranges::any_of(Form::oneOrMany(*clips), doesSomething);
    };
    return std::ranges::any_of(content::entriesOf(map), doesSomething) || hasClip("intro") ||
           hasClip("idle") || hasClip("unknown") ||
           (content::childOf(map, "games") && map.children.size() <= 3);
}

/// All that follows the exchange of the folders. Returns why the settings could not be written, if so.
std::string finishSwap(const fs::path& show, History& history)
{
    std::string trouble;
    if (const auto next = history.prepared()) {
        const Version old = history.versions().empty() ? Version() : history.versions().front();
        clearOldShow(Staging::folderFor(show), show, old.files,
                     history.handMadeFolder() / std::to_string(old.number));
        try {
            if (!next->settingsFile.empty() && next->settings != old.settings &&
                settingsIn(next->settingsFile) == old.settings)
                writeSettings(next->settingsFile, next->settings);
        } catch (const std::runtime_error& failure) {
            trouble = std::string("the settings were not changed: ") + failure.what();
        }
        history.accept();
    }
    endSwap(show);
    return trouble;
}

} // namespace

fs::path showFolderOf(const fs::path& show)
{
    const fs::path place = weakly_canonical(absolute(show));
    const bool isMap = is_regular_file(place) && place == content::mapFileOf(place.parent_path());
    return isMap || !place.has_filename() ? place.parent_path() : place;
}

void requireShow(const fs::path& show)
{
    if (!is_directory(showFolderOf(show)) || !isShow(showFolderOf(show)))
        throw std::runtime_error(
            show.string() + " is not a show's folder, so it is left alone; name a show, or a new folder");
}

void finishInterruptedChange(const fs::path& show)
{
    const fs::path folder = showFolderOf(show);
    if (!isSwapUnfinished(folder))
        return;
    if (const Descriptor lock(folder.parent_path(), O_RDONLY); tryToLock(lock) && isSwapUnfinished(folder)) {
        History history(folder);
        finishSwap(folder, history);
    }
}

Library::Library(const Location& location)
    : show_(showFolderOf(location.show)),
      lock_(madeParentOf(show_), O_RDONLY | O_DIRECTORY),
      history_(show_),
      acceptsSticks_(location.acceptsSticks)
{
    if (!tryToLock(lock_))
        throw std::runtime_error("another change to the show is under way; wait for it to end");
    history_ = History(show_); // again, now that nobody else can change it
    if (isSwapUnfinished(show_))
        finishSwap(show_, history_);
    const bool known = location.isKnownShow ||
                       (!history_.versions().empty() &&
                        history_.versions().front().files.contains(content::mapFileOf(show_).filename()));
    if (exists(symlink_status(show_)) && !(is_directory(show_) && (known || fs::is_empty(show_))))
        requireShow(location.show);
    remove_all(Staging::folderFor(show_));
    history_.discard();

    if (!location.settingsFile.empty())
        settingsFile_ = weakly_canonical(absolute(location.settingsFile));
    else if (!history_.versions().empty())
        settingsFile_ = history_.versions().front().settingsFile;
    current_ = scan({});
}

/// The show's own files are its map, those that the map uses, and those that Curio put there.
Version Library::scan(const std::set<fs::path>& alsoOwned) const
{
    const std::vector<Version>& kept = history_.versions();
    const Node map = mapIn(show_);
    content::FileFinder finder(show_);
    std::set<fs::path> names = content::filesUsedBy(map, finder);
    names.insert(alsoOwned.begin(), alsoOwned.end());
    names.insert(
        {is_directory(show_) ? content::mapFileOf(show_).filename() : "", authoring::schemaFileName});
    for (const fs::path& copy : content::ConvertedCopies(show_).all())
        names.insert(copy);
    std::map<Digest, bool> handMade;
    for (const Version& version : kept)
        for (const auto& [name, file] : version.files) {
            handMade[file.digest] |= file.handMade;
            if (&version == &kept.front())
                names.insert(name);
        }

    Version found{.number = history_.nextNumber(),
                  .folder = show_,
                  .settingsFile = settingsFile_,
                  .settings = settingsIn(settingsFile_),
                  .title = content::textOf(map, "title")};
    for (const fs::path& name : names) {
        const fs::path path = show_ / name;
        std::error_code absent;
        if (name.is_absolute() || !is_regular_file(path, absent) || canonical(path) != path ||
            path == settingsFile_)
            continue;
        const Digest digest = cachedDigestOf(path);
        const bool byCurio = content::isConvertedCopy(name) || name == authoring::schemaFileName ||
                             (acceptsSticks_ && kept.empty());
        found.files[name] = {file_size(path), digest, handMade.try_emplace(digest, !byCurio).first->second};
    }
    found.date = WallClock::now().dateAndTime();
    if (isKept(found)) {
        found.number = kept.front().number;
        found.date = kept.front().date;
        found.cause = kept.front().cause;
    }
    return found;
}

bool Library::isKept(const Version& version) const
{
    if (history_.versions().empty())
        return false;
    const Version& newest = history_.versions().front();
    return version.files == newest.files &&
           (newest.settingsFile.empty() || version.settings == newest.settings);
}

std::vector<const Version*> Library::versions() const
{
    std::vector<const Version*> all{&current_};
    for (const Version& version : history_.versions())
        if (version.number != current_.number)
            all.push_back(&version);
    return all;
}

void Library::makeRoom(std::uintmax_t bytes, int sparedVersion)
{
    const std::set spared{current_.number, sparedVersion};
    if (!isKept(current_))
        for (const auto& [name, file] : current_.files)
            bytes += History::sharesWithShow(name, file) ? 0 : file.bytes;
    media::ClipCache().yieldTo(show_.parent_path(), bytes + reservedBytes);
    const auto available = [this] { return space(show_.parent_path()).available; };
    while (available() < bytes + reservedBytes) {
        requireSpace(bytes, available() + history_.prunableBytes(spared), "the box");
        history_.pruneOldest(spared);
        lock_.syncFileSystem(); // ext4 frees blocks only once their release is in its journal
    }
}

void Library::keepCurrent(const std::set<fs::path>& alsoOwned)
{
    Version found = scan(alsoOwned);
    const auto isAsItWas = [&](const auto& file) {
        return found.files.contains(file.first) && found.files[file.first] == file.second;
    };
    if (!std::ranges::all_of(current_.files, isAsItWas) || found.settings != current_.settings)
        throw std::runtime_error("the show or its settings were saved by someone else just now; try again");
    current_ = found;
    if (!isKept(found) && (!found.files.empty() || found.settings)) {
        if (!history_.versions().empty()) {
            const Version& newest = history_.versions().front();
            found.changes = changesBetween(newest.summary(), found.summary());
            found.changes.settings =
                settingsChanged(newest.settings.value_or(""), found.settings.value_or(""));
        }
        history_.prepare(found);
        history_.accept();
    } else if (isKept(found) && history_.versions().front().settingsFile != settingsFile_) {
        history_.addSettings(settingsFile_, found.settings);
    }
}

/// Completes the version that follows the one just kept.
Committed Library::describe(Version& next, Cause cause) const
{
    const Version none;
    const Version& before = history_.versions().empty() ? none : history_.versions().front();
    std::set<Digest> handMade;
    for (const Version& version : history_.versions())
        for (const auto& [name, file] : version.files)
            if (file.handMade)
                handMade.insert(file.digest);
    for (auto& [name, file] : next.files)
        file.handMade = handMade.contains(file.digest);

    const ShowSummary summary = next.summary();
    next.number = history_.nextNumber();
    next.date = WallClock::now().dateAndTime();
    next.cause = cause;
    next.title = summary.title;
    next.changes = changesBetween(before.files.empty() ? ShowSummary() : before.summary(), summary);
    next.changes.settings = settingsChanged(before.settings.value_or(""), next.settings.value_or(""));
    return {next.changes, next.files != before.files, next.settings != before.settings, &before != &none};
}

Committed Library::commit(Staging& staging, Cause cause, const std::optional<std::string>& settings)
{
    if (staging.files() == current_.files)
        return commitSettings(cause, settings);
    std::set<fs::path> names;
    for (const auto& [name, file] : staging.files())
        names.insert(name);
    keepCurrent(names);

    Version next{.folder = staging.folder(),
                 .files = staging.files(),
                 .settingsFile = settingsFile_,
                 .settings = settings};
    Committed committed = describe(next, cause);
    history_.prepare(next);
    swapIn(staging.folder(), show_, current_.files);
    staging.release();
    try {
        committed.trouble = finishSwap(show_, history_);
        committed.newSettings &= committed.trouble.empty();
        lock_.sync();
        lock_.syncFileSystem();
        pruneAndCache();
    } catch (const std::runtime_error& failure) {
        committed.trouble =
            std::string("the disk failed as the change was being saved, so it may not outlast a "
                        "power cut: ") +
            failure.what();
    }
    return committed;
}

Committed Library::commitSettings(Cause cause, const std::optional<std::string>& settings)
{
    if (settings == current_.settings)
        return {};
    return commitInPlace(cause, {}, [&] { writeSettings(settingsFile_, settings); });
}

Committed Library::commitMap(Cause cause, std::string_view bytes)
{
    content::FileFinder finder(show_);
    return commitInPlace(cause, content::filesUsedBy(valuesIn(bytes), finder),
                         [&] { writeBytes(content::mapFileOf(show_), bytes); });
}

/// One file is replaced in one step. After a power cut just then, the result counts as found.
Committed Library::commitInPlace(Cause cause, const std::set<fs::path>& alsoOwned,
                                 const std::function<void()>& change)
{
    keepCurrent(alsoOwned);
    change();
    Version next = scan(alsoOwned);
    Committed committed = describe(next, cause);
    try {
        history_.prepare(next);
        history_.accept();
        pruneAndCache();
    } catch (const std::runtime_error& failure) {
        committed.trouble = std::string("the disk failed as the change was being saved: ") + failure.what();
    }
    return committed;
}

void Library::pruneAndCache()
{
    while (history_.versions().size() > History::maxVersions)
        history_.pruneOldest({});
    // Removing the old show's links has touched the files that the two share.
    current_ = history_.versions().front();
    for (const auto& [name, file] : current_.files)
        if (std::error_code gone;
            equivalent(show_ / name, current_.folder / name, gone) && file_size(show_ / name) == file.bytes)
            cacheDigest(show_ / name, file.digest);
    current_.folder = show_;
}

} // namespace curio::library
