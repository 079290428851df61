#include "vision/recognise/picture/picture_recogniser.h"

#include "common/files/file_stamp.h"
#include "vision/luma.h"
#include "vision/recognise/picture/index.h"

#include <algorithm>

namespace curio::vision {

namespace {

using namespace picture;

/// A frame's features are found at this size at most.
constexpr double searchArea = 960 * 540;
constexpr std::size_t maxFrameFeatures = 1400;
constexpr std::size_t maxHypotheses = 5;
constexpr std::size_t maxSightings = 6;
constexpr std::size_t spareCacheEntries = 2000;

/// The share of a reference's detail that must agree. Glare and fingers may hide the rest.
constexpr float minAgreement = 0.5F;

/// As a share of what agrees. A library's sticker gives about 0.15, and another title in the same layout 0.4.
constexpr float maxConflict = 0.24F;

struct Sighting {
    int reference = 0;
    Homography homography;
    Outline outline;
    float agreement = 0;
};

} // namespace

struct PictureRecogniser::State {
    std::optional<Sighting> verify(const Hypothesis& hypothesis, const FramePyramid& frame);
    Features featuresOutsideSightings(const cv::Mat1b& grey);
    void add(const Sighting& sighting);
    bool isScenery(const Sighting& sighting, cv::Size frameSize) const;

    std::vector<std::pair<Targets::Picture, FileStamp>> listed;
    std::vector<std::size_t> places; ///< of each reference, in that list
    std::vector<ReferenceFlaw> unreadable;
    Index index{0};
    FeatureExtractor extractor;
    std::vector<Sighting> sightings; ///< in the last frame
    std::optional<FramePyramid> scenery;
};

std::optional<Sighting> PictureRecogniser::State::verify(const Hypothesis& hypothesis,
                                                         const FramePyramid& frame)
{
    const cv::Mat1b& thumbnail = index.thumbnailOf(hypothesis.reference);
    const std::optional<Comparison> comparison = compare(thumbnail, frame, hypothesis.homography);
    if (!comparison)
        return std::nullopt;
    const float agreement = comparison->agreementOver(comparison->detail);
    const double conflict = cv::sum(comparison->conflict)[0] / cv::sum(comparison->detail)[0];
    if (agreement < minAgreement || conflict > maxConflict * agreement)
        return std::nullopt;
    const Distinction& distinction = index.distinctionOf(hypothesis.reference);
    if (distinction.isTooPlain || distinction.isTooAlike ||
        comparison->agreementOver(distinction.cells) < minAgreement)
        return std::nullopt;
    return Sighting{hypothesis.reference, comparison->homography,
                    outlineOf(cornersOf(comparison->homography, thumbnail.size())), agreement};
}

Features PictureRecogniser::State::featuresOutsideSightings(const cv::Mat1b& grey)
{
    const cv::Mat1b small =
        resized(grey, sizeWithArea(grey.size(), std::min<double>(searchArea, grey.total())));
    const float scale = static_cast<float>(grey.cols) / small.cols;
    cv::Mat1b known;
    for (const Sighting& sighting : sightings) {
        if (known.empty())
            known = cv::Mat1b::zeros(small.size());
        std::vector<cv::Point> corners;
        for (const cv::Point2f corner : cornersOf(sighting.outline))
            corners.push_back(corner / scale);
        cv::fillConvexPoly(known, corners, 1);
    }
    Features features = extractor.extract(small, maxFrameFeatures, known);
    for (Keypoint& keypoint : features.keypoints) {
        keypoint.at *= scale;
        keypoint.scale *= scale;
    }
    return features;
}

/// Of several that touch, as in a pile, the one that shows most stays.
void PictureRecogniser::State::add(const Sighting& sighting)
{
    const auto touches = [&sighting](const Sighting& other) {
        std::vector<cv::Point2f> shared;
        return cv::intersectConvexConvex(cornersOf(other.outline), cornersOf(sighting.outline), shared) > 0;
    };
    const auto prominence = [](const Sighting& one) {
        return one.agreement * std::sqrt(cv::contourArea(cornersOf(one.outline)));
    };
    if (std::ranges::any_of(sightings, [&](const Sighting& other) {
            return touches(other) && prominence(other) >= prominence(sighting);
        }))
        return;
    std::erase_if(sightings, touches);
    if (sightings.size() < maxSightings)
        sightings.push_back(sighting);
}

/// Nothing on a wall or a shelf fills as much of the view as a thing in the hand can.
bool PictureRecogniser::State::isScenery(const Sighting& sighting, cv::Size frameSize) const
{
    constexpr double maxAreaShare = 0.2;
    constexpr float minAgreementThen = 0.3F;
    if (!scenery || cv::contourArea(cornersOf(sighting.outline)) > maxAreaShare * frameSize.area())
        return false;
    const Comparison then =
        compareInPlace(index.thumbnailOf(sighting.reference), *scenery, sighting.homography);
    return then.agreementOver(then.detail) >= minAgreementThen;
}

PictureRecogniser::PictureRecogniser() : state_(std::make_unique<State>())
{
    keepOpenCvOnOneThread();
}

PictureRecogniser::~PictureRecogniser() = default;

void PictureRecogniser::lookFor(const Targets& targets, const KeepGoing& keepGoing)
{
    std::vector<std::pair<Targets::Picture, FileStamp>> listed;
    listed.reserve(targets.pictures.size());
    for (const Targets::Picture& target : targets.pictures)
        listed.emplace_back(target, stampOf(target.file));
    if (listed == state_->listed)
        return;
    *state_ = {.scenery = std::move(state_->scenery)};

    Index index(listed.size());
    for (std::size_t place = 0; place < listed.size(); ++place) {
        if (!keepGoing(static_cast<double>(place) / listed.size()))
            return;
        try {
            index.add(loadReference(targets.pictures[place].file), targets.pictures[place].code);
            state_->places.push_back(place);
        } catch (const std::runtime_error& failure) {
            state_->unreadable.push_back({ReferenceFlaw::Kind::Unreadable, place, 0, failure.what()});
        }
    }
    index.build();
    trimReferenceCache(listed.size() + spareCacheEntries);
    state_->index = std::move(index);
    state_->listed = std::move(listed);
}

bool PictureRecogniser::hasTargets() const
{
    return state_->index.size() > 0;
}

void PictureRecogniser::setScenery(const Picture& picture)
{
    state_->scenery.emplace(lumaOf(picture).clone());
}

Scan PictureRecogniser::scanNext(const Picture& picture)
{
    State& state = *state_;
    const cv::Mat1b grey = lumaOf(picture);
    const FramePyramid frame(grey);
    for (const Sighting& before : std::exchange(state.sightings, {}))
        if (const auto sighting = state.verify({before.reference, before.homography}, frame))
            state.add(*sighting);
    for (const Hypothesis& hypothesis :
         state.index.search(state.featuresOutsideSightings(grey), maxHypotheses))
        if (const auto sighting = state.verify(hypothesis, frame))
            state.add(*sighting);

    Scan scan;
    for (const Sighting& sighting : state.sightings)
        if (!state.isScenery(sighting, grey.size()))
            scan.codes.push_back(
                {state.index.codeOf(sighting.reference), sighting.outline, CodeKind::Picture});
    return scan;
}

void PictureRecogniser::forgetFrames()
{
    state_->sightings.clear();
}

std::vector<ReferenceFlaw> PictureRecogniser::flaws(const KeepGoing& keepGoing)
{
    std::vector<ReferenceFlaw> flaws = state_->unreadable;
    for (int reference = 0;
         reference < state_->index.size() && keepGoing(1.0 * reference / state_->index.size()); ++reference) {
        const Distinction& distinction = state_->index.distinctionOf(reference);
        if (distinction.isTooPlain)
            flaws.push_back({ReferenceFlaw::Kind::TooPlain, state_->places[reference]});
        if (distinction.isTooAlike)
            flaws.push_back({ReferenceFlaw::Kind::TooAlike, state_->places[reference],
                             state_->places[distinction.nearest]});
    }
    return flaws;
}

} // namespace curio::vision
