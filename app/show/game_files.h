#pragma once

#include "content/files/file_finder.h"
#include "ui/artwork.h"
#include "ui/tunes/sounds.h"

namespace curio::show {

/// Reads the pictures and sounds with which an owner dresses a game or the theme. What will not do is noted
/// on the form.
class GameFiles {
public:
    GameFiles(std::filesystem::path showFolder, Form& form) : files_(std::move(showFolder)), form_(form) {}

    /// Null if it will not do.
    ui::ArtworkPtr picture(const Node& node);
    std::vector<ui::ArtworkPtr> pictures(const Node& list);

    /// Each entry of the map replaces the sound of its name, with a sound file, a .mid file or notes.
    void replaceSounds(const Node& map, ui::Sounds& sounds);

    const std::vector<std::filesystem::path>& used() const { return used_; }

    std::set<std::filesystem::path> searchedFolders() const { return files_.searchedFolders(); }

    /// Runs `read` on the file that a node names, noting a std::invalid_argument as a problem.
    void withFile(const Node& node, const std::function<void(const std::filesystem::path&)>& read);

private:
    content::FileFinder files_;
    Form& form_;
    std::vector<std::filesystem::path> used_;
};

} // namespace curio::show
