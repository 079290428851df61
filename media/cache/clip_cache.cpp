#include "media/cache/clip_cache.h"

#include "common/av/picture_reader.h"
#include "common/files/disk.h"
#include "common/text/text.h"
#include "media/probe/playback_cost.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

namespace curio::media {

namespace fs = std::filesystem;

namespace {

/// Raise it when what is prepared changes, so that all is prepared again.
constexpr int cacheVersion = 1;

Digest keyFor(const Clip& clip, const Digest& content)
{
    return digestOfText(fmt::format("clip {} {} {} {} {}", cacheVersion, content, clip.from.count(),
                                    clip.to.value_or(0s).count(), clip.stillTime.count()));
}

struct CachedFile {
    fs::file_time_type written;
    fs::path path;
    std::uintmax_t bytes = 0;
};

/// Oldest first.
std::vector<CachedFile> filesIn(const fs::path& folder)
{
    std::vector<CachedFile> files;
    std::error_code gone;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, gone))
        if (const std::uintmax_t bytes = entry.file_size(gone); !gone)
            files.push_back({entry.last_write_time(gone), entry.path(), bytes});
    std::ranges::sort(files, {}, &CachedFile::written);
    return files;
}

} // namespace

std::unique_ptr<av::PictureReader> Preparation::openCopy() const
try {
    return copyEnd > 0s ? std::make_unique<av::PictureReader>(
                              copy, av::PictureOptions{.video = {.threads = isWhole() ? 2 : 1}})
                        : nullptr;
} catch (const std::runtime_error&) {
    return nullptr;
}

av::PictureOptions pictureOptionsFor(const Clip& clip)
{
    const bool still = !stillFormatOf(clip.file).empty();
    return {.video = {.from = still ? 0s : clip.from, .maxSize = largestLightVideo},
            .maxStillSide = fullHd.width,
            .stillTime = clip.stillTime};
}

ClipCache::ClipCache(CacheLimits limits) : limits_(limits), folder_(cacheFolder() / "clips") {}

Digest ClipCache::keyOf(const Clip& clip)
{
    return keyFor(clip, cachedDigestOf(clip.file));
}

fs::path ClipCache::fileFor(const Digest& key) const
{
    return folder_ / (key + ".mp4");
}

std::optional<Preparation> ClipCache::find(const Clip& clip) const
try {
    const auto content = knownDigestOf(clip.file);
    return content ? find(keyFor(clip, *content)) : std::nullopt;
} catch (const std::runtime_error&) {
    return std::nullopt;
}

std::optional<Preparation> ClipCache::find(const Digest& key) const
{
    const std::string entry = cachedValue(key).value_or("");
    const auto fields = split(entry, ' ');
    if (fields.size() != 4)
        return std::nullopt;
    const auto number = [&fields](int index) { return parseNumber(fields[index]).value_or(0); };
    return Preparation{number(0), Seconds(number(1)), Seconds(number(2)), number(3) != 0, fileFor(key)};
}

fs::path ClipCache::temporaryFile() const
{
    create_directories(folder_);
    return folder_ / fmt::format("{}.part", gettid());
}

void ClipCache::store(const Digest& key, const Preparation& preparation) const
{
    if (preparation.copyEnd > 0s) {
        Descriptor(preparation.copy, O_RDONLY).sync();
        rename(preparation.copy, fileFor(key));
    }
    cacheValue(key, fmt::format("{} {} {} {:d}", preparation.gain, preparation.length.count(),
                                preparation.copyEnd.count(), preparation.awaitsCopy));
}

bool ClipCache::makeRoom(std::uintmax_t bytes, const std::set<Digest>& wanted) const
{
    create_directories(folder_);
    std::vector<CachedFile> files = filesIn(folder_);
    std::uintmax_t used = 0;
    for (const CachedFile& file : files)
        used += file.bytes;
    std::uintmax_t available = space(folder_).available;
    const auto fits = [&] {
        return used + bytes <= limits_.maxBytes && available >= bytes + limits_.minFreeBytes;
    };
    for (const CachedFile& file : files) {
        const bool abandoned = file.path.extension() == ".part" && !exists("/proc" / file.path.stem());
        const bool spare = file.path.extension() != ".part" && !wanted.contains(file.path.stem());
        if (std::error_code gone; (abandoned || (spare && !fits())) && remove(file.path, gone)) {
            used -= file.bytes;
            available += file.bytes;
        }
    }
    return fits();
}

void ClipCache::yieldTo(const fs::path& folder, std::uintmax_t bytes) const
{
    struct stat ours{};
    struct stat theirs{};
    std::uintmax_t available = space(folder).available;
    if (available >= bytes || stat(folder_.c_str(), &ours) != 0 || stat(folder.c_str(), &theirs) != 0 ||
        ours.st_dev != theirs.st_dev)
        return;
    for (const CachedFile& file : filesIn(folder_))
        if (std::error_code gone; available < bytes && remove(file.path, gone))
            available += file.bytes;
    Descriptor(folder, O_RDONLY).syncFileSystem(); // ext4 frees blocks only once that is in its journal
}

} // namespace curio::media
