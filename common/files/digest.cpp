#include "common/files/digest.h"

#include "common/files/disk.h"
#include "common/handle.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <glib.h>
#include <sys/stat.h>
#include <xxhash.h>

namespace curio {

namespace fs = std::filesystem;

namespace {

/// Below this, reading a file is as quick as looking it up.
constexpr off_t minCachedBytes = 256'000;

Digest hexOf(XXH128_hash_t hash)
{
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

fs::path cacheEntryFor(std::string_view key)
{
    return cacheFolder() / "digests" / digestOfText(key);
}

struct CacheStamp {
    std::string inode;
    std::string times; ///< with the time of the last change to the inode, which no program can set
};

std::optional<CacheStamp> cacheStampOf(const fs::path& file)
{
    struct stat about{};
    if (stat(file.c_str(), &about) != 0 || about.st_size < minCachedBytes)
        return std::nullopt;
    return CacheStamp{fmt::format("{} {}", about.st_dev, about.st_ino),
                      fmt::format("{} {}.{} {}.{} ", about.st_size, about.st_mtim.tv_sec,
                                  about.st_mtim.tv_nsec, about.st_ctim.tv_sec, about.st_ctim.tv_nsec)};
}

} // namespace

Digest digestOfText(std::string_view text)
{
    return hexOf(XXH3_128bits(text.data(), text.size()));
}

Digest digestOfFile(const fs::path& file, const std::function<void(double)>& onProgress)
{
    const auto stamp = cacheStampOf(file); // first, so that a write during the reading outdates the entry
    const Handle<XXH3_state_t, XXH3_freeState> state(XXH3_createState());
    XXH3_128bits_reset(state.get());
    const auto size = static_cast<double>(file_size(file));
    double done = 0;
    Descriptor(file, O_RDONLY | O_NONBLOCK).read([&](std::string_view piece) {
        XXH3_128bits_update(state.get(), piece.data(), piece.size());
        if (done += static_cast<double>(piece.size()); onProgress)
            onProgress(done / size);
    });
    Digest digest = hexOf(XXH3_128bits_digest(state.get()));
    if (stamp)
        cacheValue(stamp->inode, stamp->times + digest);
    return digest;
}

std::optional<Digest> knownDigestOf(const fs::path& file)
{
    const auto stamp = cacheStampOf(file);
    if (!stamp)
        return digestOfFile(file);
    const auto entry = cachedValue(stamp->inode);
    return entry && entry->starts_with(stamp->times) ? std::optional(entry->substr(stamp->times.size()))
                                                     : std::nullopt;
}

Digest cachedDigestOf(const fs::path& file)
{
    const auto known = knownDigestOf(file);
    return known ? *known : digestOfFile(file);
}

void cacheDigest(const fs::path& file, const Digest& digest)
{
    if (const auto stamp = cacheStampOf(file))
        cacheValue(stamp->inode, stamp->times + digest);
}

fs::path cacheFolder()
{
    return fs::path(g_get_user_cache_dir()) / "curio";
}

// An entry is the target of a symbolic link, which is written whole or not at all without a sync.
std::optional<std::string> cachedValue(std::string_view key)
{
    std::error_code absent;
    const fs::path value = read_symlink(cacheEntryFor(key), absent);
    return absent ? std::nullopt : std::optional(value.string());
}

void cacheValue(std::string_view key, const std::string& value)
{
    const fs::path entry = cacheEntryFor(key);
    std::error_code onlySlower;
    create_directories(entry.parent_path(), onlySlower);
    remove(entry, onlySlower);
    create_symlink(value, entry, onlySlower);
}

} // namespace curio
