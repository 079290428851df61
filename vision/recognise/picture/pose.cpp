#include "vision/recognise/picture/pose.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numbers>

namespace curio::vision::picture {

namespace {

constexpr std::size_t minMatches = 3;
constexpr float maxTurnError = 0.6F; ///< radians
constexpr float maxScaleError = 1.7F;

float magnificationOf(const Match& match)
{
    return match.frame.scale / match.reference.scale;
}

float turnOf(const Match& match)
{
    return match.frame.angle - match.reference.angle;
}

bool hasScaleAndTurn(const Match& match, float scale, float turn)
{
    return magnificationOf(match) < maxScaleError * scale && scale < maxScaleError * magnificationOf(match) &&
           std::abs(std::remainder(turnOf(match) - turn, 2 * std::numbers::pi_v<float>)) < maxTurnError;
}

/// The similarity that one match implies.
Homography similarityOf(const Match& match)
{
    const float a = magnificationOf(match) * std::cos(turnOf(match));
    const float b = magnificationOf(match) * std::sin(turnOf(match));
    const cv::Point2f from = match.reference.at;
    return {a, -b, match.frame.at.x - a * from.x + b * from.y,
            b, a,  match.frame.at.y - b * from.x - a * from.y,
            0, 0,  1};
}

/// A tilt puts a match further from the seed's similarity, the further it is from the seed.
Cluster clusterAround(const Match& seed, std::span<const Match> matches)
{
    constexpr float errorPerPixel = 0.4F;
    constexpr float minSeparation = 2;
    const Homography similarity = similarityOf(seed);
    Cluster cluster{{seed}, seed.weight};
    for (const Match& match : matches) {
        const auto isSamePoint = [&match](const Match& other) {
            const cv::Point2f apart = other.reference.at - match.reference.at;
            return apart.dot(apart) < minSeparation * minSeparation || other.frame.at == match.frame.at;
        };
        if (hasScaleAndTurn(match, magnificationOf(seed), turnOf(seed)) &&
            cv::norm(project(similarity, match.reference.at) - match.frame.at) <
                magnificationOf(seed) *
                    (3 + errorPerPixel * cv::norm(match.reference.at - seed.reference.at)) &&
            std::ranges::none_of(cluster.matches, isSamePoint)) {
            cluster.matches.push_back(match);
            cluster.weight += match.weight;
        }
    }
    return cluster;
}

/// By RANSAC.
Homography affineOf(const Cluster& cluster, cv::Size size)
{
    constexpr int trials = 60;
    const std::vector<Match>& matches = cluster.matches;
    const float tolerance = 5 * magnificationOf(matches.front());
    const auto supportFor = [&](const Homography& model) {
        float support = 0;
        for (const Match& match : matches)
            if (cv::norm(project(model, match.reference.at) - match.frame.at) < tolerance)
                support += match.weight;
        return support;
    };
    Homography best = similarityOf(matches.front());
    float bestSupport = supportFor(best);
    cv::RNG random;
    for (int trial = 0; trial < trials; ++trial) {
        cv::Matx33f from;
        cv::Matx33f to;
        for (int i = 0; i < 3; ++i) {
            const Match& match = matches[random.uniform(0, static_cast<int>(matches.size()))];
            std::tie(from(0, i), from(1, i), from(2, i)) =
                std::tuple(match.reference.at.x, match.reference.at.y, 1);
            std::tie(to(0, i), to(1, i), to(2, i)) = std::tuple(match.frame.at.x, match.frame.at.y, 1);
        }
        constexpr double minDoubleArea = 150;
        if (std::abs(cv::determinant(from)) < minDoubleArea)
            continue;
        if (const Homography model = to * from.inv();
            supportFor(model) > bestSupport && isPlausible(model, size))
            bestSupport = supportFor(best = model);
    }
    return best;
}

struct GuidedMatches {
    std::vector<Correspondence> pairs;
    float support = 0;
};

/// For each of the reference's features, the frame's most like it within `radius` thumbnail pixels of its
/// place.
GuidedMatches guidedMatches(const Homography& pose, const Features& reference, const Features& frame,
                            cv::Size size, float radius)
{
    const Homography inverse = pose.inv();
    const cv::Rect2f area(-radius, -radius, size.width + 2 * radius, size.height + 2 * radius);
    std::vector<std::pair<cv::Point2f, std::size_t>> near;
    for (std::size_t i = 0; i < frame.keypoints.size(); ++i)
        if (const cv::Point2f at = project(inverse, frame.keypoints[i].at); area.contains(at))
            near.emplace_back(at, i);

    GuidedMatches matches;
    const float scale = scaleOf(pose, size);
    const cv::Point2f middle(size.width / 2.F, size.height / 2.F);
    const cv::Point2f axis = project(pose, middle + cv::Point2f(1, 0)) - project(pose, middle);
    const float turn = std::atan2(axis.y, axis.x);
    for (std::size_t i = 0; i < reference.keypoints.size(); ++i) {
        const Keypoint& keypoint = reference.keypoints[i];
        std::pair<int, std::size_t> best(maxMatchDistance, 0);
        for (const auto& [at, other] : near)
            if ((at - keypoint.at).dot(at - keypoint.at) < radius * radius &&
                hasScaleAndTurn({keypoint, frame.keypoints[other]}, scale, turn))
                best = std::min(best,
                                {distanceBetween(reference.descriptors[i], frame.descriptors[other]), other});
        if (best.first < maxMatchDistance) {
            matches.pairs.push_back({keypoint.at, frame.keypoints[best.second].at});
            matches.support += std::min(1.F, 2.5F * (maxMatchDistance - best.first) / maxMatchDistance);
        }
    }
    return matches;
}

} // namespace

std::optional<Cluster> largestCluster(std::vector<Match> matches)
{
    constexpr std::size_t maxSeeds = 24;
    constexpr std::size_t maxMatches = 400;
    if (matches.size() < minMatches)
        return std::nullopt;
    std::ranges::stable_sort(matches, std::greater(), &Match::weight);
    matches.resize(std::min(matches.size(), maxMatches));
    Cluster best;
    for (const Match& seed : std::span(matches).first(std::min(matches.size(), maxSeeds)))
        if (Cluster cluster = clusterAround(seed, matches);
            cluster.matches.size() >= minMatches && cluster.weight > best.weight)
            best = std::move(cluster);
    return best.matches.empty() ? std::nullopt : std::optional(std::move(best));
}

std::optional<Pose> poseOf(const Cluster& cluster, const Features& reference, const Features& frame,
                           cv::Size size)
{
    constexpr std::size_t minGuidedMatches = 4;
    Pose pose{affineOf(cluster, size)};
    for (const float radius : {12.F, 8.F, 4.F}) {
        if (!isPlausible(pose.homography, size))
            return std::nullopt;
        const auto [pairs, support] = guidedMatches(pose.homography, reference, frame, size, radius);
        if (pairs.size() < minGuidedMatches)
            return std::nullopt;
        pose = {refit(pose.homography, size, pairs, radius / 2 * scaleOf(pose.homography, size)), support};
    }
    return pose;
}

} // namespace curio::vision::picture
