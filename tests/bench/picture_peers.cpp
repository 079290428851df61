#include "tests/bench/picture_peers.h"

#include "common/image/flatten.h"

#include <opencv2/calib3d.hpp>
#include <opencv2/features2d.hpp>
#include <opencv2/imgproc.hpp>

namespace curio::bench {

namespace {

struct Described {
    std::vector<cv::KeyPoint> keypoints;
    cv::Mat descriptors;
    cv::Size2f size;
};

class Peer {
public:
    Peer(PeerFeatures features, const vision::Targets& targets)
        : isOrb_(features == PeerFeatures::Orb),
          pictures_(targets.pictures),
          index_(isOrb_ ? cv::FlannBasedMatcher(cv::makePtr<cv::flann::LshIndexParams>(6, 20, 1))
                        : cv::FlannBasedMatcher())
    {
        for (const vision::Targets::Picture& picture : pictures_) {
            references_.push_back(
                describe(test::greyOf(flattened(StillFile(picture.file, 400).page(0), {})), 500));
            index_.add(references_.back().descriptors);
        }
        index_.train();
    }

    test::TextSet read(const cv::Mat1b& grey)
    {
        constexpr std::size_t shortlist = 3;
        const Described frame = describe(grey, 1000);
        std::vector<std::vector<cv::DMatch>> pairs;
        index_.knnMatch(frame.descriptors, pairs, 2);
        std::vector<std::pair<int, std::size_t>> votes;
        while (votes.size() < references_.size())
            votes.emplace_back(0, votes.size());
        for (const cv::DMatch& match : distinctOf(pairs))
            ++votes[match.imgIdx].first;
        std::ranges::sort(votes, std::greater());
        std::pair<int, std::size_t> best(14, SIZE_MAX);
        for (std::size_t i = 0; i < std::min(shortlist, votes.size()); ++i)
            best = std::max(best, {inliersOf(frame, references_[votes[i].second]), votes[i].second});
        return best.second == SIZE_MAX ? test::TextSet() : test::TextSet{pictures_[best.second].code};
    }

private:
    Described describe(const cv::Mat1b& grey, int count) const
    {
        Described result{.size = grey.size()};
        const cv::Ptr<cv::Feature2D> detector = isOrb_ ? cv::Ptr<cv::Feature2D>(cv::ORB::create(count))
                                                       : cv::Ptr<cv::Feature2D>(cv::SIFT::create(count));
        detector->detectAndCompute(grey, cv::noArray(), result.keypoints, result.descriptors);
        return result;
    }

    /// By Lowe's ratio test.
    static std::vector<cv::DMatch> distinctOf(const std::vector<std::vector<cv::DMatch>>& pairs)
    {
        std::vector<cv::DMatch> matches;
        for (const std::vector<cv::DMatch>& pair : pairs)
            if (pair.size() == 2 && pair[0].distance < 0.8F * pair[1].distance)
                matches.push_back(pair[0]);
        return matches;
    }

    int inliersOf(const Described& frame, const Described& reference) const
    {
        std::vector<std::vector<cv::DMatch>> pairs;
        cv::BFMatcher(isOrb_ ? cv::NORM_HAMMING : cv::NORM_L2)
            .knnMatch(frame.descriptors, reference.descriptors, pairs, 2);
        std::vector<cv::Point2f> from;
        std::vector<cv::Point2f> to;
        for (const cv::DMatch& match : distinctOf(pairs)) {
            from.push_back(reference.keypoints[match.trainIdx].pt);
            to.push_back(frame.keypoints[match.queryIdx].pt);
        }
        cv::Mat inliers;
        const cv::Mat homography =
            from.size() < 8 ? cv::Mat() : cv::findHomography(from, to, cv::USAC_DEFAULT, 4, inliers);
        if (homography.empty())
            return 0;
        const auto [width, height] = reference.size;
        std::vector<cv::Point2f> corners{{0, 0}, {width, 0}, {width, height}, {0, height}};
        cv::perspectiveTransform(corners, corners, homography);
        return cv::isContourConvex(corners) ? cv::countNonZero(inliers) : 0;
    }

    bool isOrb_;
    std::vector<vision::Targets::Picture> pictures_;
    std::vector<Described> references_;
    cv::FlannBasedMatcher index_;
};

} // namespace

Contender picturePeer(PeerFeatures features, const vision::Targets& targets)
{
    return {features == PeerFeatures::Orb ? "ORB" : "SIFT",
            [peer = std::make_shared<Peer>(features, targets)](const cv::Mat1b& grey, bool) {
                return peer->read(grey);
            }};
}

} // namespace curio::bench
