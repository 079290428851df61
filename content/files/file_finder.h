#pragma once

#include "common/form/form.h"

#include <filesystem>
#include <map>
#include <set>

namespace curio::content {

/// Finds the files that a map names. Windows and macOS ignore letter case and how an accent is stored, so a
/// show that was made there must work here too.
class FileFinder {
public:
    explicit FileFinder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    const std::filesystem::path& folder() const { return folder_; }

    /// The path, relative to the show, of the file that a node names. If there is none, notes why.
    std::optional<std::filesystem::path> find(const Node& node, Form& form);

    /// The same for a name that may be anything, with no complaint.
    std::optional<std::filesystem::path> lookUp(std::string_view typed);

    /// The file beside `relative` that has its name and the first of these extensions to exist.
    std::optional<std::filesystem::path> sibling(const std::filesystem::path& relative,
                                                 const std::vector<std::string>& extensions);

    struct CaptionFile {
        std::filesystem::path name;
        std::string
            language; ///< empty if it has just the clip's name, and "und" if it has more that names none
    };

    /// The caption files that have a clip's name, the plain one first.
    std::vector<CaptionFile> captionsBeside(const std::filesystem::path& clip);

    /// Files that the map uses already, and so are no cure for a name that is not found.
    void neverSuggest(std::set<std::filesystem::path> files) { taken_ = std::move(files); }

    /// Each folder in which a name was looked for and not found as typed.
    std::set<std::filesystem::path> searchedFolders() const;

private:
    /// A folder's real names, by their folded form.
    using Listing = std::multimap<std::string, std::string>;

    /// How far a path could be followed, and the part at which that ended.
    struct PathMatch {
        std::filesystem::path found;
        std::optional<std::string> lostAt;
    };

    PathMatch follow(std::string_view typed);
    const Listing& listing(const std::filesystem::path& relative);
    std::vector<std::string> matches(const std::filesystem::path& relative, const std::string& name);
    std::string cureFor(const std::filesystem::path& relative, const std::string& name);

    std::filesystem::path folder_;
    std::map<std::filesystem::path, Listing> listings_;
    std::set<std::filesystem::path> taken_;
};

} // namespace curio::content
