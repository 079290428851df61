#include "media/player/player.h"

#include "media/audio/engine.h"
#include "media/player/clip_pool.h"
#include "media/player/first_frame_cache.h"
#include "media/player/playback.h"

#include <malloc.h>

#include <utility>

namespace curio::media {

namespace {

/// Counted from a switch. At first the new clip has the processor to itself. Then the old one is destroyed,
/// and has freed its memory before another is loaded.
constexpr Seconds teardownDelay = 80ms;
constexpr Seconds preloadDelay = 160ms;

} // namespace

void pinMmapThreshold()
{
    constexpr int megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, megabyte);
}

/// `jobs` precedes the decoders' owners, because its destructor waits for the decoders that theirs stop.
struct Player::State {
    State(AudioEngine& audio, std::function<void()> wake, const PlayerLimits& limits)
        : mixer(audio.mixer()),
          limits(limits),
          jobs(std::move(wake)),
          pool(limits, jobs),
          firstFrames(limits, jobs)
    {}

    Mixer& mixer;
    PlayerLimits limits;
    JobThreads jobs;
    ClipPool pool;
    FirstFrameCache firstFrames;

    ClipView requested; ///< without a picture
    Clip requestedClip;
    bool requestedHasEnded = false;
    bool paused = false;
    bool fileCheckDue = false;
    Instant switchedAt;
    std::unique_ptr<DecoderHandle> loading; ///< the requested clip, until it has its first frame
    std::unique_ptr<Playback> playing;      ///< the requested clip, or the one before until that is in view
    std::unique_ptr<Playback> retired;      ///< silenced, and waiting to be destroyed
    std::optional<ClipView> view;

    void show(const LoadedClip& loaded)
    {
        endPlayback();
        view = requested;
        view->picture = loaded.firstPicture;
        view->length = loaded.length;
    }

    void startIfLoaded(std::vector<ClipEvent>& events)
    {
        if (const LoadedClip* loaded = loading->decoder().loaded()) {
            if (!loaded->captions.problem.empty())
                events.push_back({requested.play, ClipEvent::Kind::Warning, loaded->captions.problem});
            show(*loaded);
            loading->decoder().soundtrack()->setPaused(paused);
            playing =
                std::make_unique<Playback>(requested.play, std::move(loading), mixer, limits.stallTimeout);
            switchedAt = Clock::now();
        } else if (auto failure = loading->decoder().failure()) {
            events.push_back({requested.play, ClipEvent::Kind::Failed, std::move(*failure)});
            loading.reset();
            endPlayback();
        }
    }

    void endPlayback()
    {
        if (!playing)
            return;
        playing->setPaused(true);
        retired = std::move(playing);
        view->caption.clear();
    }
};

Player::Player(AudioEngine& audio, std::function<void()> wake, const PlayerLimits& limits)
    : state_(std::make_unique<State>(audio, std::move(wake), limits))
{}

Player::~Player() = default;

void Player::prepare(std::vector<Clip> clips)
{
    state_->firstFrames.setClips(clips);
    state_->pool.setClips(std::move(clips));
    // Left to update(): this call follows every switch, whose first frame must not wait for the disk.
    state_->fileCheckDue = true;
}

void Player::play(PlayId play, Clip clip)
{
    State& state = *state_;
    const bool followsAnEnd = std::exchange(state.requestedHasEnded, false);
    state.requested = {.play = play, .looped = followsAnEnd && state.view && clip == state.requestedClip};
    state.requestedClip = clip;
    state.paused = false;
    state.loading = state.pool.take(std::move(clip));
    state.loading->wakeOnLoadFinished();
    if (state.loading->decoder().loaded()) {
        state.requested.readiness = Readiness::Pooled;
        return;
    }
    state.firstFrames.cancelLoad();
    if (const LoadedClip* loaded = state.firstFrames.find(state.requestedClip)) {
        state.requested.readiness = Readiness::Cached;
        state.show(*loaded);
    }
}

void Player::stop()
{
    state_->loading.reset();
    state_->playing.reset();
    state_->view.reset();
}

void Player::setPaused(bool paused)
{
    state_->paused = paused;
    if (state_->playing)
        state_->playing->setPaused(paused);
}

std::vector<ClipEvent> Player::update()
{
    State& state = *state_;
    const Instant now = Clock::now();
    std::vector<ClipEvent> events;
    if (state.loading)
        state.startIfLoaded(events);
    if (auto outcome = state.playing ? state.playing->advance(now, *state.view) : std::nullopt) {
        if (!state.loading) {
            state.requestedHasEnded = outcome->kind == ClipEvent::Kind::Ended;
            events.push_back(std::move(*outcome));
        }
        state.endPlayback();
    }
    if (!events.empty())
        return events; // the caller may answer with another clip, which must not compete with preloading

    const Seconds sinceSwitch = state.loading ? 0s : now - state.switchedAt;
    if (sinceSwitch > teardownDelay)
        state.retired.reset();
    const bool mayLoad = sinceSwitch > preloadDelay;
    if (mayLoad && std::exchange(state.fileCheckDue, false)) {
        state.pool.dropChangedFiles();
        state.firstFrames.dropChangedFiles();
    }
    state.pool.update(now, mayLoad);
    state.firstFrames.update(now, mayLoad);
    return events;
}

const std::optional<ClipView>& Player::view() const
{
    return state_->view;
}

Readiness Player::readinessOf(const Clip& clip) const
{
    if (state_->pool.isLoaded(clip))
        return Readiness::Pooled;
    return state_->firstFrames.find(clip) ? Readiness::Cached : Readiness::Cold;
}

DecodeProgress Player::decoded() const
{
    return state_->playing ? state_->playing->decoded() : DecodeProgress{};
}

} // namespace curio::media
