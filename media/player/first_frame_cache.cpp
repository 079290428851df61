#include "media/player/first_frame_cache.h"

#include <algorithm>
#include <utility>

namespace curio::media {

FirstFrames::FirstFrames(const PlayerLimits& limits, Crew& crew) : limits_(limits), crew_(crew) {}

void FirstFrames::want(const std::vector<Clip>& clips)
{
    std::vector<Entry> old = std::exchange(entries_, {});
    for (const Clip& clip : clips) {
        if (std::ssize(entries_) >= limits_.firstFrames)
            break;
        const auto kept = std::ranges::find(old, clip, &Entry::clip);
        entries_.push_back(kept != old.end() ? std::exchange(*kept, {}) : Entry{.clip = clip});
    }
}

void FirstFrames::tend(Instant now, bool mayLoad)
{
    const bool checkFiles = now >= nextFileCheck_;
    if (checkFiles)
        nextFileCheck_ = now + limits_.fileCheckTime;
    for (Entry& entry : entries_) {
        if (checkFiles && entry.stamp != stampOf(entry.clip.file))
            entry = {.clip = entry.clip};
        takeAll(entry);
        mayLoad = mayLoad && !entry.reel;
    }
    const auto next = std::ranges::find_if(
        entries_, [now](const Entry& entry) { return !entry.opening && now >= entry.retryAt; });
    if (mayLoad && next != entries_.end()) {
        next->stamp = stampOf(next->clip.file);
        next->retryAt = now + limits_.retryTime;
        next->reel = std::make_unique<Reel>(next->clip, Purpose::FirstFrame, limits_.startTime, crew_);
    }
}

void FirstFrames::giveWay()
{
    for (Entry& entry : entries_)
        if (entry.reel)
            entry = {.clip = entry.clip};
}

void FirstFrames::takeAll(Entry& entry)
{
    if (!entry.reel)
        return;
    if (const LoadedClip* loaded = entry.reel->decoder().loaded())
        entry.opening = *loaded;
    if (entry.opening || entry.reel->decoder().failure())
        entry.reel.reset();
}

const LoadedClip* FirstFrames::find(const Clip& clip) const
{
    const auto entry = std::ranges::find(entries_, clip, &Entry::clip);
    const bool known = entry != entries_.end() && entry->opening && entry->stamp == stampOf(clip.file);
    return known ? &*entry->opening : nullptr;
}

} // namespace curio::media
