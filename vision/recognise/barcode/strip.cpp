#include "vision/recognise/barcode/strip.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numeric>

namespace curio::vision::barcode {

namespace {

constexpr int maxRows = 32;
constexpr float maxStripeSamples = 900;
constexpr float minPitch = 0.5F;

/// A region may miss the ends of its barcode, and never has the quiet zones. As shares of its length.
constexpr float overhang = 0.6F;

Profile meanOf(const cv::Mat1f& rows)
{
    Profile mean;
    cv::reduce(rows, mean, 0, cv::REDUCE_AVG);
    return mean;
}

} // namespace

Profile smoothed(const Profile& profile, double sigma)
{
    Profile result;
    cv::GaussianBlur(profile, result, {2 * cvCeil(2.5 * sigma) + 1, 1}, sigma, 0, cv::BORDER_REPLICATE);
    return result;
}

Strip::Strip(const std::vector<cv::Mat1b>& pyramid, const Region& region)
    : pitch_(std::max(minPitch, region.length / maxStripeSamples))
{
    const float height = 0.85F * std::min(region.height, region.length);
    const float stripeSamples = region.length / pitch_;
    size_ = {cvCeil((1 + 2 * overhang) * stripeSamples), std::clamp(cvRound(height), 4, maxRows)};
    stripes_ = {overhang * stripeSamples, (1 + overhang) * stripeSamples};
    const cv::Point2f along = region.axis * pitch_;
    const cv::Point2f across = cv::Point2f(-region.axis.y, region.axis.x) * (height / size_.height);
    const cv::Point2f origin = region.centre - along * (size_.width / 2.F) - across * (size_.height / 2.F);
    toPicture_ = {along.x, across.x, origin.x, along.y, across.y, origin.y, 0, 0, 1};
    for (int round = 0; round < 2; ++round) {
        rows_ = sample(pyramid);
        straighten();
    }
    rows_ = sample(pyramid);
}

cv::Mat1f Strip::sample(const std::vector<cv::Mat1b>& pyramid) const
{
    const int level = std::clamp<int>(std::log2(pitch_ * 1.5F), 0, std::ssize(pyramid) - 1);
    const float shrink = std::exp2(-level);
    cv::Mat1b rows;
    cv::warpPerspective(pyramid[level], rows, cv::Matx33f::diag({shrink, shrink, 1}) * toPicture_, size_,
                        cv::INTER_CUBIC | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    return rows;
}

/// Fits a slant that changes along the strip, as perspective gives, to the gradients that run along the bars.
void Strip::straighten()
{
    const cv::Point2f middle(size_.width / 2.F, size_.height / 2.F);
    const float half = stripes_.length() / 2;
    cv::Vec2f slant;
    for (const float tolerance : {1.F, 0.3F}) { // samples a row
        cv::Matx22f normal = cv::Matx22f::eye();
        cv::Vec2f right;
        for (int y = 1; y + 1 < size_.height; ++y)
            for (int x = cvCeil(stripes_.begin); x < stripes_.end; ++x) {
                const float dx = rows_(y, x + 1) - rows_(y, x - 1);
                const float dy = rows_(y + 1, x) - rows_(y - 1, x);
                const cv::Vec2f gradient(dx, dx * (x - middle.x) / half);
                const float error = dy + slant.dot(gradient);
                const float weight = 1 / (1 + error * error / (tolerance * tolerance * dx * dx + 16));
                normal += weight * weight * gradient * gradient.t();
                right -= weight * weight * dy * gradient;
            }
        slant = normal.solve(right, cv::DECOMP_LU);
    }
    const cv::Matx33f fromMiddle(1, 0, middle.x, 0, 1, middle.y, 0, 0, 1);
    toPicture_ = toPicture_ * fromMiddle * cv::Matx33f(1, slant[0], 0, 0, 1, 0, 0, -slant[1] / half, 1) *
                 fromMiddle.inv();
}

Profile Strip::meanProfile() const
{
    constexpr float minShareOfBest = 0.93F;
    cv::Mat1f detail = rows_.colRange(cvRound(stripes_.begin), cvRound(stripes_.end)).clone();
    cv::Mat1f shading;
    cv::blur(detail, shading, {detail.cols / 8 | 1, 1});
    detail -= shading;
    std::vector<float> weights(size_.height, 1);
    for (int round = 0; round < 2; ++round) {
        const Profile mean = cv::Mat(cv::Mat1f(weights).t() * detail);
        for (int y = 0; y < size_.height; ++y)
            weights[y] = detail.row(y).dot(mean) / (cv::norm(detail.row(y)) + 1e-3);
        const float best = std::ranges::max(weights);
        for (float& weight : weights)
            weight = weight >= std::min(best, minShareOfBest * best) ? 1 : 0;
    }
    return cv::Mat(cv::Mat1f(weights).t() * rows_ / std::reduce(weights.begin(), weights.end()));
}

std::vector<Profile> Strip::bandProfiles(int count) const
{
    std::vector<Profile> bands;
    for (int band = 0; band < count; ++band)
        if (const cv::Range range(band * size_.height / count, (band + 1) * size_.height / count);
            !range.empty())
            bands.push_back(meanOf(rows_.rowRange(range)));
    return bands;
}

Outline Strip::outlineOf(Span span) const
{
    const auto bottom = static_cast<float>(size_.height);
    Corners corners{{{span.begin, 0}, {span.end, 0}, {span.end, bottom}, {span.begin, bottom}}};
    for (cv::Point2f& corner : corners) {
        const cv::Vec3f image = toPicture_ * cv::Vec3f(corner.x, corner.y, 1);
        corner = {image[0] / image[2], image[1] / image[2]};
    }
    return vision::outlineOf(corners);
}

} // namespace curio::vision::barcode
