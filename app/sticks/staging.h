#pragma once

#include "app/sticks/disk.h"

namespace curio::sticks {

/// A hidden folder beside a show, where its successor is put together. The two change places in one step of
/// the file system, so whenever the power goes the show is all old or all new. Failures throw
/// std::runtime_error.
class Staging {
public:
    /// Refuses a place that holds anything but a show. Clears away what an import that was cut short has
    /// left.
    explicit Staging(const std::filesystem::path& show);

    /// Removes the folder: the unfinished successor, or else the old show.
    ~Staging();

    const std::filesystem::path& folder() const { return folder_; }

    void commit();

private:
    std::filesystem::path show_;
    std::filesystem::path folder_;
    Descriptor parent_; ///< locked, to keep a second import out
};

/// Whether the folder has a content map.
bool holdsMap(const std::filesystem::path& folder);

} // namespace curio::sticks
