#include "vision/ball/tracker.h"

#include "vision/ball/track/confirmation.h"
#include "vision/ball/track/search.h"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace curio::vision {

namespace {

/// After this long unseen the track ends, and the ball must be detected again.
constexpr Seconds maxGap = 350ms;

/// What is found after a gap, or with a poor shape, may be something else. The track is then tentative, and
/// ends unless the shape is round within the confirmation time.
constexpr Seconds minGap = 90ms;
constexpr Seconds confirmationTime = 600ms;
constexpr double confirmingQuality = 0.4;

/// A detection is reported before it is confirmed if the ball was lost this recently, or if it has this much
/// novelty and so may be in flight. That track ends at the first frame that is not plausible.
constexpr Seconds recentLossTime = 1s;
constexpr double flightNovelty = 0.8;

/// While the ball is clearly at its predicted position, the whole picture is searched only this often.
constexpr Seconds fullSearchInterval = 200ms;

/// Time constants: for the colour model to follow the light, and to revert once the ball has gone.
constexpr Seconds adaptationTime = 100ms;
constexpr Seconds decayTime = 20s;

/// A ball that has been still for this long is replaced by one that moves.
constexpr Seconds idleTime = 2s;

/// The share of the way to its target that a first-order filter goes.
double shareAfter(Seconds elapsed, Seconds timeConstant)
{
    return 1 - std::exp(-std::chrono::abs(elapsed) / timeConstant);
}

bool canHoldBall(const Picture& picture)
{
    return std::min(picture.size.width, picture.size.height) >= 2 * minRadius;
}

/// The candidate that continues the track, with its surface unless its outline leaves no doubt.
std::optional<Candidate> trackedIn(const Search& search, const Picture& picture)
{
    if (!search.tracked())
        return std::nullopt;
    Candidate candidate = search.tracked().candidate;
    if (!isCertainlyRound(candidate.shape))
        candidate.surface = surfaceOf(picture, candidate.shape);
    return candidate;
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
    const YuvColour colour = dominantColourIn(picture, {sample.centre, sample.radius});
    if (colour.chroma() < 6)
        throw std::invalid_argument(
            "the sample is too grey to follow; use a brightly coloured ball, in more light");
    return toRgb(colour, picture.matrix);
}

} // namespace

struct Tracker::State {
    explicit State(const ColourModel& reference) : model(reference) {}

    void prepareFor(const Picture& picture, Instant now);
    bool isIdle() const { return !history.isForeground || motion->restTime() > idleTime; }
    bool detectionReplacesTrack(const Search& search) const;
    std::optional<Ball> applySearch(const Search& search, const Picture& picture, Instant now);
    bool admits(const Candidate& detected, Instant now);
    bool sustains(const Candidate& tracked, Instant now);
    void continueTrack(const Candidate& tracked, const Picture& picture, Instant now);

    ColourModel model;
    TrackHistory history;
    std::optional<BackgroundModel> background;
    std::optional<BlobDetector> blobDetector;
    std::optional<Motion> motion;
    std::optional<Circle> sampled; ///< the sample's circle, until the first frame is tracked
    std::optional<Instant> tentativeSince;
    Confirmation ofDetections;
    std::optional<Confirmation> ofTrack; ///< until the track is confirmed
    std::optional<Instant> confirmedAt;  ///< when a confirmed track was last seen
    std::optional<Circle> unconfirmed;   ///< the last picture's detection, if it was not admitted
    Colour seenColour;
    Instant trackedAt;
    Seconds frameTime{0}; ///< since the frame before
    Instant fullSearchAt;
    unsigned fullSearches = 0;
};

void Tracker::State::prepareFor(const Picture& picture, Instant now)
{
    frameTime = now - std::exchange(trackedAt, now);
    model.useMatrix(picture.matrix);
    if (!background || background->size() != picture.size) {
        blobDetector.emplace(background.emplace(picture.size));
        history = {};
        motion.reset();
        sampled.reset();
    }
    if (sampled)
        motion.emplace(*sampled, now);
    sampled.reset();
    if (motion && !(now >= motion->seenAt() && now - motion->seenAt() <= maxGap))
        motion.reset();
    if (tentativeSince && now - *tentativeSince > confirmationTime)
        motion.reset();
    if (!motion) {
        tentativeSince.reset();
        ofTrack.reset();
    }
    unconfirmed.reset();
}

bool Tracker::State::detectionReplacesTrack(const Search& search) const
{
    const BestCandidate& detected = search.detected();
    const BestCandidate& tracked = search.tracked();
    if (!detected || !tracked)
        return static_cast<bool>(detected);
    const Circle& trackedCircle = tracked.candidate.shape.circle;
    if (distance(detected.candidate.shape.circle.centre, trackedCircle.centre) < trackedCircle.radius)
        return false;

    const double trackedScore = detectionScore({tracked.candidate.shape}, history, model);
    if (isIdle() && detected.candidate.novelty > 0.3)
        return detected.score > 0.7 * trackedScore;
    return detected.score > std::max(trackedScore, 0.6 * tracked.score) + 0.3;
}

/// Whether a detection starts a track.
bool Tracker::State::admits(const Candidate& detected, Instant now)
{
    ofDetections.add(detected, now);
    const bool wasJustLost =
        confirmedAt && std::chrono::abs(now - *confirmedAt) < recentLossTime && !isLikeMouth(detected);
    const bool mayBeInFlight = detected.novelty >= flightNovelty && isPlainAndIsolated(detected);
    if (!ofDetections.isConfirmed() && !wasJustLost && !mayBeInFlight) {
        unconfirmed = detected.shape.circle;
        return false;
    }
    ofTrack = ofDetections.isConfirmed() ? std::nullopt : std::optional(ofDetections);
    ofDetections = {};
    return true;
}

/// Whether the track goes on. One that is not yet confirmed must be plausible in every frame.
bool Tracker::State::sustains(const Candidate& tracked, Instant now)
{
    if (!ofTrack)
        return true;
    ofTrack->add(tracked, now);
    if (ofTrack->isConfirmed())
        ofTrack.reset();
    else if (!ofTrack->isPlausible())
        motion.reset();
    return motion.has_value();
}

std::optional<Ball> Tracker::State::applySearch(const Search& search, const Picture& picture, Instant now)
{
    if (detectionReplacesTrack(search) && admits(search.detected().candidate, now)) {
        const Shape& shape = search.detected().candidate.shape;
        if (search.tracked() && isIdle())
            background->absorb(picture, search.tracked().candidate.shape.circle);
        model.adapt(shape.colour, 1);
        seenColour = toRgb(shape.colour, picture.matrix);
        motion.emplace(shape.circle, now);
        tentativeSince = qualityOf(shape) < confirmingQuality ? std::optional(now) : std::nullopt;
    } else if (const std::optional<Candidate> tracked = trackedIn(search, picture);
               tracked && sustains(*tracked, now)) {
        continueTrack(*tracked, picture, now);
    } else {
        model.decay(shareAfter(now - fullSearchAt, decayTime));
        return std::nullopt;
    }
    if (!ofTrack)
        confirmedAt = now;
    return motion->ball();
}

void Tracker::State::continueTrack(const Candidate& tracked, const Picture& picture, Instant now)
{
    const Shape& shape = tracked.shape;
    const double quality = qualityOf(shape);
    // A ball that is taken away in front of a face may leave the track on the lips.
    const bool mayBeMouth = isLikeMouth(tracked);
    if (quality >= confirmingQuality && !mayBeMouth)
        tentativeSince.reset();
    else if (!tentativeSince && (mayBeMouth || now - motion->seenAt() > std::max(minGap, 1.5 * frameTime)))
        tentativeSince = now;
    model.adapt(shape.colour, std::max(quality, 0.1) * shareAfter(now - motion->seenAt(), adaptationTime));
    seenColour = toRgb(shape.colour, picture.matrix);
    const CameraPoint travel = shape.circle.centre - motion->ball().centre;
    motion->update({centreOfStreak(picture, shape, travel), shape.circle.radius}, quality, now);
    history.isForeground = history.isForeground || motion->hasMoved();
    if (history.isForeground)
        history.radius = motion->ball().radius;
}

Tracker::Tracker(Colour colour)
    : state_(std::make_unique<State>(ColourModel(colour, ColourModel::Source::Named, YuvMatrix::Bt601)))
{}

Tracker::Tracker(const Picture& picture, const BallSample& sample)
    : state_(std::make_unique<State>(
          ColourModel(sampledColour(picture, sample), ColourModel::Source::Measured, picture.matrix)))
{
    State& state = *state_;
    state.prepareFor(picture, {});
    const Circle given{sample.centre, sample.radius};
    const Shape shape = fitShape(picture, {given, 0.3}, ballColourIn(picture, given, state.model));
    state.sampled = qualityOf(shape) > 0.3 ? shape.circle : given;
    state.history = {state.sampled->radius, true};
    state.background->measure(picture, state.model);
    state.background->update(picture, {}, state.sampled);
}

Tracker::Tracker(Tracker&&) noexcept = default;
Tracker& Tracker::operator=(Tracker&&) noexcept = default;
Tracker::~Tracker() = default;

std::optional<Ball> Tracker::track(const Picture& picture, Instant capturedAt,
                                   const std::optional<Circle>& taken)
{
    if (!canHoldBall(picture))
        return std::nullopt;
    State& state = *state_;
    state.prepareFor(picture, capturedAt);

    Search search(picture, state.model, *state.background, state.history, taken);
    if (state.motion)
        search.tryPrediction(state.motion->predict(capturedAt));
    if (search.isCertain() && std::chrono::abs(capturedAt - state.fullSearchAt) < fullSearchInterval)
        return state.applySearch(search, picture, capturedAt);

    state.background->measure(picture, state.model);
    search.tryBlobs(*state.blobDetector, state.fullSearches++);
    const std::optional<Ball> ball = state.applySearch(search, picture, capturedAt);
    state.background->update(picture, capturedAt,
                             ball ? std::optional(Circle{ball->centre, ball->radius}) : std::nullopt);
    state.fullSearchAt = capturedAt;
    return ball;
}

void Tracker::release()
{
    state_->motion.reset();
    state_->confirmedAt.reset();
    state_->model.decay(1);
}

Colour Tracker::seenColour() const
{
    return state_->seenColour;
}

std::optional<Circle> Tracker::unconfirmed() const
{
    return state_->unconfirmed;
}

Colour Tracker::colour() const
{
    return state_->model.reference();
}

std::uint8_t Tracker::likelihood(std::uint8_t u, std::uint8_t v) const
{
    return state_->model.likelihood(u, v);
}

} // namespace curio::vision
