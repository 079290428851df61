#include "media/player/player.h"

#include "media/audio/engine.h"
#include "media/player/first_frame_cache.h"
#include "media/player/playback.h"
#include "media/player/clip_pool.h"

#include <utility>

namespace curio::media {

namespace {

/// After a switch the new clip has the processor to itself. Then the old one is taken down, and has given
/// back its memory before another is loaded.
constexpr Seconds partingTime = 80ms;
constexpr Seconds settlingTime = 160ms;

} // namespace

/// The crew comes first, because it waits for the reels that the others dismiss.
struct Player::State {
    State(AudioEngine& audio, std::function<void()> wake, const PlayerLimits& limits)
        : mixer(audio.mixer()),
          limits(limits),
          crew(std::move(wake)),
          pool(limits, crew),
          firstFrames(limits, crew)
    {}

    Mixer& mixer;
    PlayerLimits limits;
    Crew crew;
    Pool pool;
    FirstFrames firstFrames;

    ClipView wanted; ///< without a picture
    Clip wantedClip;
    bool wantedHasEnded = false;
    bool paused = false;
    Instant switchedAt;
    std::unique_ptr<Reel> loading;     ///< the wanted clip, until it has its first frame
    std::unique_ptr<Playback> playing; ///< the wanted clip, or the one before until that is in view
    std::unique_ptr<Playback> parting; ///< silenced, and waiting to be taken down
    std::optional<ClipView> view;

    void open(const LoadedClip& opening)
    {
        endPlayback();
        view = wanted;
        view->picture = opening.firstPicture;
        view->length = opening.length;
    }

    void startIfLoaded(std::vector<ClipEvent>& event)
    {
        if (const LoadedClip* loaded = loading->decoder().loaded()) {
            if (!loaded->captions.problem.empty())
                event.push_back({wanted.play, ClipEvent::Kind::Warning, loaded->captions.problem});
            open(*loaded);
            loading->decoder().soundtrack()->setPaused(paused);
            playing = std::make_unique<Playback>(wanted.play, std::move(loading), mixer, limits.stallTime);
            switchedAt = Clock::now();
        } else if (auto failure = loading->decoder().failure()) {
            event.push_back({wanted.play, ClipEvent::Kind::Failed, std::move(*failure)});
            loading.reset();
            endPlayback();
        }
    }

    void endPlayback()
    {
        if (!playing)
            return;
        playing->setPaused(true);
        parting = std::move(playing);
        view->caption.clear();
    }
};

Player::Player(AudioEngine& audio, std::function<void()> wake, const PlayerLimits& limits)
    : state_(std::make_unique<State>(audio, std::move(wake), limits))
{}

Player::~Player() = default;

void Player::prepare(std::vector<Clip> clips)
{
    state_->firstFrames.want(clips);
    state_->pool.want(std::move(clips));
}

void Player::play(PlayId play, Clip clip)
{
    State& state = *state_;
    const bool followsAnEnd = std::exchange(state.wantedHasEnded, false);
    state.wanted = {.play = play, .looped = followsAnEnd && state.view && clip == state.wantedClip};
    state.wantedClip = clip;
    state.paused = false;
    state.loading = state.pool.take(std::move(clip));
    state.loading->wakeWhenSettled();
    if (state.loading->decoder().loaded()) {
        state.wanted.readiness = Readiness::Pooled;
        return;
    }
    state.firstFrames.giveWay();
    if (const LoadedClip* opening = state.firstFrames.find(state.wantedClip)) {
        state.wanted.readiness = Readiness::Cached;
        state.open(*opening);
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
    std::vector<ClipEvent> event;
    if (state.loading)
        state.startIfLoaded(event);
    if (auto outcome = state.playing ? state.playing->advance(now, *state.view) : std::nullopt) {
        if (!state.loading) {
            state.wantedHasEnded = outcome->kind == ClipEvent::Kind::Ended;
            event.push_back(std::move(*outcome));
        }
        state.endPlayback();
    }
    if (!event.empty())
        return event; // the caller may answer with another clip, which must not compete with the chores

    const Seconds undisturbedFor = state.loading ? 0s : now - state.switchedAt;
    if (undisturbedFor > partingTime)
        state.parting.reset();
    state.pool.tend(now, undisturbedFor > settlingTime);
    state.firstFrames.tend(now, undisturbedFor > settlingTime);
    return event;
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

Decoded Player::decoded() const
{
    return state_->playing ? state_->playing->decoded() : Decoded{};
}

} // namespace curio::media
