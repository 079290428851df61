#include "vision/recognise/picture/comparison.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace curio::vision::picture {

namespace {

constexpr int cellStride = 10;
constexpr int cellSide = 16;
constexpr int margin = 4; ///< of a thumbnail, which no cell covers

cv::Size cellGridOf(cv::Size thumbnail)
{
    const auto count = [](int side) { return (side - 2 * margin - cellSide) / cellStride + 1; };
    return {count(thumbnail.width), count(thumbnail.height)};
}

cv::Rect windowOf(cv::Point cell, cv::Size thumbnail)
{
    const cv::Size grid = cellGridOf(thumbnail);
    const auto start = [](int index, int count, int side) {
        return (side - cellSide - (count - 1 - 2 * index) * cellStride) / 2;
    };
    return {start(cell.x, grid.width, thumbnail.width), start(cell.y, grid.height, thumbnail.height),
            cellSide, cellSide};
}

void forEachCell(cv::Size thumbnail, const auto& visit)
{
    const cv::Size grid = cellGridOf(thumbnail);
    for (int y = 0; y < grid.height; ++y)
        for (int x = 0; x < grid.width; ++x)
            visit(cv::Point(x, y), windowOf({x, y}, thumbnail));
}

/// Without what a webcam blurs away, and without shading.
cv::Mat1f bandPassed(const cv::Mat1b& grey)
{
    cv::Mat1f fine;
    cv::Mat1f coarse;
    cv::GaussianBlur(cv::Mat1f(grey), fine, {7, 7}, 1.1, 0, cv::BORDER_REPLICATE);
    cv::GaussianBlur(fine, coarse, {15, 15}, 2.8, 0, cv::BORDER_REPLICATE);
    return fine - coarse;
}

/// The root mean square gradient of each cell, in the direction where that is least.
CellMap cornerStrengthOf(const cv::Mat1f& band)
{
    CellMap strength(cellGridOf(band.size()));
    forEachCell(band.size(), [&](cv::Point cell, cv::Rect window) {
        float xx = 0;
        float xy = 0;
        float yy = 0;
        for (int y = window.y + 2; y < window.br().y - 2; ++y)
            for (int x = window.x + 2; x < window.br().x - 2; ++x) {
                const float dx = (band(y, x + 1) - band(y, x - 1)) / 2;
                const float dy = (band(y + 1, x) - band(y - 1, x)) / 2;
                xx += dx * dx;
                xy += dx * dy;
                yy += dy * dy;
            }
        const float least = (xx + yy) / 2 - std::hypot((xx - yy) / 2, xy);
        strength(cell) = std::sqrt(std::max(least, 0.F)) / (cellSide - 4);
    });
    return strength;
}

CellMap ramp(const CellMap& values, float zeroAt, float oneAt)
{
    return cv::min(cv::max((values - zeroAt) / (oneAt - zeroAt), 0), 1);
}

/// A faint picture is judged by its own strongest parts.
float fullStrengthOf(const CellMap& strength)
{
    std::vector<float> sorted(strength.begin(), strength.end());
    const auto upper = sorted.begin() + 3 * std::ssize(sorted) / 4;
    std::ranges::nth_element(sorted, upper);
    return std::clamp(0.7F * *upper, 0.8F, 2.5F);
}

CellMap detailFrom(const CellMap& strength)
{
    const float full = fullStrengthOf(strength);
    return ramp(strength, 0.3F * full, full);
}

float dotOf(const cv::Mat1f& a, cv::Point inA, const cv::Mat1f& b, cv::Point inB)
{
    std::array<float, cellSide> sums{};
    for (int y = 0; y < cellSide; ++y) {
        const float* rowA = &a(inA.y + y, inA.x);
        const float* rowB = &b(inB.y + y, inB.x);
        for (int x = 0; x < cellSide; ++x)
            sums[x] += rowA[x] * rowB[x];
    }
    float sum = 0;
    for (const float part : sums)
        sum += part;
    return sum;
}

/// A thumbnail and the frame's view of it, both band-passed.
class Pair {
public:
    Pair(cv::Mat1f reference, const cv::Mat1b& view)
        : reference_(std::move(reference)), view_(bandPassed(view))
    {
        cv::boxFilter(view_.mul(view_), viewEnergy_, -1, {cellSide, cellSide}, {0, 0}, false);
    }

    const cv::Mat1f& view() const { return view_; }

    struct Peak {
        cv::Point2f shift;
        float correlation = -1;
    };

    /// The shift, of at most `reach` pixels each way, at which a cell correlates best.
    Peak bestShift(cv::Rect window, int reach) const
    {
        constexpr float costPerPixel = 0.015F; // or a straight edge would slide along itself
        const float energy = dotOf(reference_, window.tl(), reference_, window.tl());
        cv::Matx<float, 2 * margin + 1, 2 * margin + 1> scores;
        cv::Point best;
        const auto score = [&scores](cv::Point shift) -> float& {
            return scores(shift.y + margin, shift.x + margin);
        };
        score(best) = -2;
        for (int y = -reach; y <= reach; ++y)
            for (int x = -reach; x <= reach; ++x) {
                const cv::Point at = window.tl() + cv::Point(x, y);
                score({x, y}) = dotOf(reference_, window.tl(), view_, at) /
                                    std::sqrt(energy * std::max(viewEnergy_(at), 0.F) + 1) -
                                costPerPixel * (std::abs(x) + std::abs(y));
                best = score({x, y}) > score(best) ? cv::Point(x, y) : best;
            }
        const auto fraction = [&](cv::Point step) {
            if (std::abs(best.dot(step)) == reach)
                return 0.F;
            const float curvature = score(best - step) + score(best + step) - 2 * score(best);
            return curvature < 0 ? (score(best - step) - score(best + step)) / (2 * curvature) : 0;
        };
        return {cv::Point2f(best) + cv::Point2f(fraction({1, 0}), fraction({0, 1})), score(best)};
    }

private:
    cv::Mat1f reference_;
    cv::Mat1f view_;
    cv::Mat1f viewEnergy_; ///< of the cell whose corner is there
};

constexpr float minAlignedCorrelation = 0.6F;

/// By how many grey levels each cell is lighter than the agreeing cells predict.
CellMap excessLightOf(const cv::Mat1b& thumbnail, const cv::Mat1b& view, const CellMap& matched, float gain)
{
    CellMap excess(matched.size());
    forEachCell(view.size(), [&](cv::Point cell, cv::Rect window) {
        excess(cell) = cv::mean(view(window))[0] - gain * cv::mean(thumbnail(window))[0];
    });
    const double usual = excess.dot(matched) / (cv::sum(matched)[0] + 1e-3);
    return excess - usual;
}

Comparison judge(const cv::Mat1b& thumbnail, const cv::Mat1b& view, const Homography& homography, int reach)
{
    const cv::Mat1f reference = bandPassed(thumbnail);
    const Pair pair(reference, view);
    const CellMap strength = cornerStrengthOf(reference);
    CellMap correlation(strength.size());
    forEachCell(view.size(), [&](cv::Point cell, cv::Rect window) {
        correlation(cell) = pair.bestShift(window, reach).correlation;
    });
    Comparison result{homography, detailFrom(strength), ramp(correlation, 0.55F, 0.75F)};

    const CellMap seen = cornerStrengthOf(pair.view());
    const CellMap matched = result.detail.mul(result.agreement);
    const float gain = (seen.dot(matched) + 1e-3) / (strength.dot(matched) + 1e-3);
    const float full = gain * fullStrengthOf(strength);
    result.conflict = ramp(seen, 0.5F * full, full).mul(ramp(correlation, 0.65F, 0.45F));
    const CellMap excess = excessLightOf(thumbnail, view, matched, gain);
    result.conflict = result.conflict.mul(ramp(excess, 40, 15)).mul(0.5 + result.detail / 2);
    return result;
}

} // namespace

FramePyramid::FramePyramid(const cv::Mat1b& grey)
{
    constexpr int levels = 3;
    cv::buildPyramid(grey, levels_, levels);
}

cv::Mat1b FramePyramid::rectify(const Homography& homography, cv::Size size) const
{
    const int level =
        std::clamp<int>(std::log2(scaleOf(homography, size) / 0.8F), 0, std::ssize(levels_) - 1);
    const float shrink = std::exp2(-level);
    cv::Mat1b view;
    cv::warpPerspective(levels_[level], view, Homography::diag({shrink, shrink, 1}) * homography, size,
                        cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
    return view;
}

float Comparison::agreementOver(const CellMap& weights) const
{
    return weights.dot(agreement) / (cv::sum(weights)[0] + 1e-3);
}

CellMap detailOf(const cv::Mat1b& thumbnail)
{
    return detailFrom(cornerStrengthOf(bandPassed(thumbnail)));
}

std::optional<Comparison> compare(const cv::Mat1b& thumbnail, const FramePyramid& frame, Homography guess)
{
    constexpr std::size_t minAlignedCells = 6;
    const cv::Size size = thumbnail.size();
    const cv::Mat1f reference = bandPassed(thumbnail);
    const CellMap detail = detailFrom(cornerStrengthOf(reference));
    for (const int reach : {margin, 3, 2}) {
        if (!isPlausible(guess, size))
            return std::nullopt;
        const Pair pair(reference, frame.rectify(guess, size));
        std::vector<Correspondence> pairs;
        forEachCell(size, [&](cv::Point cell, cv::Rect window) {
            const cv::Point2f centre = cv::Point2f(window.tl() + window.br()) / 2;
            if (detail(cell) > 0)
                if (const Pair::Peak peak = pair.bestShift(window, reach);
                    peak.correlation >= minAlignedCorrelation)
                    pairs.push_back({centre, project(guess, centre + peak.shift)});
        });
        if (pairs.size() < minAlignedCells)
            return std::nullopt;
        guess = refit(guess, size, pairs, 0.7F * reach * scaleOf(guess, size));
    }
    if (!isPlausible(guess, size))
        return std::nullopt;
    return judge(thumbnail, frame.rectify(guess, size), guess, 1);
}

Comparison compareInPlace(const cv::Mat1b& thumbnail, const FramePyramid& frame, const Homography& homography)
{
    return judge(thumbnail, frame.rectify(homography, thumbnail.size()), homography, 0);
}

} // namespace curio::vision::picture
