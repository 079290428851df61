#include "vision/ball/detect/blobs.h"

#include <algorithm>

namespace curio::vision {

namespace {

constexpr std::size_t maxBlobs = 5;

/// Mean saliency (of 255) by which a blob must exceed its surroundings.
constexpr double minContrast = 14;

/// The box that responds most to a disc is a little smaller than the disc.
constexpr double radiusPerSide = 0.6;

/// Scales the strength of a blob that does not match the prediction at all.
constexpr double minPredictionWeight = 0.13;

bool overlap(const Circle& a, const Circle& b)
{
    const double larger = std::max(a.radius, b.radius);
    const CameraPoint offset = a.centre - b.centre;
    return dot(offset, offset) < larger * larger && larger < 2.2 * std::min(a.radius, b.radius);
}

} // namespace

BlobDetector::BlobDetector(const BackgroundModel& background)
    : sums_(background.saliency().rows + 1, background.saliency().cols + 1, 0)
{
    best_.reserve(maxBlobs + 1);
}

std::span<const Blob> BlobDetector::find(const BackgroundModel& background,
                                         const std::optional<Prediction>& predicted)
{
    best_.clear();
    integrate(background.saliency());
    const int largest = std::min(sums_.rows, sums_.cols) * 2 / 3;
    for (int side = background.cellSize() < 8 ? 3 : 2; side <= largest; side += std::max(1, side * 2 / 5))
        scan(background, side, predicted);
    return best_;
}

void BlobDetector::integrate(const cv::Mat1b& saliency)
{
    const int columns = saliency.cols;
    for (int row = 0; row < saliency.rows; ++row) {
        const std::uint8_t* cells = saliency[row];
        const int* above = sums_[row];
        int* sums = sums_[row + 1];
        int inRow = 0;
        for (int column = 0; column < columns; ++column) {
            inRow += cells[column];
            sums[column + 1] = above[column + 1] + inRow;
        }
    }
}

/// Inserts every box of this side that is more salient than the cells around it.
void BlobDetector::scan(const BackgroundModel& background, int side,
                        const std::optional<Prediction>& predicted)
{
    const int rows = sums_.rows - 1;
    const int columns = sums_.cols - 1;
    const int stride = std::max(1, (side + 1) / 4);
    const int margin = (side + 1) / 2;
    const double area = side * side;
    const double radius = radiusPerSide * side * background.cellSize();
    // A large blob is less likely than a small one to be chance.
    const double weight = std::pow(side, 0.25);
    double minKept = std::max(minContrast, weakestKept() / weight); // contrast

    for (int top = 0; top + side <= rows; top += stride) {
        const int* upper = sums_[top];
        const int* lower = sums_[top + side];
        const auto minSum = static_cast<int>(minKept * area);
        if (lower[columns] - upper[columns] < minSum)
            continue;
        const int outerTop = std::max(top - margin, 0);
        const int outerBottom = std::min(top + side + margin, rows);
        const int* outerUpper = sums_[outerTop];
        const int* outerLower = sums_[outerBottom];
        for (int left = 0; left + side <= columns; left += stride) {
            const int inner = lower[left + side] - lower[left] - upper[left + side] + upper[left];
            if (inner < minSum)
                continue;
            const int from = std::max(left - margin, 0);
            const int to = std::min(left + side + margin, columns);
            const int outer = outerLower[to] - outerLower[from] - outerUpper[to] + outerUpper[from];
            const double surroundArea = (to - from) * (outerBottom - outerTop) - area;
            // Scaled by both areas, so that the many boxes that fail here cost no division.
            const double scaled = inner * surroundArea - 1.3 * area * (outer - inner);
            if (scaled <= minKept * area * surroundArea)
                continue;
            const double middle = (side - 1) / 2.0;
            Blob blob{{background.pointAt(left + middle, top + middle), radius},
                      scaled / (area * surroundArea) * weight};
            if (predicted)
                blob.strength *= std::lerp(minPredictionWeight, 1.0, predicted->match(blob.circle));
            insert(blob);
            minKept = std::max(minContrast, weakestKept() / weight);
        }
    }
}

double BlobDetector::weakestKept() const
{
    return best_.size() == maxBlobs ? best_.back().strength : 0;
}

void BlobDetector::insert(const Blob& blob)
{
    if (blob.strength <= weakestKept())
        return;
    const auto overlaps = [&](const Blob& other) { return overlap(blob.circle, other.circle); };
    if (std::ranges::any_of(
            best_, [&](const Blob& other) { return other.strength >= blob.strength && overlaps(other); }))
        return;
    std::erase_if(best_, overlaps);
    best_.insert(std::ranges::upper_bound(best_, blob.strength, std::greater(), &Blob::strength), blob);
    if (best_.size() > maxBlobs)
        best_.pop_back();
}

} // namespace curio::vision
