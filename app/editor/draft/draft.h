#pragma once

#include "app/library/library.h"
#include "common/files/file_stamp.h"

#include <deque>

namespace curio::editor {

/// The bytes of a show's map and of its settings.
struct Documents {
    std::string map;
    std::string settings;

    bool operator==(const Documents&) const = default;
};

struct DraftState {
    Documents base; ///< as they were published when the draft began, or was last merged
    Documents own;
    std::map<std::string, std::string> uploads{}; ///< each one's name in the show, and in the upload folder

    bool operator==(const DraftState&) const = default;
};

/// Changes to a show that are yet to be published, in a hidden folder beside it. Each is on the disk before
/// its call returns. Failures throw std::runtime_error.
class Draft {
public:
    /// One may be open for a show at a time.
    explicit Draft(library::Location published);

    const library::Location& published() const { return published_; }
    const DraftState& state() const { return state_; }

    /// Differs whenever anything in showFolder() does.
    const std::string& revision() const { return revision_; }

    const std::filesystem::path& folder() const { return folder_; }
    std::filesystem::path uploadFolder() const { return folder_ / "uploads"; }

    /// The show as it would be: its map, and a symbolic link to each other file.
    std::filesystem::path showFolder() const { return folder_ / "show"; }
    std::filesystem::path mapFile() const { return showFolder() / mapName_; }
    std::filesystem::path settingsFile() const { return folder_ / "settings.yaml"; }

    /// Where each link leads, by its name.
    const std::map<std::filesystem::path, std::filesystem::path>& files() const { return files_; }

    bool hasChanges() const { return state_.own != state_.base || !state_.uploads.empty(); }

    /// As they were at the last follow().
    const Documents& live() const { return live_; }
    Documents readLive() const;
    bool isBehind() const { return live_ != state_.base; }

    /// Looks at the published show. A draft with no changes of its own takes on that show's.
    void follow();

    /// `act` is for the undo button. Changes in a row that have one `group` are undone together.
    void change(DraftState next, std::string act, std::string group = {});

    /// The same, where the next documents depend on the next files being in showFolder().
    void addUploads(const std::map<std::string, std::string>& uploads, std::string act,
                    const std::function<std::string()>& nextMap);

    /// The acts that these would undo and redo; empty if there is none.
    std::string nextUndo() const { return undone_ < steps_.size() ? steps_[undone_].act : ""; }
    std::string nextRedo() const { return undone_ > 0 ? steps_[undone_ - 1].act : ""; }
    void undo();
    void redo();

    /// After publishing: the draft is the published show again, with nothing to undo.
    void restart();

private:
    struct Step {
        std::string act;
        std::string group;
        DraftState other; ///< the state before it or, once it is undone, the state after it
    };

    void save(DraftState next);
    void updateShowFolder(const DraftState& state);
    void swapWith(Step& step);

    const library::Location published_;
    const std::filesystem::path folder_;
    const Descriptor lock_;
    std::filesystem::path mapName_;
    std::array<FileStamp, 3> liveStamps_{};
    std::map<std::filesystem::path, std::filesystem::path> liveFiles_;
    Documents live_;
    DraftState state_;
    std::string revision_;
    std::map<std::filesystem::path, std::filesystem::path> files_;
    std::deque<Step> steps_; ///< newest first
    std::size_t undone_ = 0;
};

} // namespace curio::editor
