#include "vision/ball/tracker.h"

#include "vision/ball/search.h"
#include "vision/ball/streak.h"
#include "vision/ball/track/smoothing.h"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace curio::vision {

namespace {

/// After this long unseen, the ball must prove itself afresh.
constexpr Seconds longestGap = 350ms;

/// What is picked up after a gap, or on a poor view, may be something else. It has this long to look round.
constexpr Seconds shortestGap = 90ms;
constexpr Seconds probationTime = 600ms;
constexpr double provingClarity = 0.4;

/// While the ball is plainly where it was expected, the rest of the picture is looked at only this often.
constexpr Seconds surveyInterval = 200ms;

/// How quickly the learnt colour follows the light, and how slowly it fades once the ball has gone.
constexpr Seconds colourLag = 100ms;
constexpr Seconds colourMemory = 20s;

/// A ball that has lain still for this long gives way to one that moves.
constexpr Seconds idleTime = 2s;

/// The share of the way to its goal that something with this lag goes.
double shareAfter(Seconds passed, Seconds lag)
{
    return 1 - std::exp(-std::chrono::abs(passed) / lag);
}

bool canHoldBall(const Picture& picture)
{
    return std::min(picture.size.width, picture.size.height) >= 2 * smallestRadius;
}

Colour sampledColour(const Picture& picture, const BallSample& sample)
{
    const auto [x, y] = sample.centre;
    const auto [width, height] = picture.size;
    if (!(x >= 0 && x < width && y >= 0 && y < height))
        throw std::invalid_argument(
            fmt::format("the sample at {:g},{:g} is outside the {}x{} picture", x, y, width, height));
    if (!canHoldBall(picture))
        throw std::invalid_argument(
            fmt::format("a {}x{} picture is too small to show a ball", width, height));
    if (!(sample.radius >= 2 && sample.radius <= std::min(width, height)))
        throw std::invalid_argument(
            fmt::format("the sample's radius must be from 2 to {} pixels", std::min(width, height)));
    const Shade shade = mainShadeIn(picture, {sample.centre, sample.radius});
    if (shade.saturation() < 6)
        throw std::invalid_argument(
            "the sample is too grey to follow; use a brightly coloured ball, in more light");
    return colourOf(shade, picture.matrix);
}

} // namespace

struct Tracker::State {
    explicit State(const BallColour& taught) : colour(taught) {}

    void prepareFor(const Picture& picture, Instant now);
    bool isIdle() const { return !known.toldFromRoom || motion->restTime() > idleTime; }
    bool takesOver(const Search& search) const;
    std::optional<Ball> conclude(const Search& search, const Picture& picture, Instant now);
    void follow(const Shape& shape, const Picture& picture, Instant now);

    BallColour colour;
    Acquaintance known;
    std::optional<Room> room;
    std::optional<BlobFinder> finder;
    std::optional<Motion> motion;
    std::optional<Circle> sampled; ///< where the ball was pointed out, until the first frame is tracked
    std::optional<Instant> doubtedSince;
    Instant trackedAt;
    Seconds frameTime{0}; ///< since the frame before
    Instant surveyedAt;
    unsigned surveys = 0;
};

void Tracker::State::prepareFor(const Picture& picture, Instant now)
{
    frameTime = now - std::exchange(trackedAt, now);
    colour.useMatrix(picture.matrix);
    if (!room || room->size() != picture.size) {
        finder.emplace(room.emplace(picture.size));
        known = {};
        motion.reset();
        sampled.reset();
    }
    if (sampled)
        motion.emplace(*sampled, now);
    sampled.reset();
    if (motion && !(now >= motion->seenAt() && now - motion->seenAt() <= longestGap))
        motion.reset();
    if (doubtedSince && now - *doubtedSince > probationTime)
        motion.reset();
    if (!motion)
        doubtedSince.reset();
}

/// Whether the search's newcomer is the ball, rather than whatever was being followed.
bool Tracker::State::takesOver(const Search& search) const
{
    const Finding& newcomer = search.newcomer();
    const Finding& followed = search.followed();
    if (!newcomer || !followed)
        return static_cast<bool>(newcomer);
    const Circle& held = followed.candidate.shape.circle;
    if (distance(newcomer.candidate.shape.circle.centre, held.centre) < held.radius)
        return false;

    const double holder = beliefAsNewcomer({followed.candidate.shape}, known, colour);
    if (isIdle() && newcomer.candidate.arrival > 0.3)
        return newcomer.belief > 0.7 * holder;
    return newcomer.belief > std::max(holder, 0.6 * followed.belief) + 0.3;
}

std::optional<Ball> Tracker::State::conclude(const Search& search, const Picture& picture, Instant now)
{
    if (takesOver(search)) {
        const Shape& shape = search.newcomer().candidate.shape;
        if (search.followed() && isIdle())
            room->furnish(picture, search.followed().candidate.shape.circle);
        colour.learn(shape.shade, 1);
        motion.emplace(shape.circle, now);
        doubtedSince = clarityOf(shape) < provingClarity ? std::optional(now) : std::nullopt;
    } else if (search.followed()) {
        follow(search.followed().candidate.shape, picture, now);
    } else {
        colour.forget(shareAfter(now - surveyedAt, colourMemory));
        return std::nullopt;
    }
    return motion->ball();
}

void Tracker::State::follow(const Shape& shape, const Picture& picture, Instant now)
{
    const double clarity = clarityOf(shape);
    if (clarity >= provingClarity)
        doubtedSince.reset();
    else if (!doubtedSince && now - motion->seenAt() > std::max(shortestGap, 1.5 * frameTime))
        doubtedSince = now;
    colour.learn(shape.shade, std::max(clarity, 0.1) * shareAfter(now - motion->seenAt(), colourLag));
    const CameraPoint travel = shape.circle.centre - motion->ball().centre;
    motion->update({middleOfStreak(picture, shape, travel), shape.circle.radius}, clarity, now);
    known.toldFromRoom = known.toldFromRoom || motion->hasMoved();
    if (known.toldFromRoom)
        known.radius = motion->ball().radius;
}

Tracker::Tracker(Colour colour)
    : state_(std::make_unique<State>(BallColour(colour, BallColour::Source::Named, YuvMatrix::Bt601)))
{}

Tracker::Tracker(const Picture& picture, const BallSample& sample)
    : state_(std::make_unique<State>(
          BallColour(sampledColour(picture, sample), BallColour::Source::Measured, picture.matrix)))
{
    State& state = *state_;
    state.prepareFor(picture, {});
    const Circle pointed{sample.centre, sample.radius};
    const Shape shape = traceShape(picture, {pointed, 0.3}, ballShadeIn(picture, pointed, state.colour));
    state.sampled = clarityOf(shape) > 0.3 ? shape.circle : pointed;
    state.known = {state.sampled->radius, true};
    state.room->survey(picture, state.colour);
    state.room->remember(picture, {}, state.sampled);
}

Tracker::Tracker(Tracker&&) noexcept = default;
Tracker& Tracker::operator=(Tracker&&) noexcept = default;
Tracker::~Tracker() = default;

std::optional<Ball> Tracker::track(const Picture& picture, Instant capturedAt)
{
    if (!canHoldBall(picture))
        return std::nullopt;
    State& state = *state_;
    state.prepareFor(picture, capturedAt);

    Search search(picture, state.colour, *state.room, state.known);
    if (state.motion)
        search.lookWhereExpected(state.motion->expectation(capturedAt));
    if (search.settled() && std::chrono::abs(capturedAt - state.surveyedAt) < surveyInterval)
        return state.conclude(search, picture, capturedAt);

    state.room->survey(picture, state.colour);
    search.lookAround(*state.finder, state.surveys++);
    const std::optional<Ball> ball = state.conclude(search, picture, capturedAt);
    state.room->remember(picture, capturedAt,
                         ball ? std::optional(Circle{ball->centre, ball->radius}) : std::nullopt);
    state.surveyedAt = capturedAt;
    return ball;
}

Colour Tracker::colour() const
{
    return state_->colour.taught();
}

std::uint8_t Tracker::likeness(std::uint8_t u, std::uint8_t v) const
{
    return state_->colour.likeness(u, v);
}

} // namespace curio::vision
