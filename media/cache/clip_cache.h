// What is worked out once for each clip, and kept in the user's cache folder: its loudness, and a copy of its
// first pictures or of all of them. Entries go by the file's digest, so they outlast a rename or an import.
#pragma once

#include "common/files/digest.h"
#include "media/clip.h"

#include <memory>
#include <set>

namespace curio::av {
class PictureReader;
struct PictureOptions;
} // namespace curio::av

namespace curio::media {

struct Preparation {
    static constexpr Seconds whole{1e9};

    double gain = 1;    ///< that levels it
    Seconds length{0};  ///< of a still
    Seconds copyEnd{0}; ///< from the clip's `from`: where the original takes over. 0 for no copy, or `whole`.
    bool awaitsCopy = false;    ///< it needs a whole copy, which comes later, or there was no room
    std::filesystem::path copy; ///< pictures only, from the clip's `from`

    bool isWhole() const { return copyEnd >= whole; }

    /// Null if there is none, or it cannot be read.
    std::unique_ptr<av::PictureReader> openCopy() const;
};

/// How a clip's pictures are read, for the screen and for the cache alike.
av::PictureOptions pictureOptionsFor(const Clip& clip);

struct CacheLimits {
    std::uintmax_t maxBytes = 10'000'000'000;
    std::uintmax_t minFreeBytes = 500'000'000; ///< left on its disk
};

/// Several processes may use it at once. An entry appears whole or not at all, whenever the power goes.
class ClipCache {
public:
    explicit ClipCache(CacheLimits limits = {});

    /// Reads the whole file, if its digest is not known. Throws std::runtime_error.
    static Digest keyOf(const Clip& clip);

    /// Never reads a large file: one that has been touched since it was prepared is not found.
    std::optional<Preparation> find(const Clip& clip) const;
    std::optional<Preparation> find(const Digest& key) const;

    /// Where to write a copy that is to be stored.
    std::filesystem::path temporaryFile() const;

    /// Moves its copy into the cache, if it has one.
    void store(const Digest& key, const Preparation& preparation) const;

    /// Removes the oldest copies, but none that is `wanted`, until so many more bytes are within the limits.
    /// Returns whether they are.
    bool makeRoom(std::uintmax_t bytes, const std::set<Digest>& wanted) const;

    /// Removes copies until so many bytes are free on the disk of `folder`, if the cache is on that disk.
    void yieldTo(const std::filesystem::path& folder, std::uintmax_t bytes) const;

private:
    std::filesystem::path fileFor(const Digest& key) const;

    CacheLimits limits_;
    std::filesystem::path folder_;
};

} // namespace curio::media
