#pragma once

#include "app/library/history/version.h"
#include "common/progress.h"
#include "content/files/listing.h"

namespace curio::library {

/// A hidden folder beside a show, where its next version is put together. A file from elsewhere is at first
/// only a symbolic link, so that the show can be checked before anything is copied or pruned. Failures throw
/// std::runtime_error.
class Staging {
public:
    static std::filesystem::path folderFor(const std::filesystem::path& show);

    explicit Staging(const std::filesystem::path& show);

    /// Removes the folder, unless it has been released.
    ~Staging();
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    const std::filesystem::path& folder() const { return folder_; }

    /// A file that is yet to be copied may have no digest.
    const Files& files() const { return files_; }

    /// A hard link to a file on the same disk. Returns false if that file is in here already: two names for
    /// one file would both change when either is overwritten.
    bool link(const std::filesystem::path& name, const std::filesystem::path& file, const KeptFile& facts);

    /// `digest` may be empty.
    void copyLater(const content::FileEntry& file, const Digest& digest);

    void write(const std::filesystem::path& name, std::string_view bytes);

    /// For a file that something else has made in the folder.
    void adopt(const std::filesystem::path& name);
    void remove(const std::filesystem::path& name);

    /// With what the history will need to keep them.
    std::uintmax_t bytesToCopy() const;
    void copy(const ProgressReporter& reporter);

    /// After the swap, the folder's name belongs to the old show.
    void release() { folder_.clear(); }

private:
    std::filesystem::path folder_;
    Files files_;
    std::map<std::filesystem::path, content::FileEntry> uncopied_;
    std::set<ino_t> linked_;
};

} // namespace curio::library
