#include "media/player/first_frame_cache.h"

#include <algorithm>
#include <utility>

namespace curio::media {

FirstFrameCache::FirstFrameCache(const PlayerLimits& limits, JobThreads& jobs) : limits_(limits), jobs_(jobs)
{}

void FirstFrameCache::setClips(const std::vector<Clip>& clips)
{
    std::vector<Entry> old = std::exchange(entries_, {});
    for (const Clip& clip : clips) {
        if (std::ssize(entries_) >= limits_.firstFrames)
            break;
        const auto kept = std::ranges::find(old, clip, &Entry::clip);
        entries_.push_back(kept != old.end() ? std::exchange(*kept, {}) : Entry{.clip = clip});
    }
}

void FirstFrameCache::dropChangedFiles()
{
    for (Entry& entry : entries_)
        if (entry.stamp != stampOf(entry.clip.file))
            entry = {.clip = entry.clip};
}

void FirstFrameCache::update(Instant now, bool mayLoad)
{
    for (Entry& entry : entries_) {
        if (!entry.handle)
            continue;
        if (const LoadedClip* loaded = entry.handle->decoder().loaded())
            entry.loaded = *loaded;
        if (entry.loaded || entry.handle->decoder().failure())
            entry.handle.reset();
        mayLoad = mayLoad && !entry.handle;
    }
    const auto next = std::ranges::find_if(
        entries_, [now](const Entry& entry) { return !entry.loaded && now >= entry.retryAt; });
    if (mayLoad && next != entries_.end()) {
        next->stamp = stampOf(next->clip.file);
        next->retryAt = now + limits_.retryDelay;
        next->handle = std::make_unique<DecoderHandle>(next->clip, DecodePurpose::FirstFrame,
                                                       limits_.startTimeout, jobs_);
    }
}

void FirstFrameCache::cancelLoad()
{
    for (Entry& entry : entries_)
        if (entry.handle)
            entry = {.clip = entry.clip};
}

const LoadedClip* FirstFrameCache::find(const Clip& clip) const
{
    const auto entry = std::ranges::find(entries_, clip, &Entry::clip);
    const bool known = entry != entries_.end() && entry->loaded && entry->stamp == stampOf(clip.file);
    return known ? &*entry->loaded : nullptr;
}

} // namespace curio::media
