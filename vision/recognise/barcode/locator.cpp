// Grows regions of blocks whose gradients all run one way, by their structure tensors.
#include "vision/recognise/barcode/locator.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace curio::vision::barcode {

namespace {

constexpr int blockSide = 8;
constexpr float minCoherence = 0.7F;
constexpr float minGradient = 2.5F;  ///< grey levels a pixel
constexpr float minAlignment = 0.9F; ///< the cosine of twice the angle between a block and its region

struct Block {
    cv::Point2f orientation; ///< at twice the gradient's angle. Its length is the coherence, from 0 to 1
    float gradient = 0;      ///< the root mean square
    float balance = 0;       ///< near 1 where the gradient changes sign, and near 0 on a single edge
    bool isFree = false;     ///< striped, and in no region yet
};

std::vector<Block> blocksOf(const cv::Mat1b& grey, cv::Size grid)
{
    cv::Mat1s dx;
    cv::Mat1s dy;
    cv::spatialGradient(grey, dx, dy);
    std::vector<Block> blocks(grid.area());
    for (int i = 0; i < grid.area(); ++i) {
        int xx = 0;
        int xy = 0;
        int yy = 0;
        cv::Point sum;
        for (int row = 0; row < blockSide; ++row) {
            const short* x = &dx(i / grid.width * blockSide + row, i % grid.width * blockSide);
            const short* y = &dy(i / grid.width * blockSide + row, i % grid.width * blockSide);
            for (int column = 0; column < blockSide; ++column) {
                xx += x[column] * x[column];
                xy += x[column] * y[column];
                yy += y[column] * y[column];
                sum += cv::Point(x[column], y[column]);
            }
        }
        constexpr float sobelGain = 8;
        const auto energy = static_cast<float>(xx + yy + 1);
        Block& block = blocks[i];
        block.orientation = cv::Point2f(xx - yy, 2 * xy) / energy;
        block.gradient = std::sqrt(energy) / (blockSide * sobelGain);
        block.balance = 1 - sum.ddot(sum) / (blockSide * blockSide * energy);
        block.isFree = block.gradient >= minGradient &&
                       block.orientation.dot(block.orientation) >= minCoherence * minCoherence;
    }
    return blocks;
}

std::vector<int> grow(std::vector<Block>& blocks, cv::Size grid, int seed)
{
    std::vector<int> members{seed};
    cv::Point2f orientation = blocks[seed].orientation;
    blocks[seed].isFree = false;
    for (std::size_t next = 0; next < members.size(); ++next) {
        const cv::Point at(members[next] % grid.width, members[next] / grid.width);
        const cv::Point2f unit = orientation / cv::norm(orientation);
        for (int y = std::max(at.y - 1, 0); y <= std::min(at.y + 1, grid.height - 1); ++y)
            for (int x = std::max(at.x - 1, 0); x <= std::min(at.x + 1, grid.width - 1); ++x) {
                Block& block = blocks[y * grid.width + x];
                if (block.isFree &&
                    block.orientation.dot(unit) >= minAlignment * cv::norm(block.orientation) &&
                    4 * block.gradient > blocks[seed].gradient) {
                    block.isFree = false;
                    orientation += block.orientation;
                    members.push_back(y * grid.width + x);
                }
            }
    }
    return members;
}

/// The middle and the extent of positions that are spread evenly, but for a few strays.
std::pair<float, float> spanOf(std::vector<float> positions)
{
    constexpr float trimmed = 0.08F;
    std::ranges::sort(positions);
    const auto skipped = static_cast<std::size_t>(trimmed * positions.size());
    const float low = positions[skipped];
    const float high = positions[positions.size() - 1 - skipped];
    return {(low + high) / 2, (high - low) / (1 - 2 * trimmed) + 1};
}

/// In blocks.
Region regionOf(const std::vector<Block>& blocks, cv::Size grid, const std::vector<int>& members)
{
    cv::Point2f orientation;
    float balance = 0;
    float gradient = 0;
    for (const int member : members) {
        orientation += blocks[member].orientation;
        balance += blocks[member].balance / members.size();
        gradient += blocks[member].gradient / members.size();
    }
    const float angle = std::atan2(orientation.y, orientation.x) / 2;
    const cv::Point2f axis(std::cos(angle), std::sin(angle));
    const cv::Point2f normal(-axis.y, axis.x);
    std::vector<float> along;
    std::vector<float> across;
    for (const int member : members) {
        const cv::Point2f centre =
            cv::Point2f(cv::Point(member % grid.width, member / grid.width)) + cv::Point2f(0.5F, 0.5F);
        along.push_back(centre.dot(axis));
        across.push_back(centre.dot(normal));
    }
    const auto [middleAlong, length] = spanOf(along);
    const auto [middleAcross, height] = spanOf(across);
    const float fill = std::min(1.F, members.size() / (length * height));
    const float coherence = cv::norm(orientation) / members.size();
    return {middleAlong * axis + middleAcross * normal, axis, length, height,
            fill * coherence * coherence * balance * std::sqrt(gradient) *
                std::min({length, 14.F, 2.5F * length * length / height})};
}

} // namespace

std::vector<Region> findRegions(const std::vector<cv::Mat1b>& pyramid)
{
    constexpr std::size_t minBlocks = 8;
    constexpr float minLength = 4.5F;
    std::vector<Region> regions;
    for (std::size_t level = 0; level < pyramid.size(); ++level) {
        const cv::Size grid = pyramid[level].size() / blockSide;
        std::vector<Block> blocks = blocksOf(pyramid[level], grid);
        std::vector<int> seeds;
        for (int i = 0; i < grid.area(); ++i)
            if (blocks[i].isFree && blocks[i].balance > 0.6F)
                seeds.push_back(i);
        std::ranges::stable_sort(seeds, std::greater(),
                                 [&](int i) { return blocks[i].orientation.dot(blocks[i].orientation); });
        for (const int seed : seeds) {
            const std::vector<int> members =
                blocks[seed].isFree ? grow(blocks, grid, seed) : std::vector<int>();
            if (members.size() < minBlocks)
                continue;
            const Region region = regionOf(blocks, grid, members);
            const auto pixels = static_cast<float>(blockSide << level);
            if (region.length >= minLength)
                regions.push_back({region.centre * pixels, region.axis, region.length * pixels,
                                   region.height * pixels, region.score});
        }
    }
    std::ranges::stable_sort(regions, std::greater(), &Region::score);
    return regions;
}

} // namespace curio::vision::barcode
