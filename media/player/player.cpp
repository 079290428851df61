#include "media/player/player.h"

#include "media/audio/engine.h"
#include "media/audio/mix/mixer.h"
#include "media/player/playback.h"

#include <malloc.h>

#include <algorithm>
#include <utility>

namespace curio::media {

namespace {

using Decoder = std::shared_ptr<ClipDecoder>;

/// A clip has the processor to itself until it has left its lead-in, or for a third of its length.
constexpr Seconds preloadDelay = 1500ms;

/// The decoders that have been stopped, until their threads end.
class StoppedDecoders {
public:
    explicit StoppedDecoders(const PlayerLimits& limits) : limits_(limits) {}
    StoppedDecoders(const StoppedDecoders&) = delete;
    StoppedDecoders& operator=(const StoppedDecoders&) = delete;

    /// One that has hung is left running.
    ~StoppedDecoders()
    {
        const Instant deadline = Clock::now() + limits_.stallTimeout;
        for (const Entry& entry : entries_)
            entry.decoder->endsBy(deadline);
    }

    void add(Decoder decoder)
    {
        if (!decoder)
            return;
        decoder->stop();
        entries_.push_back({std::move(decoder), Clock::now()});
    }

    void forgetEnded()
    {
        std::erase_if(entries_, [](const Entry& entry) { return entry.decoder->endsBy({}); });
    }

    /// Each hung decoder holds threads and memory for good, and a file that hung one would hang the next.
    bool forbid(const Clip& clip) const
    {
        int hung = 0;
        for (const Entry& entry : entries_)
            if (Clock::now() - entry.stoppedAt > limits_.stallTimeout)
                hung += entry.decoder->clip().file == clip.file ? limits_.maxHungDecoders : 1;
        return hung >= limits_.maxHungDecoders;
    }

private:
    struct Entry {
        Decoder decoder;
        Instant stoppedAt;
    };

    PlayerLimits limits_;
    std::vector<Entry> entries_;
};

} // namespace

void pinMmapThreshold()
{
    constexpr int megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, megabyte);
}

struct Player::State {
    Mixer& mixer;
    std::function<void()> wake;
    PlayerLimits limits;
    StoppedDecoders stopped{limits};

    Decoder current;                  ///< of the clip that was last asked for, until that is over
    std::optional<Playback> playback; ///< once it has loaded
    ClipView requested;               ///< without a picture
    Instant requestedAt;
    std::optional<Clip> justEnded;
    bool paused = false;
    std::optional<ClipView> view;
    std::vector<ClipEvent> events;

    std::optional<Clip> nextClip;
    Decoder next;
    bool nextIsJoined = false; ///< the mixer is to start its sound where that of the current clip ends

    void endCurrent()
    {
        playback.reset();
        stopped.add(std::exchange(current, nullptr));
        if (view)
            view->captions.clear();
    }

    void dropNext()
    {
        stopped.add(std::exchange(next, nullptr));
        nextIsJoined = false;
    }

    void fail(std::string reason)
    {
        events.push_back({requested.play, ClipEvent::Kind::Failed, std::move(reason)});
        endCurrent();
    }

    void startIfLoaded(Instant now)
    {
        const DecodeState state = current->state();
        if (!state.loaded) {
            if (!state.failure.empty())
                fail(state.failure);
            else if (now - requestedAt >= limits.startTimeout)
                fail("it did not start in time; it may be damaged, or not copied to its end");
            return;
        }
        if (!state.captionProblem.empty())
            events.push_back({requested.play, ClipEvent::Kind::Warning, state.captionProblem});
        view = requested;
        view->length = state.skipped + state.length;
        view->hasSound = state.hasSound;
        if (state.prepared && view->readiness == Readiness::Cold)
            view->readiness = Readiness::Cached;
        playback.emplace(*current, limits.stallTimeout, *view);
        current->soundtrack()->setPaused(paused);
        mixer.push(Mixer::PlaySoundtrack{current->soundtrack()});
    }

    void preloadNext()
    {
        const bool settled =
            !current || (playback && view->position >= std::min(preloadDelay, view->length / 3));
        if (nextClip && !next && settled && !stopped.forbid(*nextClip))
            next = ClipDecoder::start(*nextClip, false, wake);
        if (playback && next && !nextIsJoined && next->clip() == current->clip() && next->state().loaded) {
            mixer.push(Mixer::JoinSoundtrack{next->soundtrack()});
            nextIsJoined = true;
        }
    }
};

Player::Player(AudioEngine& audio, std::function<void()> wake, const PlayerLimits& limits)
    : state_(new State{audio.mixer(), std::move(wake), limits})
{}

Player::~Player()
{
    state_->endCurrent();
    state_->dropNext();
}

void Player::preload(std::optional<Clip> clip)
{
    if (state_->nextClip != clip)
        state_->dropNext();
    state_->nextClip = std::move(clip);
}

void Player::filesChanged()
{
    state_->dropNext();
}

void Player::play(PlayId play, Clip clip)
{
    State& state = *state_;
    state.endCurrent();
    state.events.clear();
    state.requested = {.play = play, .looped = std::exchange(state.justEnded, std::nullopt) == clip};
    state.requestedAt = Clock::now();
    state.paused = false;
    if (state.next && state.next->clip() == clip && state.next->state().failure.empty()) {
        state.current = std::exchange(state.next, nullptr);
        if (state.current->state().loaded)
            state.requested.readiness = Readiness::Pooled;
    } else if (state.stopped.forbid(clip)) {
        state.fail("its decoder has hung, as when a disk fails; switch the computer off and on");
    } else {
        state.current = ClipDecoder::start(std::move(clip), true, state.wake);
    }
    if (state.nextIsJoined || (state.next && !state.next->state().failure.empty()))
        state.dropNext();
}

void Player::stop()
{
    state_->endCurrent();
    state_->events.clear();
    state_->justEnded.reset();
    state_->view.reset();
    if (state_->nextIsJoined)
        state_->dropNext();
}

void Player::setPaused(bool paused)
{
    state_->paused = paused;
    if (state_->playback)
        state_->current->soundtrack()->setPaused(paused);
}

std::vector<ClipEvent> Player::update()
{
    State& state = *state_;
    const Instant now = Clock::now();
    state.stopped.forgetEnded();
    if (state.current && !state.playback)
        state.startIfLoaded(now);
    if (auto outcome = state.playback ? state.playback->advance(now, *state.view) : std::nullopt) {
        if (outcome->kind != ClipEvent::Kind::Failed)
            state.justEnded = state.current->clip();
        state.events.push_back(std::move(*outcome));
        state.endCurrent();
    }
    if (state.events.empty()) // or the caller may answer with a clip, which must not compete with preloading
        state.preloadNext();
    return std::exchange(state.events, {});
}

const std::optional<ClipView>& Player::view() const
{
    return state_->view;
}

bool Player::isPreloaded(const Clip& clip) const
{
    return state_->next && state_->next->clip() == clip && state_->next->state().loaded;
}

DecodeProgress Player::decoded() const
{
    if (!state_->playback)
        return {};
    const ClipDecoder& decoder = *state_->current;
    const DecodeState state = decoder.state();
    return {.pictures = state.picturesEnd ? Seconds::max() : decoder.picturesDecoded(),
            .sound = state.soundEnded ? Seconds::max() : decoder.soundtrack()->written()};
}

} // namespace curio::media
