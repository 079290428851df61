#include "vision/recognise/barcode/profile.h"

#include "vision/recognise/barcode/symbology.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <ranges>

namespace curio::vision::barcode {

namespace {

struct Envelope {
    Profile paper;
    Profile ink;
};

/// The lightest and the darkest within about `width` samples.
Envelope envelopeOf(const Profile& profile, float width)
{
    const cv::Mat1b window = cv::Mat1b::ones(1, cvRound(width) | 1);
    Envelope envelope;
    cv::dilate(profile, envelope.paper, window);
    cv::erode(profile, envelope.ink, window);
    for (Profile* side : {&envelope.paper, &envelope.ink})
        cv::blur(*side, *side, window.size(), {-1, -1}, cv::BORDER_REPLICATE);
    return envelope;
}

float contrastOf(const Profile& profile, Span span)
{
    const Profile within = profile.colRange(cvRound(span.begin), cvRound(span.end));
    const Envelope envelope = envelopeOf(within, span.length() / 5);
    return cv::mean(envelope.paper - envelope.ink)[0] + 1e-3;
}

/// The peaks and the troughs of a stretch, in turn.
std::vector<int> extremaOf(const Profile& profile, cv::Range range, float contrast)
{
    const float hysteresis = std::max(1.5F, 0.06F * contrast);
    std::vector<int> extrema{range.start};
    float direction = 1;
    for (int x = range.start; x < range.end; ++x) {
        const float rebound = direction * (profile(extrema.back()) - profile(x));
        if (rebound < 0) {
            extrema.back() = x;
        } else if (rebound > hysteresis) {
            extrema.push_back(x);
            direction = -direction;
        }
    }
    return extrema;
}

/// Where a light stretch gives way to a dark one, as at the end of a quiet zone.
struct Shoulder {
    float at = 0;
    float paper = 0; ///< the grey level beside it
    float width = 0; ///< of the light stretch, in samples
};

Shoulder shoulderOf(const Profile& profile, int peak, int trough, int reach)
{
    constexpr float depth = 0.3F; // a blurred guard bar is only a shallow dip
    const int step = trough > peak ? 1 : -1;
    const auto isInside = [&profile](int x) { return x >= 0 && x < profile.cols; };
    const auto lastAbove = [&](float level) {
        int x = trough;
        while (x != peak && profile(x) < level)
            x -= step;
        return x;
    };
    // A long quiet zone may be lighter far off than it is beside the bars.
    float paper = profile(trough);
    for (int x = lastAbove(std::lerp(profile(peak), profile(trough), 0.5F)), left = reach;
         left-- > 0 && isInside(x); x -= step)
        paper = std::max(paper, profile(x));
    const float level = std::lerp(std::min(paper, profile(peak)), profile(trough), depth);
    const int edge = lastAbove(level);
    int far = edge;
    while (isInside(far) && profile(far) >= level)
        far -= step;
    const float fraction = (profile(edge) - level) / std::max(profile(edge) - profile(edge + step), 1e-3F);
    return {edge + step * std::clamp(fraction, 0.F, 1.F), std::min(paper, profile(peak)),
            static_cast<float>(std::abs(edge - far))};
}

/// At twice the profile's length, so that an edge is placed to half a sample. Outside `kept` it is paper.
cv::Mat1b binarised(const Profile& lightness, Span kept, int padding)
{
    Profile doubled;
    cv::resize(lightness, doubled, {}, 2, 1);
    const cv::Range range(std::max(0, cvFloor(2 * kept.begin)), std::min(doubled.cols, cvCeil(2 * kept.end)));
    cv::Mat1b row(1, doubled.cols + 2 * padding, 255);
    cv::Mat1b(doubled.colRange(range) > 0).copyTo(row.colRange(range + padding));
    return row;
}

} // namespace

int stripeCount(const Profile& profile, Span span)
{
    return std::ssize(
               extremaOf(profile, {cvRound(span.begin), cvRound(span.end)}, contrastOf(profile, span))) /
           2;
}

std::vector<Extent> extentsAround(const Profile& profile, Span stripes)
{
    constexpr float minShareOfStripes = 0.4F;
    constexpr float minQuietShare = 0.015F; // of the extent
    constexpr float fullQuietShare = 0.08F;
    const float contrast = contrastOf(profile, stripes);
    const std::vector<int> extrema = extremaOf(profile, {0, profile.cols}, contrast);
    std::vector<Shoulder> starts;
    std::vector<Shoulder> ends; // each follows the start of the same number
    for (std::size_t trough = 1; trough + 1 < extrema.size(); trough += 2) {
        starts.push_back(
            shoulderOf(profile, extrema[trough - 1], extrema[trough], cvCeil(stripes.length() / 16)));
        ends.push_back(
            shoulderOf(profile, extrema[trough + 1], extrema[trough], cvCeil(stripes.length() / 16)));
    }

    std::vector<std::pair<float, Extent>> scored;
    for (std::size_t first = 0; first < starts.size(); ++first)
        for (std::size_t last = first; last < ends.size(); ++last) {
            Extent extent{{starts[first].at, ends[last].at}, std::min(starts[first].width, ends[last].width)};
            const float length = extent.span.length();
            const float shared =
                std::min(extent.span.end, stripes.end) - std::max(extent.span.begin, stripes.begin);
            if (shared < minShareOfStripes * stripes.length() || extent.quietZone < minQuietShare * length)
                continue;
            // No space is lighter than the quiet zones, and under blur every space is darker.
            float lightest = -contrast;
            for (std::size_t space = first + 1; space <= last; ++space) {
                const float paper = std::lerp(starts[first].paper, ends[last].paper,
                                              (starts[space].at - extent.span.begin) / length);
                lightest = std::max(lightest, starts[space].paper - paper);
                if (starts[space].paper > paper - 0.15F * contrast)
                    extent.widestSpace =
                        std::max(extent.widestSpace, std::min(starts[space].width, ends[space - 1].width));
            }
            const float score =
                (std::min(extent.quietZone / length, fullQuietShare) - extent.widestSpace / length) /
                    fullQuietShare -
                lightest / contrast + shared / stripes.length();
            if (lightest < 0.5F * contrast && extent.quietZone > 0.7F * extent.widestSpace)
                scored.emplace_back(score, extent);
        }
    std::ranges::stable_sort(scored, std::greater(), &std::pair<float, Extent>::first);
    std::vector<Extent> extents;
    std::ranges::copy(std::views::values(scored), std::back_inserter(extents));
    return extents;
}

std::vector<Reading> thresholdAndRead(const std::vector<Profile>& profiles, Span stripes)
{
    constexpr int padding = 200;
    std::vector<Reading> readings;
    const auto vote = [&readings](const RowRead& read) {
        auto reading = std::ranges::find(readings, read.text, &Reading::text);
        if (reading == readings.end())
            reading = readings.insert(
                reading, {read.text, {(read.begin - padding) / 2.F, (read.end - padding) / 2.F}});
        ++reading->votes;
    };
    const float period = stripes.length() / std::max(1, stripeCount(profiles.front(), stripes));
    for (const Profile& profile : profiles) {
        // ZXing wants a wider quiet zone than many labels leave.
        const std::vector<Extent> extents = extentsAround(profile, stripes);
        std::vector<Span> spans{{0, static_cast<float>(profile.cols)}};
        if (!extents.empty())
            spans.push_back({extents[0].span.begin - extents[0].quietZone / 2,
                             extents[0].span.end + extents[0].quietZone / 2});
        const float margin = 0.2F * contrastOf(profile, stripes);
        const Profile detail = profile - smoothed(profile, std::max(1.F, period / 4));
        for (const float sharpening : {0.F, 1.5F, 4.F}) {
            const Envelope envelope = envelopeOf(profile, 3.5F * period);
            const Profile threshold =
                cv::min(cv::Mat((envelope.paper + envelope.ink) / 2), cv::Mat(envelope.paper - margin));
            for (const Span span : spans) {
                const auto reads =
                    readRow(binarised(cv::Mat(profile + sharpening * detail - threshold), span, padding));
                std::ranges::for_each(reads, vote);
                if (!reads.empty())
                    break;
            }
        }
    }
    std::ranges::stable_sort(readings, std::greater(), &Reading::votes);
    return readings;
}

} // namespace curio::vision::barcode
