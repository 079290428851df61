#include "app/library/swap.h"

#include "app/library/history/history.h"
#include "common/files/disk.h"
#include "common/form/suggestion.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <cstdio>
#include <cstring>

namespace curio::library {

namespace fs = std::filesystem;

namespace {

/// An empty folder that comes in with the staged show, and so tells which of the two is which.
constexpr const char* swapMarker = ".curio-swap";

bool exchange(const fs::path& one, const fs::path& other)
{
    return renameat2(AT_FDCWD, one.c_str(), AT_FDCWD, other.c_str(), RENAME_EXCHANGE) == 0;
}

dev_t deviceOf(const fs::path& path)
{
    struct stat about{};
    lstat(path.c_str(), &about);
    return about.st_dev;
}

std::vector<fs::path> namesIn(const fs::path& root, const fs::path& folder)
{
    std::vector<fs::path> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(root / folder))
        names.push_back(folder / entry.path().filename());
    return names;
}

bool isFolder(const fs::path& path)
{
    return is_directory(symlink_status(path));
}

struct Swap {
    fs::path beside; ///< the staged show, and afterwards the old one
    fs::path show;
    const Files& owned;

    bool holdsOwnedFiles(const fs::path& folder) const
    {
        const auto next = owned.upper_bound(folder);
        return next != owned.end() && liesInside(next->first, folder);
    }

    bool isPlaceholder(const fs::path& root, const fs::path& name) const
    {
        std::error_code noLink;
        return read_symlink(root / name, noLink).string().ends_with((beside.filename() / name).string());
    }

    void addPlaceholders(const fs::path& folder) const
    {
        for (const fs::path& name : namesIn(show, folder)) {
            const bool foreignFolder = isFolder(show / name);
            if (owned.contains(name))
                continue;
            if (foreignFolder && deviceOf(show / name) != deviceOf(show))
                throw std::runtime_error(inQuotes(name.string()) +
                                         " in the show is another disk; unmount it, and try again");
            if (foreignFolder && (holdsOwnedFiles(name) || isFolder(beside / name))) {
                addPlaceholders(name);
            } else if (!exists(symlink_status(beside / name))) {
                create_directories((beside / name).parent_path());
                create_symlink(beside / name, beside / name);
            } else if (foreignFolder) {
                throw std::runtime_error("the show has a folder called " + inQuotes(name.string()) +
                                         "; give the new file another name");
            }
        }
    }

    /// A file that was saved at the last moment is not the one that the history holds.
    bool isInHistory(const fs::path& name) const
    {
        const auto file = owned.find(name);
        return file != owned.end() && is_regular_file(symlink_status(beside / name)) &&
               (History::sharesWithShow(name, file->second)
                    ? hard_link_count(beside / name) > 1
                    : digestOfFile(beside / name) == file->second.digest);
    }

    void clear(const fs::path& folder, const fs::path& rescued) const
    {
        std::error_code notOurs;
        permissions(beside / folder, fs::perms::owner_write, fs::perm_options::add, notOurs);
        for (const fs::path& name : namesIn(beside, folder)) {
            if (isPlaceholder(show, name) && !exchange(show / name, beside / name))
                throw std::system_error(errno, std::generic_category(),
                                        "cannot move " + name.string() + " back");
            if (isPlaceholder(beside, name) || isInHistory(name)) {
                fs::remove(beside / name);
            } else if (isFolder(beside / name) && (holdsOwnedFiles(name) || isFolder(show / name))) {
                clear(name, rescued);
            } else {
                const fs::path place = (exists(symlink_status(show / name)) ? rescued : show) / name;
                create_directories(place.parent_path());
                rename(beside / name, freeName(place.parent_path(), place.filename().string()));
            }
        }
        fs::remove(beside / folder);
    }
};

} // namespace

void swapIn(const fs::path& staged, const fs::path& show, const Files& owned)
{
    const bool replaces = exists(show);
    if (replaces) {
        Swap{staged, show, owned}.addPlaceholders({});
        permissions(staged, status(show).permissions() | fs::perms::owner_all);
    }
    create_directory(staged / swapMarker);
    Descriptor(staged, O_RDONLY).syncFileSystem();
    if (renameat2(AT_FDCWD, staged.c_str(), AT_FDCWD, show.c_str(),
                  replaces ? RENAME_EXCHANGE : RENAME_NOREPLACE) != 0)
        throw std::runtime_error(show.string() + " cannot be replaced in one step (" + std::strerror(errno) +
                                 "); keep the show in an ordinary folder on a Linux disk");
}

bool isSwapUnfinished(const fs::path& show)
{
    std::error_code absent;
    return is_directory(show / swapMarker, absent);
}

void clearOldShow(const fs::path& old, const fs::path& show, const Files& owned, const fs::path& rescued)
{
    if (exists(old))
        Swap{old, show, owned}.clear({}, rescued);
}

void endSwap(const fs::path& show)
{
    fs::remove(show / swapMarker);
}

} // namespace curio::library
