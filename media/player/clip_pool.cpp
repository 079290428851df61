#include "media/player/clip_pool.h"

#include <algorithm>
#include <utility>

namespace curio::media {

namespace {

/// Fitted to measurements of H.264: the decoder's reference frames, its threads' and those in the queues.
constexpr double pipelineMegabytes = 5;
constexpr double framesHeld = 21;

double megabytesOf(const LoadedClip& clip)
{
    const PixelSize size = clip.firstPicture ? clip.firstPicture->size : PixelSize{};
    const double frame = 1.5e-6 * size.width * size.height;
    return clip.still ? frame : pipelineMegabytes + framesHeld * frame;
}

} // namespace

Pool::Pool(const PlayerLimits& limits, Crew& crew) : limits_(limits), crew_(crew) {}

Pool::Stamps Pool::stampsOf(const Clip& clip)
{
    return {stampOf(clip.file), stampOf(clip.captions)};
}

void Pool::want(std::vector<Clip> clips)
{
    std::vector<Entry> old = std::exchange(entries_, {});
    for (Clip& clip : clips) {
        if (std::ssize(entries_) >= limits_.preparedClips)
            break;
        if (std::ranges::count(entries_, clip, &Entry::clip) > 0)
            continue;
        if (const auto kept = std::ranges::find(old, clip, &Entry::clip); kept != old.end())
            entries_.push_back(std::move(*kept));
        else
            entries_.push_back({.clip = std::move(clip)});
    }
}

std::unique_ptr<Reel> Pool::take(Clip clip)
{
    std::unique_ptr<Reel> reel;
    if (const auto entry = std::ranges::find(entries_, clip, &Entry::clip); entry != entries_.end()) {
        reel = std::move(entry->reel);
        if (reel && (reel->decoder().failure() || entry->stamps != stampsOf(clip)))
            reel.reset();
    }
    if (!reel)
        reel = load(std::move(clip));
    anyTaken_ = true;
    return reel;
}

std::unique_ptr<Reel> Pool::load(Clip clip) const
{
    return std::make_unique<Reel>(std::move(clip), Purpose::Playing,
                                  anyTaken_ ? limits_.startTime : limits_.firstStartTime, crew_);
}

void Pool::tend(Instant now, bool mayLoad)
{
    if (now >= nextFileCheck_) {
        nextFileCheck_ = now + limits_.fileCheckTime;
        forgetChangedFiles();
    }
    bool loading = false;
    for (Entry& entry : entries_) {
        review(entry, now);
        loading = loading || (entry.reel && !entry.reel->decoder().loaded());
    }

    // A clip of unknown size is taken to be like the one before it, so that it is seldom loaded only to be
    // dropped.
    double spent = 0;
    double cost = 0;
    for (Entry& entry : entries_) {
        if (now < entry.retryAt)
            continue;
        cost = entry.megabytes.value_or(cost);
        if (spent > 0 && spent + cost > limits_.preparedMegabytes) {
            entry.reel.reset();
            continue;
        }
        spent += cost;
        // The likeliest may be for a code that is being read right now, so it does not wait its turn.
        if (!entry.reel && mayLoad && (!loading || &entry == &entries_.front())) {
            loading = true;
            entry.stamps = stampsOf(entry.clip);
            entry.reel = load(entry.clip);
        }
    }
}

void Pool::forgetChangedFiles()
{
    for (Entry& entry : entries_) {
        if (const Stamps stamps = stampsOf(entry.clip); stamps != entry.stamps)
            entry = {.clip = entry.clip, .stamps = stamps};
    }
}

void Pool::review(Entry& entry, Instant now) const
{
    if (!entry.reel)
        return;
    if (entry.reel->decoder().failure()) {
        entry.reel.reset();
        entry.retryAt = now + limits_.retryTime;
    } else if (const LoadedClip* loaded = entry.reel->decoder().loaded()) {
        entry.megabytes = megabytesOf(*loaded);
    }
}

bool Pool::isLoaded(const Clip& clip) const
{
    const auto entry = std::ranges::find(entries_, clip, &Entry::clip);
    return entry != entries_.end() && entry->reel && entry->reel->decoder().loaded();
}

} // namespace curio::media
