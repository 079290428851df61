#pragma once

#include "vision/recognise/barcode/locator.h"
#include "vision/recognise/outline.h"

namespace curio::vision::barcode {

/// Brightness along a line across the bars.
using Profile = cv::Mat1f;

/// A stretch of a profile, in samples.
struct Span {
    float begin = 0;
    float end = 0;

    float length() const { return end - begin; }
};

/// A region and the paper to each side of it, resampled so that its bars are upright.
class Strip {
public:
    Strip(const std::vector<cv::Mat1b>& pyramid, const Region& region);

    /// The mean of the rows that are most alike, which leaves out digits, glare and fingers.
    Profile meanProfile() const;

    /// The means of that many bands of rows, from top to bottom.
    std::vector<Profile> bandProfiles(int count) const;

    /// Where the region's stripes are.
    Span stripes() const { return stripes_; }

    float pixelsPerSample() const { return pitch_; }
    Outline outlineOf(Span span) const;

private:
    cv::Mat1f sample(const std::vector<cv::Mat1b>& pyramid) const;
    void straighten();

    cv::Size size_;
    cv::Matx33f toPicture_;
    float pitch_ = 1;
    Span stripes_;
    cv::Mat1f rows_;
};

/// Blurred along its length. `sigma` is in samples.
Profile smoothed(const Profile& profile, double sigma);

} // namespace curio::vision::barcode
