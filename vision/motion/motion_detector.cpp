#include "vision/motion/motion_detector.h"

#include "vision/luma.h"

#include <algorithm>
#include <utility>

namespace curio::vision {

namespace {

constexpr double workingArea = 160 * 120;
constexpr int cellSide = 5;

/// A frame is compared with the one this many before, so that a slow hand shows too.
constexpr std::size_t lag = 3;

/// In grey levels, as a root mean square.
constexpr float minChange = 4;

/// Of a cell's own contrast. A trembling camera or a codec changes a sharp edge by less.
constexpr float minChangeShare = 0.35F;

float medianOf(std::vector<float> values)
{
    std::ranges::nth_element(values, values.begin() + std::ssize(values) / 2);
    return values[values.size() / 2];
}

/// A flickering lamp and a rolling shutter give each row a gain of its own.
cv::Mat1f withRowGainsOf(const cv::Mat1f& now, const cv::Mat1f& past)
{
    constexpr float blackLevel = 4;
    cv::Mat1f result(past.size());
    for (int y = 0; y < past.rows; ++y) {
        const cv::Mat1f gains = (now.row(y) + blackLevel) / (past.row(y) + blackLevel);
        result.row(y) = cv::min((past.row(y) + blackLevel) * medianOf(gains) - blackLevel, 255);
    }
    // Where either is clipped, a change of light has no one gain.
    constexpr float clipped = 240;
    constexpr float bright = 150;
    now.copyTo(result, (cv::max(now, past) > clipped) & (cv::min(now, past) > bright));
    return result;
}

cv::Mat1f cellMeansOf(const cv::Mat1f& values)
{
    cv::Mat1f means;
    cv::resize(values, means, values.size() / cellSide, 0, 0, cv::INTER_AREA);
    return means;
}

cv::Mat1b changedCells(const cv::Mat1f& now, const cv::Mat1f& past)
{
    constexpr float maxGain = 1.6F;
    const cv::Mat1f meanNow = cellMeansOf(now);
    const cv::Mat1f meanPast = cellMeansOf(past);
    const cv::Mat1f varianceNow = cellMeansOf(now.mul(now)) - meanNow.mul(meanNow);
    const cv::Mat1f variancePast = cellMeansOf(past.mul(past)) - meanPast.mul(meanPast);
    const cv::Mat1f covariance = cellMeansOf(now.mul(past)) - meanNow.mul(meanPast);
    const cv::Mat1f gain = cv::min(cv::max(covariance / (variancePast + 1), 1 / maxGain), maxGain);
    const cv::Mat1f unexplained = varianceNow - 2 * gain.mul(covariance) + gain.mul(gain).mul(variancePast);

    // Most of a room is still, so the usual cell gives the camera's noise.
    const float noise = medianOf({unexplained.begin(), unexplained.end()});
    const cv::Mat1f contrast = cv::max(varianceNow, variancePast);
    return (unexplained > std::max(minChange * minChange, 9 * noise)) &
           (unexplained > minChangeShare * minChangeShare * contrast);
}

} // namespace

std::vector<CameraPoint> MotionDetector::detect(const Picture& picture)
{
    constexpr double maxBrightnessStep = 1.25;
    const cv::Mat1b grey = lumaOf(picture);
    const cv::Size cells = sizeWithArea(grey.size(), workingArea) / cellSide;
    if (cells.empty())
        return {};
    const cv::Mat1f now = resized(grey, cells * cellSide);
    // Across a sudden change of light, too much is clipped or lost in noise to compare.
    const auto isComparable = [&now](const cv::Mat1f& other) {
        const auto [darker, lighter] = std::minmax({cv::mean(now)[0], cv::mean(other)[0]});
        return other.size() == now.size() && lighter <= maxBrightnessStep * darker;
    };
    recent_.push_back(now);
    if (recent_.size() > lag + 1)
        recent_.pop_front();
    const cv::Mat1b changed = isComparable(recent_.front())
                                  ? changedCells(now, withRowGainsOf(now, recent_.front()))
                                  : cv::Mat1b::zeros(cells);

    // A cell counts if its neighbours have changed too, now and in the frame before.
    cv::Mat1b neighbours;
    cv::boxFilter(changed / 255, neighbours, -1, {3, 3}, {-1, -1}, false, cv::BORDER_CONSTANT);
    const cv::Mat1b before = std::exchange(changedBefore_, neighbours);
    std::vector<CameraPoint> points;
    for (int y = 0; y < cells.height && before.size() == cells; ++y)
        for (int x = 0; x < cells.width; ++x)
            if (changed(y, x) != 0 && neighbours(y, x) >= 3 && before(y, x) >= 2)
                points.push_back({(x + 0.5) * grey.cols / cells.width, (y + 0.5) * grey.rows / cells.height});
    return points;
}

} // namespace curio::vision
