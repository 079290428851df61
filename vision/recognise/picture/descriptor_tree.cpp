#include "vision/recognise/picture/descriptor_tree.h"

#include <algorithm>
#include <numeric>
#include <queue>

namespace curio::vision::picture {

namespace {

constexpr int maxBranches = 32;
constexpr int maxLeafSize = 96;
constexpr int maxComparisons = 900;

int nearestOf(std::span<const Descriptor> centres, const Descriptor& descriptor)
{
    std::pair best(INT_MAX, 0);
    for (int i = 0; i < std::ssize(centres); ++i)
        best = std::min(best, {distanceBetween(centres[i], descriptor), i});
    return best.second;
}

/// By Lloyd's algorithm, on a sample.
std::vector<Descriptor> clusterCentres(std::span<const Descriptor> descriptors, int count, cv::RNG& random)
{
    constexpr int rounds = 5;
    constexpr int samplesPerCentre = 60;
    const int size = static_cast<int>(descriptors.size());
    std::vector<Descriptor> centres(count);
    std::ranges::generate(centres, [&] { return descriptors[random.uniform(0, size)]; });
    const int stride = std::max(1, size / (count * samplesPerCentre));
    for (int round = 0; round < rounds; ++round) {
        std::vector<std::array<int, sizeof(Descriptor)>> sums(count);
        std::vector<int> members(count);
        for (int i = round % stride; i < size; i += stride) {
            const int centre = nearestOf(centres, descriptors[i]);
            std::ranges::transform(sums[centre], descriptors[i], sums[centre].begin(), std::plus());
            ++members[centre];
        }
        for (int centre = 0; centre < count; ++centre)
            if (const int n = members[centre]; n > 0)
                std::ranges::transform(sums[centre], centres[centre].begin(),
                                       [n](int sum) { return (sum + n / 2) / n; });
    }
    return centres;
}

} // namespace

DescriptorTree::DescriptorTree(std::vector<Descriptor> descriptors)
    : descriptors_(std::move(descriptors)),
      ids_(descriptors_.size()),
      places_(descriptors_.size()),
      nodes_{{0, static_cast<int>(descriptors_.size())}},
      centres_(1)
{
    std::iota(ids_.begin(), ids_.end(), 0);
    cv::RNG random;
    for (int node = 0; node < std::ssize(nodes_); ++node)
        split(node, random);
    for (int place = 0; place < std::ssize(ids_); ++place)
        places_[ids_[place]] = place;
}

void DescriptorTree::split(int node, cv::RNG& random)
{
    const int begin = nodes_[node].begin;
    const int size = nodes_[node].end - begin;
    if (size <= maxLeafSize)
        return;
    const std::span members = std::span(descriptors_).subspan(begin, size);
    const std::vector<Descriptor> centres =
        clusterCentres(members, std::min(maxBranches, 2 * size / maxLeafSize), random);
    std::vector<int> targets(size);
    std::vector<int> starts(centres.size() + 1);
    for (int i = 0; i < size; ++i)
        ++starts[1 + (targets[i] = nearestOf(centres, members[i]))];
    if (std::ranges::max(starts) == size)
        return;
    std::partial_sum(starts.begin(), starts.end(), starts.begin());

    const int firstChild = static_cast<int>(nodes_.size());
    for (std::size_t i = 0; i < centres.size(); ++i)
        if (starts[i] < starts[i + 1]) {
            nodes_.push_back({begin + starts[i], begin + starts[i + 1]});
            centres_.push_back(centres[i]);
        }
    nodes_[node] = {firstChild, static_cast<int>(nodes_.size()), false};

    // In place, since the descriptors are most of the index's memory.
    for (int& target : targets)
        target = starts[target]++;
    for (int i = 0; i < size; ++i)
        while (targets[i] != i) {
            const int target = targets[i];
            std::swap(members[i], members[target]);
            std::swap(ids_[begin + i], ids_[begin + target]);
            std::swap(targets[i], targets[target]);
        }
}

std::vector<DescriptorTree::Neighbour> DescriptorTree::nearest(const Descriptor& query,
                                                               std::size_t count) const
{
    using Branch = std::pair<int, int>; // the distance to its centre, and the node
    std::priority_queue<Branch, std::vector<Branch>, std::greater<>> branches;
    std::vector<Neighbour> found;
    int node = 0;
    for (int comparisons = 0; comparisons < maxComparisons;) {
        const auto [begin, end, isLeaf] = nodes_[node];
        comparisons += end - begin;
        if (!isLeaf) {
            Branch best(distanceBetween(query, centres_[begin]), begin);
            for (int child = begin + 1; child < end; ++child) {
                const Branch other(distanceBetween(query, centres_[child]), child);
                branches.push(std::max(best, other));
                best = std::min(best, other);
            }
            node = best.second;
            continue;
        }
        for (int place = begin; place < std::min(end, begin + maxComparisons); ++place) {
            const int distance = distanceBetween(query, descriptors_[place]);
            if (found.size() == count && distance >= found.back().distance)
                continue;
            found.insert(std::ranges::upper_bound(found, distance, {}, &Neighbour::distance),
                         {distance, ids_[place]});
            found.resize(std::min(found.size(), count));
        }
        if (branches.empty())
            break;
        node = branches.top().second;
        branches.pop();
    }
    return found;
}

} // namespace curio::vision::picture
