#pragma once

#include "vision/recognise/picture/features.h"

#include <span>

namespace curio::vision::picture {

/// A hierarchical k-means tree for approximate nearest neighbours. A search looks at a fixed number of
/// descriptors, however many there are.
class DescriptorTree {
public:
    struct Neighbour {
        int distance = 0;
        int id = 0; ///< its place in the list that the tree was made from
    };

    explicit DescriptorTree(std::vector<Descriptor> descriptors = {});

    /// Nearest first.
    std::vector<Neighbour> nearest(const Descriptor& query, std::size_t count) const;

    const Descriptor& operator[](int id) const { return descriptors_[places_[id]]; }

private:
    struct Node {
        int begin = 0; ///< of its descriptors, or of its children
        int end = 0;
        bool isLeaf = true;
    };

    void split(int node, cv::RNG& random);

    std::vector<Descriptor> descriptors_; ///< each leaf's lie together
    std::vector<int> ids_;                ///< of each of those
    std::vector<int> places_;             ///< among those, by id
    std::vector<Node> nodes_;
    std::vector<Descriptor> centres_; ///< of each node
};

} // namespace curio::vision::picture
