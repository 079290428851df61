#include "vision/ball/search.h"

#include <numbers>

namespace curio::vision {

namespace {

constexpr double plainBelief = 0.6;

/// A ball's size changes little from one frame to the next.
constexpr double followedRadiusSpread = 0.12;

CameraPoint towards(double angle)
{
    return {std::cos(angle), std::sin(angle)};
}

} // namespace

Search::Search(const Picture& picture, const BallColour& colour, const Room& room, const Acquaintance& known)
    : picture_(picture), colour_(colour), room_(room), known_(known)
{}

bool Search::settled() const
{
    return followed_.belief >= plainBelief;
}

void Search::lookWhereExpected(const Expectation& expected)
{
    expected_ = expected;
    tryAsFollowed(expected.circle.centre, false);
}

void Search::lookAround(BlobFinder& finder, unsigned turn)
{
    const auto blobs = finder.find(room_, settled() ? std::nullopt : expected_);
    for (const Blob& blob : blobs)
        if (expected_ && !settled() && expected_->agreement(blob.circle) > 0.1)
            tryAsFollowed(blob.circle.centre, false);
    if (expected_ && !settled())
        probeAroundExpected();

    const Circle& held = followed_.candidate.shape.circle;
    for (const Blob& blob : blobs) {
        const bool isHeld = settled() && distance(blob.circle.centre, held.centre) < held.radius;
        const bool isFurniture =
            known_.toldFromRoom && room_.furnitureIn(blob.circle, picture_, colour_) > 0.8;
        if (!isHeld && !isFurniture)
            tryAsNewcomer(blob.circle);
    }
    if (!settled() && !newcomer_ && !blobs.empty())
        probeInside(std::ranges::max(blobs, {}, [](const Blob& blob) { return blob.circle.radius; }).circle,
                    turn);
}

Candidate Search::candidateAt(const Guess& guess, Shade shade) const
{
    const Shape shape = traceShape(picture_, guess, shade);
    return {shape, room_.furnitureIn(shape.circle, picture_, colour_)};
}

void Search::tryAsFollowed(CameraPoint centre, bool mustBeRound)
{
    const Circle circle{centre, expected_->circle.radius};
    const Shade shade = ballShadeIn(picture_, circle, colour_);
    if (colour_.matchLately(shade, 1) < minBelief)
        return;
    const Candidate candidate =
        candidateAt({circle, followedRadiusSpread, expected_->smear, mustBeRound}, shade);
    if (const double belief = beliefAsFollowed(candidate, *expected_, colour_); belief > followed_.belief)
        followed_ = {candidate, belief};
}

void Search::tryAsNewcomer(const Circle& circle)
{
    const Shade shade = ballShadeIn(picture_, circle, colour_);
    if (colour_.matchAfresh(shade) < minBelief)
        return;
    Candidate candidate = candidateAt({.circle = circle, .mustBeRound = true}, shade);
    candidate.arrival = room_.arrivalIn(candidate.shape.circle);
    if (const double belief = beliefAsNewcomer(candidate, known_, colour_); belief > newcomer_.belief)
        newcomer_ = {candidate, belief};
}

/// In front of a top of its own colour a ball makes no blob, so its rim has to be felt for.
void Search::probeAroundExpected()
{
    constexpr int probes = 6;
    const Circle& expected = expected_->circle;
    if (room_.coverIn({expected.centre, 2 * expected.radius}) < 0.35)
        return;
    for (int probe = 0; probe < probes && !settled(); ++probe)
        tryAsFollowed(expected.centre +
                          towards(2 * std::numbers::pi * probe / probes) * (0.65 * expected.radius),
                      true);
}

/// The same for a ball that is lost: a few places a frame, which in time cover the field evenly.
void Search::probeInside(const Circle& field, unsigned turn)
{
    constexpr unsigned probes = 3;
    constexpr double plasticNumber = 1.324717957; // its powers step through a square with the least clumping
    const double radius = known_.radius.value_or(field.radius / (2 + turn % 3));
    if (radius < smallestRadius || field.radius < 1.5 * radius || room_.coverIn(field) < 0.35)
        return;
    for (unsigned probe = turn * probes; probe != (turn + 1) * probes; ++probe) {
        const double out = 1.2 * field.radius * std::sqrt(std::fmod(probe / plasticNumber, 1));
        const double angle = 2 * std::numbers::pi * probe / (plasticNumber * plasticNumber);
        tryAsNewcomer({field.centre + towards(angle) * out, radius});
    }
}

} // namespace curio::vision
