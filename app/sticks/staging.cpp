#include "app/sticks/staging.h"

#include "content/load_show.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>

namespace curio::sticks {

namespace fs = std::filesystem;

namespace {

/// With links followed, and its parent made.
fs::path placeForShow(const fs::path& show)
{
    fs::path place = weakly_canonical(absolute(show));
    if (!place.has_filename())
        place = place.parent_path();
    if (exists(symlink_status(place)) && !(is_directory(place) && (fs::is_empty(place) || holdsMap(place))))
        throw std::runtime_error(
            show.string() + " is not a show's folder, so it is left alone; name a show, or a new folder");
    create_directories(place.parent_path());
    return place;
}

} // namespace

bool holdsMap(const fs::path& folder)
{
    return is_directory(folder) && is_regular_file(content::mapFileOf(folder));
}

Staging::Staging(const fs::path& show)
    : show_(placeForShow(show)),
      folder_(show_.parent_path() / ("." + show_.filename().string() + ".importing")),
      parent_(show_.parent_path(), O_RDONLY | O_DIRECTORY)
{
    if (flock(parent_.number(), LOCK_EX | LOCK_NB) != 0)
        throw std::runtime_error("another import is under way; wait for it to end");
    remove_all(folder_);
    create_directory(folder_);
}

Staging::~Staging()
{
    std::error_code leftForNextTime;
    remove_all(folder_, leftForNextTime);
}

void Staging::commit()
{
    parent_.syncDisk();
    if (renameat2(AT_FDCWD, folder_.c_str(), AT_FDCWD, show_.c_str(),
                  exists(show_) ? RENAME_EXCHANGE : RENAME_NOREPLACE) != 0)
        throw std::runtime_error(show_.string() + " cannot be replaced in one step (" + std::strerror(errno) +
                                 "); keep the show in an ordinary folder on a Linux disk");
    parent_.check(fsync(parent_.number()), "write");
}

} // namespace curio::sticks
