#include "vision/recognise/picture/index.h"

#include "vision/recognise/picture/pose.h"

#include <algorithm>
#include <map>
#include <utility>

namespace curio::vision::picture {

Index::Index(std::size_t capacity)
{
    // Growing them would take twice their memory for a moment.
    descriptors_.reserve(capacity * maxReferenceFeatures);
    keypoints_.reserve(capacity * maxReferenceFeatures);
}

void Index::add(Reference reference, std::string code)
{
    const auto& [keypoints, descriptors] = reference.features;
    const int first = static_cast<int>(keypoints_.size());
    keypoints_.insert(keypoints_.end(), keypoints.begin(), keypoints.end());
    descriptors_.insert(descriptors_.end(), descriptors.begin(), descriptors.end());
    owners_.resize(keypoints_.size(), size());
    entries_.push_back(
        {std::move(code), std::move(reference.thumbnail), first, static_cast<int>(keypoints_.size())});
}

void Index::build()
{
    tree_ = DescriptorTree(std::move(descriptors_));
}

Features Index::featuresOf(int reference) const
{
    Features features;
    for (int id = entries_[reference].firstFeature; id < entries_[reference].endFeature; ++id) {
        features.keypoints.push_back(keypoints_[id]);
        features.descriptors.push_back(tree_[id]);
    }
    return features;
}

std::vector<Hypothesis> Index::search(const Features& features, std::size_t maxCount,
                                      std::string_view excluded) const
{
    // A match weighs by how much nearer it is than the last neighbour, so what many references share weighs
    // little. A close match keeps some weight all the same, or a series would hide its own members.
    constexpr std::size_t neighbours = 6;
    constexpr float closeDistance = 1900;
    constexpr float closeShare = 0.15F;
    std::map<int, std::vector<Match>> matches;
    for (std::size_t i = 0; i < features.keypoints.size(); ++i) {
        const auto found = tree_.nearest(features.descriptors[i], neighbours);
        for (const auto [distance, id] : found) {
            const float weight =
                found.back().distance - distance + closeShare * std::max(closeDistance - distance, 0.F);
            if (weight > 0 && distance < maxMatchDistance &&
                (excluded.empty() || codeOf(owners_[id]) != excluded))
                matches[owners_[id]].push_back({keypoints_[id], features.keypoints[i], weight});
        }
    }
    std::vector<std::pair<int, Cluster>> clusters;
    for (auto& [reference, ofOne] : matches)
        if (std::optional<Cluster> cluster = largestCluster(std::move(ofOne)))
            clusters.emplace_back(reference, std::move(*cluster));
    std::ranges::stable_sort(clusters, std::greater(), [](const auto& entry) { return entry.second.weight; });

    constexpr std::size_t maxClusters = 16;
    constexpr float minSupport = 4;
    std::vector<Hypothesis> hypotheses;
    for (const auto& [reference, cluster] : std::span(clusters).first(std::min(clusters.size(), maxClusters)))
        if (const auto pose = poseOf(cluster, featuresOf(reference), features, thumbnailOf(reference).size());
            pose && pose->support >= minSupport)
            hypotheses.push_back({reference, pose->homography, pose->support});
    std::ranges::stable_sort(hypotheses, std::greater(), &Hypothesis::support);
    hypotheses.resize(std::min(hypotheses.size(), maxCount));
    return hypotheses;
}

const Distinction& Index::distinctionOf(int reference)
{
    constexpr std::size_t maxRivals = 8;
    constexpr int minFeatures = 12;
    constexpr float minDetail = 8; // cells
    constexpr float minDistinctDetail = 3;
    constexpr float minSharedDetail = 5;
    Entry& entry = entries_[reference];
    if (entry.distinction)
        return *entry.distinction;

    const CellMap detail = detailOf(entry.thumbnail);
    Distinction distinction{detail.clone()};
    double mostShared = 0;
    for (const Hypothesis& rival : search(featuresOf(reference), maxRivals, entry.code)) {
        const auto comparison =
            compare(entry.thumbnail, FramePyramid(thumbnailOf(rival.reference)), rival.homography.inv());
        const double shared = comparison ? detail.dot(comparison->agreement) : 0;
        if (shared < minSharedDetail)
            continue;
        distinction.cells = cv::min(distinction.cells, cv::Mat(1 - comparison->agreement));
        if (shared > std::exchange(mostShared, std::max(mostShared, shared)))
            distinction.nearest = rival.reference;
    }
    distinction.isTooPlain =
        entry.endFeature - entry.firstFeature < minFeatures || cv::sum(detail)[0] < minDetail;
    distinction.isTooAlike = !distinction.isTooPlain && cv::sum(distinction.cells)[0] < minDistinctDetail;
    return entry.distinction.emplace(std::move(distinction));
}

} // namespace curio::vision::picture
