#include "vision/ball/blobs.h"

#include <algorithm>

namespace curio::vision {

namespace {

constexpr std::size_t maxBlobs = 5;

/// Mean interest (of 255) by which a blob must exceed its surroundings.
constexpr double minContrast = 14;

/// The box that stands out most on a disc is a little smaller than the disc.
constexpr double radiusPerSide = 0.6;

/// What is left of the strength of a blob that is nothing like the one expected.
constexpr double minFavour = 0.13;

bool samePlace(const Circle& a, const Circle& b)
{
    const double reach = std::max(a.radius, b.radius);
    const CameraPoint apart = a.centre - b.centre;
    return dot(apart, apart) < reach * reach && reach < 2.2 * std::min(a.radius, b.radius);
}

} // namespace

BlobFinder::BlobFinder(const Room& room) : sums_(room.interest().rows + 1, room.interest().cols + 1, 0)
{
    best_.reserve(maxBlobs + 1);
}

std::span<const Blob> BlobFinder::find(const Room& room, const std::optional<Expectation>& expected)
{
    best_.clear();
    sumUp(room.interest());
    const int largest = std::min(sums_.rows, sums_.cols) * 2 / 3;
    for (int side = room.pitch() < 8 ? 3 : 2; side <= largest; side += std::max(1, side * 2 / 5))
        scan(room, side, expected);
    return best_;
}

void BlobFinder::sumUp(const cv::Mat1b& interest)
{
    const int columns = interest.cols;
    for (int row = 0; row < interest.rows; ++row) {
        const std::uint8_t* cells = interest[row];
        const int* above = sums_[row];
        int* sums = sums_[row + 1];
        int inRow = 0;
        for (int column = 0; column < columns; ++column) {
            inRow += cells[column];
            sums[column + 1] = above[column + 1] + inRow;
        }
    }
}

/// Offers every box of this side that is brighter than the frame of cells around it.
void BlobFinder::scan(const Room& room, int side, const std::optional<Expectation>& expected)
{
    const int rows = sums_.rows - 1;
    const int columns = sums_.cols - 1;
    const int stride = std::max(1, (side + 1) / 4);
    const int margin = (side + 1) / 2;
    const double area = side * side;
    const double radius = radiusPerSide * side * room.pitch();
    // A large patch is less likely than a small one to be chance.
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
            const double frameArea = (to - from) * (outerBottom - outerTop) - area;
            // Scaled by both areas, so that the many boxes that fail here cost no division.
            const double scaled = inner * frameArea - 1.3 * area * (outer - inner);
            if (scaled <= minKept * area * frameArea)
                continue;
            const double middle = (side - 1) / 2.0;
            Blob blob{{room.pointAt(left + middle, top + middle), radius},
                      scaled / (area * frameArea) * weight};
            if (expected)
                blob.strength *= std::lerp(minFavour, 1.0, expected->agreement(blob.circle));
            offer(blob);
            minKept = std::max(minContrast, weakestKept() / weight);
        }
    }
}

double BlobFinder::weakestKept() const
{
    return best_.size() == maxBlobs ? best_.back().strength : 0;
}

void BlobFinder::offer(const Blob& blob)
{
    if (blob.strength <= weakestKept())
        return;
    const auto samePatch = [&](const Blob& other) { return samePlace(blob.circle, other.circle); };
    if (std::ranges::any_of(
            best_, [&](const Blob& other) { return other.strength >= blob.strength && samePatch(other); }))
        return;
    std::erase_if(best_, samePatch);
    best_.insert(std::ranges::upper_bound(best_, blob.strength, std::greater(), &Blob::strength), blob);
    if (best_.size() > maxBlobs)
        best_.pop_back();
}

} // namespace curio::vision
