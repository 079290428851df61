#include "vision/recognise/qr/locate/finder_scan.h"

#include <array>
#include <optional>
#include <utility>

namespace curio::vision::qr {

namespace {

/// The centre square is over four pixels tall even in the smallest code.
constexpr int rowStep = 2;

/// Pixels. A larger square is found more cheaply on the next level of the pyramid.
constexpr int maxCentreWidth = 28;

/// Loose, since blur and ink spread move width between neighbouring runs. One outer run may be too long, as
/// it is where a code has no quiet zone.
bool hasFinderRatios(int outer1, int gap1, int centreRun, int gap2, int outer2)
{
    const int eightModules = gap1 + 2 * centreRun + gap2;
    const int narrowerBorder = std::min(outer1 + gap1, outer2 + gap2);
    // Not &&: in clutter each test is unpredictable, and one mispredicted branch costs more than all of them.
    return static_cast<bool>(static_cast<int>(centreRun >= 3) &
                             static_cast<int>(4 * centreRun > 5 * std::max(gap1, gap2)) &
                             static_cast<int>(5 * std::abs(gap1 - gap2) <= 5 + centreRun) &
                             static_cast<int>(8 * narrowerBorder > eightModules) &
                             static_cast<int>(8 * narrowerBorder <= 3 * eightModules + 8) &
                             static_cast<int>(6 * (gap1 + gap2) >= centreRun));
}

/// The steps from `from` to each of the next three edges. Those not found are put at the last step.
std::array<int, 3> edgesFrom(const LocalContrast& contrast, cv::Point from, cv::Point step, int sign,
                             int maxSteps)
{
    const cv::Mat1b& values = contrast.values;
    if (step.x != 0)
        maxSteps = std::min(maxSteps, step.x > 0 ? values.cols - 1 - from.x : from.x);
    if (step.y != 0)
        maxSteps = std::min(maxSteps, step.y > 0 ? values.rows - 1 - from.y : from.y);
    const std::ptrdiff_t stride = step.y * static_cast<std::ptrdiff_t>(values.step) + step.x;
    const std::uint8_t* start = &values(from);
    std::array<int, 3> edges{};
    int steps = 1;
    for (int& edge : edges) {
        while (steps <= maxSteps &&
               sign * (start[steps * stride] - LocalContrast::zero) >= -contrast.hysteresis)
            ++steps;
        edge = steps;
        sign = -sign;
    }
    return edges;
}

struct Crossing {
    float offset = 0;     ///< steps to the centre
    float moduleSize = 0; ///< steps a module
};

std::optional<Crossing> crossFinder(const LocalContrast& contrast, cv::Point from, cv::Point step, int sign,
                                    int maxSteps)
{
    const std::array<int, 3> ahead = edgesFrom(contrast, from, step, sign, maxSteps);
    if (ahead[1] == ahead[2])
        return std::nullopt;
    const std::array<int, 3> back = edgesFrom(contrast, from, -step, sign, maxSteps);
    if (back[1] == back[2] || !hasFinderRatios(back[2] - back[1], back[1] - back[0], back[0] + ahead[0] - 1,
                                               ahead[1] - ahead[0], ahead[2] - ahead[1]))
        return std::nullopt;
    return Crossing{(ahead[0] + ahead[1] - back[0] - back[1]) / 4.F,
                    (ahead[0] + ahead[1] + back[0] + back[1] - 2) / 8.F};
}

std::optional<FinderCandidate> crossCheck(const LocalContrast& contrast, cv::Point start, int centreRun,
                                          int sign)
{
    const int maxSteps = std::min(3 * centreRun + 4, 3 * maxCentreWidth / 2);
    const std::optional<Crossing> column = crossFinder(contrast, start, {0, 1}, sign, maxSteps);
    if (!column)
        return std::nullopt;
    const float y = start.y + column->offset;
    const std::optional<Crossing> row = crossFinder(contrast, {start.x, cvRound(y)}, {1, 0}, sign, maxSteps);
    if (!row)
        return std::nullopt;
    const cv::Point2f centre(start.x + row->offset, y);
    if (!crossFinder(contrast, centre, {1, 1}, sign, maxSteps) &&
        !crossFinder(contrast, centre, {1, -1}, sign, maxSteps))
        return std::nullopt;
    return FinderCandidate{centre, std::min(row->moduleSize, column->moduleSize),
                           sign < 0 ? Polarity::DarkOnLight : Polarity::LightOnDark};
}

/// Fills `edges` with the columns where runs begin, light ones at even indices, and returns their number.
int edgesOfRow(const LocalContrast& contrast, int y, std::vector<int>& edges)
{
    const std::uint8_t* row = contrast.values[y];
    const int width = contrast.values.cols;
    const int high = LocalContrast::zero + contrast.hysteresis;
    const int low = LocalContrast::zero - contrast.hysteresis;
    int count = 1;
    int light = 1;
    for (int x = 0; x < width; ++x) {
        const int now = static_cast<int>(row[x] > high) | (light & static_cast<int>(row[x] >= low));
        edges[count] = x;
        count += now ^ light;
        light = now;
    }
    edges[count] = width;
    return count;
}

} // namespace

FinderScan scanForFinders(const LocalContrast& contrast)
{
    constexpr Work pixelWork = 2;
    constexpr Work edgeWork = 8;
    constexpr Work crossCheckWork = 150;
    FinderScan scan{.work = pixelWork * static_cast<Work>(contrast.values.total())};
    std::vector<int> edges(contrast.values.cols + 2);
    std::vector<float> lastCentreY(contrast.values.cols + 1, -1); // by column
    for (int y = 1; y < contrast.values.rows; y += rowStep) {
        const int count = edgesOfRow(contrast, y, edges);
        scan.work += edgeWork * count;
        for (int i = 0; i + 5 <= count; ++i) {
            const int* e = &edges[i];
            if (e[3] - e[2] > maxCentreWidth ||
                !hasFinderRatios(e[1] - e[0], e[2] - e[1], e[3] - e[2], e[4] - e[3], e[5] - e[4]))
                continue;
            scan.work += crossCheckWork;
            if (const auto candidate =
                    crossCheck(contrast, {(e[2] + e[3] - 1) / 2, y}, e[3] - e[2], i % 2 ? -1 : 1)) {
                // Several rows cross the same square, and mostly give the same centre.
                float& lastY = lastCentreY[cvRound(candidate->centre.x)];
                if (std::abs(std::exchange(lastY, candidate->centre.y) - candidate->centre.y) > 0.5F)
                    scan.candidates.push_back(*candidate);
            }
        }
    }
    return scan;
}

} // namespace curio::vision::qr
