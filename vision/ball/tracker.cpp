#include "vision/ball/tracker.h"

#include "vision/ball/motion.h"
#include "vision/ball/verdict.h"

#include <fmt/core.h>

#include <stdexcept>

namespace curio::vision {

namespace {

/// After this long unseen, the ball must prove itself afresh.
constexpr Seconds longestGap = 350ms;

/// While the ball is plainly where it was expected, the rest of the picture is looked at only this often.
constexpr Seconds surveyInterval = 150ms;
constexpr double plainBelief = 0.6;

/// How quickly the learnt colour follows the light.
constexpr Seconds colourLag = 100ms;

struct Choice {
    Shape shape;
    double belief = 0;

    void consider(const Shape& other, double otherBelief)
    {
        if (otherBelief > belief)
            *this = {other, otherBelief};
    }
    explicit operator bool() const { return belief >= leastBelief; }
};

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
    Candidate candidateFrom(const Shape& shape) const;
    Choice lookWhereExpected(const Picture& picture, const Expectation& expected) const;
    void lookAround(const Picture& picture, const std::optional<Expectation>& expected, Choice& followed,
                    Choice& newcomer);
    bool takesOver(const Choice& newcomer, const Choice& followed) const;
    void follow(const Shape& shape, Instant now);
    void adopt(const Shape& shape, Instant now);

    BallColour colour;
    Acquaintance known;
    std::optional<Room> room;
    std::optional<BlobFinder> finder;
    std::optional<Motion> motion;
    std::optional<Circle> sampled; ///< where the ball was pointed out, until the first frame is tracked
    Instant surveyedAt;
};

void Tracker::State::prepareFor(const Picture& picture, Instant now)
{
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
}

Candidate Tracker::State::candidateFrom(const Shape& shape) const
{
    return {shape, room->furnitureIn(shape.circle), room->arrivalIn(shape.circle)};
}

Choice Tracker::State::lookWhereExpected(const Picture& picture, const Expectation& expected) const
{
    const Shade shade = ballShadeIn(picture, expected.circle, colour);
    const Shape shape = traceShape(picture, {expected.circle, 0.12, expected.smear}, shade);
    return {shape, beliefAsFollowed({shape}, expected, colour)};
}

void Tracker::State::lookAround(const Picture& picture, const std::optional<Expectation>& expected,
                                Choice& followed, Choice& newcomer)
{
    room->survey(picture, colour);
    if (expected)
        followed.belief = beliefAsFollowed(candidateFrom(followed.shape), *expected, colour);
    const bool settled = followed.belief >= plainBelief;
    for (const Blob& blob : finder->find(*room, settled ? std::nullopt : expected)) {
        if (settled &&
            distance(blob.circle.centre, followed.shape.circle.centre) < followed.shape.circle.radius)
            continue;
        const Shade shade = ballShadeIn(picture, blob.circle, colour);
        if (expected && !settled && expected->agreement(blob.circle) > 0.1) {
            const Shape shape = traceShape(
                picture, {{blob.circle.centre, expected->circle.radius}, 0.12, expected->smear}, shade);
            followed.consider(shape, beliefAsFollowed(candidateFrom(shape), *expected, colour));
        }
        if (colour.matchAfresh(shade) >= leastBelief) {
            const Shape shape = traceShape(picture, {blob.circle}, shade);
            newcomer.consider(shape, beliefAsNewcomer(candidateFrom(shape), known, colour));
        }
    }
}

bool Tracker::State::takesOver(const Choice& newcomer, const Choice& followed) const
{
    if (!newcomer || !followed)
        return static_cast<bool>(newcomer);
    if (distance(newcomer.shape.circle.centre, followed.shape.circle.centre) < followed.shape.circle.radius)
        return false;
    const Candidate rival = candidateFrom(newcomer.shape);
    if (rival.furniture > 0.3)
        return false;
    const double holder = beliefAsNewcomer({followed.shape}, known, colour);
    const bool idle = !known.toldFromRoom || motion->restTime() > 2s;
    if (idle && rival.arrival > 0.3)
        return newcomer.belief > 0.7 * holder;
    return newcomer.belief > std::max(holder, followed.belief) + 0.3;
}

void Tracker::State::follow(const Shape& shape, Instant now)
{
    const double clarity = clarityOf(shape);
    colour.learn(shape.shade, std::max(clarity, 0.15) * (1 - std::exp((motion->seenAt() - now) / colourLag)));
    motion->update(shape.circle, clarity, now);
    known.toldFromRoom = known.toldFromRoom || motion->hasMoved();
    if (known.toldFromRoom)
        known.radius = motion->ball().radius;
}

void Tracker::State::adopt(const Shape& shape, Instant now)
{
    colour.learn(shape.shade, 1);
    motion.emplace(shape.circle, now);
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
    state.room->remember({}, state.sampled);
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

    std::optional<Expectation> expected;
    Choice followed;
    Choice newcomer;
    if (state.motion) {
        expected = state.motion->expectation(capturedAt);
        followed = state.lookWhereExpected(picture, *expected);
    }
    const bool surveys =
        followed.belief < plainBelief || std::chrono::abs(capturedAt - state.surveyedAt) >= surveyInterval;
    if (surveys)
        state.lookAround(picture, expected, followed, newcomer);

    std::optional<Ball> ball;
    if (state.takesOver(newcomer, followed))
        state.adopt(newcomer.shape, capturedAt);
    else if (followed)
        state.follow(followed.shape, capturedAt);
    if (followed || newcomer)
        ball = state.motion->ball();

    if (surveys) {
        state.room->remember(capturedAt,
                             ball ? std::optional(Circle{ball->centre, ball->radius}) : std::nullopt);
        state.surveyedAt = capturedAt;
    }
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
