#pragma once

#include "vision/recognise/picture/comparison.h"
#include "vision/recognise/picture/descriptor_tree.h"
#include "vision/recognise/picture/reference.h"

namespace curio::vision::picture {

/// Where a reference may be, by its features alone.
struct Hypothesis {
    int reference = 0;
    Homography homography;
    float support = 0;
};

/// What tells a reference from those of other items.
struct Distinction {
    CellMap cells;           ///< its detail, less what any of them shares
    int nearest = -1;        ///< the reference that shares most
    bool isTooPlain = false; ///< to be found at all
    bool isTooAlike = false; ///< to be told from `nearest`
};

/// The show's references, numbered in the order in which they were added.
class Index {
public:
    explicit Index(std::size_t capacity);

    /// `code` is its item's.
    void add(Reference reference, std::string code);
    /// After the last is added.
    void build();

    int size() const { return static_cast<int>(entries_.size()); }
    const std::string& codeOf(int reference) const { return entries_[reference].code; }
    const cv::Mat1b& thumbnailOf(int reference) const { return entries_[reference].thumbnail; }

    /// The likeliest first. `excluded` names an item whose references are passed over.
    std::vector<Hypothesis> search(const Features& features, std::size_t maxCount,
                                   std::string_view excluded = {}) const;

    /// Worked out when first asked for.
    const Distinction& distinctionOf(int reference);

private:
    struct Entry {
        std::string code;
        cv::Mat1b thumbnail;
        int firstFeature = 0;
        int endFeature = 0;
        std::optional<Distinction> distinction{};
    };

    Features featuresOf(int reference) const;

    std::vector<Entry> entries_;
    std::vector<Keypoint> keypoints_;     ///< of every reference, in turn
    std::vector<int> owners_;             ///< the reference of each
    std::vector<Descriptor> descriptors_; ///< until the tree takes them
    DescriptorTree tree_;
};

} // namespace curio::vision::picture
