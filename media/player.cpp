#include "media/player.h"

#include "media/clips/playback.h"
#include "media/clips/pool.h"
#include "media/speaker.h"

namespace curio::media {

namespace {

/// After a switch, the new clip has the processor and the old one gives back its memory before another is
/// loaded.
constexpr Seconds settlingTime = 200ms;

} // namespace

/// The crew comes first, because it waits for the reels that the others dismiss.
struct Player::State {
    State(Speaker& speaker, std::function<void()> wake, const PlayerLimits& limits)
        : mixer(speaker.mixer()), limits(limits), crew(std::move(wake)), pool(limits, crew)
    {}

    Mixer& mixer;
    PlayerLimits limits;
    Crew crew;
    Pool pool;

    PlayId wanted{};
    bool paused = false;
    Instant switchedAt;
    std::unique_ptr<Reel> loading;   ///< the wanted clip, until it has its first frame
    std::optional<Playback> playing; ///< the wanted clip, or while that loads the one before
    std::optional<ClipView> view;

    void startIfLoaded(std::vector<ClipNews>& news)
    {
        if (const LoadedClip* loaded = loading->decoder().loaded()) {
            if (!loaded->captions.problem.empty())
                news.push_back({wanted, ClipNews::Kind::Warning, loaded->captions.problem});
            loading->decoder().soundtrack()->setPaused(paused);
            playing.emplace(wanted, std::move(loading), mixer, limits.stallTime);
            view = playing->firstView();
            switchedAt = Clock::now();
        } else if (auto failure = loading->decoder().failure()) {
            news.push_back({wanted, ClipNews::Kind::Failed, std::move(*failure)});
            loading.reset();
            endPlayback();
        }
    }

    void endPlayback()
    {
        playing.reset();
        if (view)
            view->caption.clear();
    }
};

Player::Player(Speaker& speaker, std::function<void()> wake, const PlayerLimits& limits)
    : state_(std::make_unique<State>(speaker, std::move(wake), limits))
{}

Player::~Player() = default;

void Player::prepare(std::vector<Clip> clips)
{
    state_->pool.want(std::move(clips));
}

void Player::play(PlayId play, Clip clip)
{
    state_->wanted = play;
    state_->paused = false;
    state_->loading = state_->pool.take(std::move(clip));
    state_->loading->wakeWhenSettled();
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

std::vector<ClipNews> Player::update()
{
    State& state = *state_;
    const Instant now = Clock::now();
    std::vector<ClipNews> news;
    if (state.loading)
        state.startIfLoaded(news);
    if (auto outcome = state.playing ? state.playing->advance(now, *state.view) : std::nullopt) {
        if (!state.loading)
            news.push_back(std::move(*outcome));
        state.endPlayback();
    }
    state.pool.tend(now, !state.loading && now > state.switchedAt + settlingTime);
    return news;
}

const std::optional<ClipView>& Player::view() const
{
    return state_->view;
}

bool Player::isPrepared(const Clip& clip) const
{
    return state_->pool.isLoaded(clip);
}

Decoded Player::decoded() const
{
    return state_->playing ? state_->playing->decoded() : Decoded{};
}

} // namespace curio::media
