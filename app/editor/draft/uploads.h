#pragma once

#include "app/editor/json.h"

#include <filesystem>
#include <map>
#include <mutex>
#include <set>

namespace curio::editor {

/// A file that a browser is sending.
struct Upload {
    std::filesystem::path name; ///< relative, with no part that is hidden or leads upwards
    std::uintmax_t bytes = 0;
    std::string
        id; ///< the same whenever the same file is offered, so that sending can go on from where it was
};

/// From a file's `name`, `bytes` and `modified`. Throws std::runtime_error for a name that will not do.
Upload uploadOf(const Json& offer);

/// Throws std::runtime_error unless the path stays inside the folder that it is taken from.
std::filesystem::path confined(const std::string& name);

/// Files that arrive in pieces. Any thread may call it. Failures throw std::runtime_error.
class Uploads {
public:
    explicit Uploads(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Refuses them all unless what is still to come will fit, with `spare` bytes left.
    void expect(const std::vector<Upload>& uploads, std::uintmax_t spare = 0);

    std::uintmax_t bytesReceived(const std::string& id) const;

    /// Ignores a piece that does not come next. Returns how many bytes the file then has.
    std::uintmax_t append(const std::string& id, std::uintmax_t offset, std::string_view piece);

    /// The whole file, safely on the disk.
    std::filesystem::path finished(const Upload& upload) const;

    /// Removes the files that are not among those kept, but for unfinished ones of the last day.
    void removeAllBut(const std::map<std::string, std::string>& kept);

private:
    std::filesystem::path partOf(const std::string& id) const { return folder_ / (id + ".part"); }

    const std::filesystem::path folder_;
    std::mutex mutex_;
    std::map<std::string, std::uintmax_t> expected_; ///< bytes, by id
};

} // namespace curio::editor
