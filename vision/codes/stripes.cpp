#include "vision/codes/stripes.h"

#include <array>
#include <optional>
#include <utility>

namespace curio::vision::qr {

namespace {

/// The middle square is over four pixels tall even in the smallest code.
constexpr int rowStep = 2;

/// Pixels. A larger square is found more cheaply on the next level of the pyramid.
constexpr int widestMiddle = 28;

/// Loose, since blur and ink spread trade width between neighbouring stripes. One outer stripe may run on, as
/// it does where a code has no margin.
bool likeFinder(int outer1, int gap1, int middle, int gap2, int outer2)
{
    const int eightModules = gap1 + 2 * middle + gap2;
    const int narrowerRim = std::min(outer1 + gap1, outer2 + gap2);
    // Not &&: in clutter each of these is a coin toss, and a wrong guess costs more than all of them.
    return static_cast<bool>(static_cast<int>(middle >= 3) &
                             static_cast<int>(4 * middle > 5 * std::max(gap1, gap2)) &
                             static_cast<int>(5 * std::abs(gap1 - gap2) <= 5 + middle) &
                             static_cast<int>(8 * narrowerRim > eightModules) &
                             static_cast<int>(8 * narrowerRim <= 3 * eightModules + 8) &
                             static_cast<int>(6 * (gap1 + gap2) >= middle));
}

/// The steps from `from` to each of the next three edges. Those not met lie at the end of the walk.
std::array<int, 3> edgesFrom(const Relief& relief, cv::Point from, cv::Point step, int side, int reach)
{
    const cv::Mat1b& heights = relief.heights;
    if (step.x != 0)
        reach = std::min(reach, step.x > 0 ? heights.cols - 1 - from.x : from.x);
    if (step.y != 0)
        reach = std::min(reach, step.y > 0 ? heights.rows - 1 - from.y : from.y);
    const std::ptrdiff_t stride = step.y * static_cast<std::ptrdiff_t>(heights.step) + step.x;
    const std::uint8_t* start = &heights(from);
    std::array<int, 3> edges{};
    int steps = 1;
    for (int& edge : edges) {
        while (steps <= reach && side * (start[steps * stride] - Relief::flat) >= -relief.margin)
            ++steps;
        edge = steps;
        side = -side;
    }
    return edges;
}

struct Crossing {
    float offset = 0; ///< steps to the middle
    float pitch = 0;  ///< steps a module
};

std::optional<Crossing> crossFinder(const Relief& relief, cv::Point from, cv::Point step, int side, int reach)
{
    const std::array<int, 3> ahead = edgesFrom(relief, from, step, side, reach);
    if (ahead[1] == ahead[2])
        return std::nullopt;
    const std::array<int, 3> back = edgesFrom(relief, from, -step, side, reach);
    if (back[1] == back[2] || !likeFinder(back[2] - back[1], back[1] - back[0], back[0] + ahead[0] - 1,
                                          ahead[1] - ahead[0], ahead[2] - ahead[1]))
        return std::nullopt;
    return Crossing{(ahead[0] + ahead[1] - back[0] - back[1]) / 4.F,
                    (ahead[0] + ahead[1] + back[0] + back[1] - 2) / 8.F};
}

std::optional<Suspect> crossCheck(const Relief& relief, cv::Point seen, int middle, int side)
{
    const int reach = std::min(3 * middle + 4, 3 * widestMiddle / 2);
    const std::optional<Crossing> column = crossFinder(relief, seen, {0, 1}, side, reach);
    if (!column)
        return std::nullopt;
    const float y = seen.y + column->offset;
    const std::optional<Crossing> row = crossFinder(relief, {seen.x, cvRound(y)}, {1, 0}, side, reach);
    if (!row)
        return std::nullopt;
    const cv::Point2f centre(seen.x + row->offset, y);
    if (!crossFinder(relief, centre, {1, 1}, side, reach) &&
        !crossFinder(relief, centre, {1, -1}, side, reach))
        return std::nullopt;
    return Suspect{centre, std::min(row->pitch, column->pitch),
                   side < 0 ? Polarity::DarkOnLight : Polarity::LightOnDark};
}

/// Fills `edges` with the columns where stripes begin, light ones at even places, and returns how many there
/// are.
int edgesOfRow(const Relief& relief, int y, std::vector<int>& edges)
{
    const std::uint8_t* row = relief.heights[y];
    const int width = relief.heights.cols;
    const int high = Relief::flat + relief.margin;
    const int low = Relief::flat - relief.margin;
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

std::vector<Suspect> findSuspects(const Relief& relief)
{
    std::vector<Suspect> suspects;
    std::vector<int> edges(relief.heights.cols + 2);
    std::vector<float> lastNamed(relief.heights.cols + 1, -1); // for each column, the row
    for (int y = 1; y < relief.heights.rows; y += rowStep) {
        const int count = edgesOfRow(relief, y, edges);
        for (int i = 0; i + 5 <= count; ++i) {
            const int* e = &edges[i];
            if (e[3] - e[2] > widestMiddle ||
                !likeFinder(e[1] - e[0], e[2] - e[1], e[3] - e[2], e[4] - e[3], e[5] - e[4]))
                continue;
            if (const auto suspect =
                    crossCheck(relief, {(e[2] + e[3] - 1) / 2, y}, e[3] - e[2], i % 2 ? -1 : 1)) {
                // Several rows cross the same square, and mostly agree on its centre.
                float& lastY = lastNamed[cvRound(suspect->centre.x)];
                if (std::abs(std::exchange(lastY, suspect->centre.y) - suspect->centre.y) > 0.5F)
                    suspects.push_back(*suspect);
            }
        }
    }
    return suspects;
}

} // namespace curio::vision::qr
