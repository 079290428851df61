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

ClipPool::ClipPool(const PlayerLimits& limits, JobThreads& jobs) : limits_(limits), jobs_(jobs) {}

ClipPool::Stamps ClipPool::stampsOf(const Clip& clip)
{
    return {stampOf(clip.file), stampOf(clip.captions)};
}

void ClipPool::setClips(std::vector<Clip> clips)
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

std::unique_ptr<DecoderHandle> ClipPool::take(Clip clip)
{
    std::unique_ptr<DecoderHandle> handle;
    if (const auto entry = std::ranges::find(entries_, clip, &Entry::clip); entry != entries_.end()) {
        handle = std::move(entry->handle);
        if (handle && (handle->decoder().failure() || entry->stamps != stampsOf(clip)))
            handle.reset();
    }
    if (!handle)
        handle = load(std::move(clip));
    anyTaken_ = true;
    return handle;
}

std::unique_ptr<DecoderHandle> ClipPool::load(Clip clip) const
{
    return std::make_unique<DecoderHandle>(std::move(clip), DecodePurpose::Playing,
                                           anyTaken_ ? limits_.startTimeout : limits_.firstStartTimeout,
                                           jobs_);
}

void ClipPool::update(Instant now, bool mayLoad)
{
    bool loading = false;
    for (Entry& entry : entries_) {
        checkLoad(entry, now);
        loading = loading || (entry.handle && !entry.handle->decoder().loaded());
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
            entry.handle.reset();
            continue;
        }
        spent += cost;
        // The likeliest may be for a code that is being read right now, so it loads at once.
        if (!entry.handle && mayLoad && (!loading || &entry == &entries_.front())) {
            loading = true;
            entry.stamps = stampsOf(entry.clip);
            entry.handle = load(entry.clip);
        }
    }
}

void ClipPool::dropChangedFiles()
{
    for (Entry& entry : entries_) {
        if (const Stamps stamps = stampsOf(entry.clip); stamps != entry.stamps)
            entry = {.clip = entry.clip, .stamps = stamps};
    }
}

void ClipPool::checkLoad(Entry& entry, Instant now) const
{
    if (!entry.handle)
        return;
    if (entry.handle->decoder().failure()) {
        entry.handle.reset();
        entry.retryAt = now + limits_.retryDelay;
    } else if (const LoadedClip* loaded = entry.handle->decoder().loaded()) {
        entry.megabytes = megabytesOf(*loaded);
    }
}

bool ClipPool::isLoaded(const Clip& clip) const
{
    const auto entry = std::ranges::find(entries_, clip, &Entry::clip);
    return entry != entries_.end() && entry->handle && entry->handle->decoder().loaded();
}

} // namespace curio::media
