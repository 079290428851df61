#pragma once

#include "app/library/history/history.h"
#include "app/library/staging.h"
#include "common/files/disk.h"

namespace curio::library {

/// Where a show and what goes with it are kept.
struct Location {
    std::filesystem::path show;
    std::filesystem::path settingsFile; ///< empty for the one that the history names, if any
    std::filesystem::path stateFolder;  ///< empty to leave scores and counts alone
    bool acceptsSticks = false;         ///< a kiosk takes sticks here
    bool isKnownShow = acceptsSticks;   ///< whatever it holds
};

/// The show's folder, with links followed. `show` may be its map.
std::filesystem::path showFolderOf(const std::filesystem::path& show);

/// Throws std::runtime_error unless its map is plainly Curio's.
void requireShow(const std::filesystem::path& show);

/// Finishes a change that a power cut interrupted, if there is one and nobody else is at it.
void finishInterruptedChange(const std::filesystem::path& show);

struct Committed {
    Changes changes;
    bool newShow = false;
    bool newSettings = false;
    bool undoable = false;
    std::string trouble; ///< what went wrong after the change had taken effect
};

/// The only writer of a show. Each change keeps the version before it, and is made wholly or not at all. One
/// may be open for a show at a time. Failures throw std::runtime_error, with nothing changed.
class Library {
public:
    /// Refuses a folder that holds anything but a show.
    explicit Library(const Location& location);

    /// The show as it is now. If it has been changed by hand, it is not in the history yet.
    const Version& current() const { return current_; }

    /// The current version, then the kept ones before it.
    std::vector<const Version*> versions() const;

    /// Prunes old versions until this much fits, or else prunes none and throws.
    void makeRoom(std::uintmax_t bytes, int sparedVersion = 0);

    /// The staged show takes the current one's place. `settings` are the whole file's new bytes.
    Committed commit(Staging& staging, Cause cause, const std::optional<std::string>& settings);

    Committed commitSettings(Cause cause, const std::optional<std::string>& settings);

    /// For a map whose files are in the show's folder already.
    Committed commitMap(Cause cause, std::string_view bytes);

private:
    Version scan(const std::set<std::filesystem::path>& alsoOwned) const;
    bool isKept(const Version& version) const;
    void keepCurrent(const std::set<std::filesystem::path>& alsoOwned);
    Committed describe(Version& next, Cause cause) const;
    Committed commitInPlace(Cause cause, const std::set<std::filesystem::path>& alsoOwned,
                            const std::function<void()>& change);
    void pruneAndCache();

    std::filesystem::path show_;
    Descriptor lock_;
    History history_;
    std::filesystem::path settingsFile_;
    bool acceptsSticks_;
    Version current_;
};

} // namespace curio::library
