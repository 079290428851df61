// The beat of the edges places the grid finely, but cannot tell one module from the next. So the grid grows
// out from the finders, always where it is surest, and alignment patterns put it right to the whole module on
// the way.
#include "vision/codes/bending.h"

#include "vision/codes/beat.h"
#include "vision/codes/correlation.h"
#include "vision/codes/layout.h"

#include <algorithm>

namespace curio::vision::qr {

namespace {

// Standard deviations, in modules.
constexpr float finderError = 0.1F;
constexpr float patternError = 0.15F;

/// A place to measure the grid at.
struct Station {
    cv::Point2f place;
    int patternRadius = 0; ///< of the fixed pattern there, or 0 to go by the beat
};

int beatReach(const Grid& grid)
{
    return std::max(3, grid.side / grid.bends[0].cells() / 2 + 1);
}

std::vector<Station> stationsOf(const Grid& grid, const Trio& trio)
{
    std::vector<Station> stations;
    const int cells = grid.bends[0].cells();
    const int inset = beatReach(grid) - 1;
    const auto line = [&](int i) { return std::round(inset + (grid.side - 2.F * inset) * i / (cells - 1)); };
    for (int row = 0; row < cells; ++row)
        for (int column = 0; column < cells; ++column)
            stations.push_back({{line(column), line(row)}});
    for (const cv::Point centre : alignmentCentres(versionOf(grid.side)))
        stations.push_back({middleOf(centre), 2});
    for (int corner = 0; corner < 3; ++corner)
        if (!trio.finders[corner])
            stations.push_back({Trio::middle(corner, grid.side), 3});
    return stations;
}

float doubtAt(const Grid& grid, cv::Point2f place)
{
    return grid.bends[0].varianceAt(place) + grid.bends[1].varianceAt(place);
}

void learnPins(Grid& grid, std::span<const Pin> pins, float error)
{
    const cv::Matx33f back = cv::Matx33d(grid.plane).inv();
    for (const Pin& pin : pins) {
        const cv::Point2f shift = projected(back, pin.pixel) - pin.module;
        grid.bends[0].learn(pin.module, shift.x, error * error);
        grid.bends[1].learn(pin.module, shift.y, error * error);
    }
}

void learnBeat(Grid& grid, const InkView& view, cv::Point2f place)
{
    constexpr float maxSurprise = 3; // standard deviations
    Patch patch = grid.patchAt(place);
    for (Bend& bend : grid.bends) {
        const Beat beat = beatAcross(view, patch, beatReach(grid));
        // In modules: a weak beat, as in blur or glare, counts for little.
        const float error = 0.04F + 0.02F / (beat.strength + 0.001F);
        if (std::abs(beat.shift) < maxSurprise * std::sqrt(bend.varianceAt(place) + error * error))
            bend.learn(place, bend.at(place) + beat.shift, error * error);
        patch = {patch.at(beat.shift, 0), patch.down, patch.across};
    }
}

void learnPattern(Grid& grid, const InkView& view, const cv::Mat1f& fixed, const Station& station)
{
    constexpr float minAgreement = 0.7F;
    constexpr int stepsAModule = 3;
    const Patch patch = grid.patchAt(station.place);
    const cv::Point centre(static_cast<int>(station.place.x), static_cast<int>(station.place.y));
    const int radius = station.patternRadius;
    const float range = std::clamp(3 * std::sqrt(doubtAt(grid, station.place)), 1.4F, 3.F);
    const int steps = static_cast<int>(range * stepsAModule);

    const int half = steps + radius * stepsAModule;
    cv::Mat1f ink(2 * half + 1, 2 * half + 1);
    for (int y = 0; y < ink.rows; ++y)
        for (int x = 0; x < ink.cols; ++x)
            ink(y, x) = view.at(patch.at(static_cast<float>(x - half) / stepsAModule,
                                         static_cast<float>(y - half) / stepsAModule));

    float best = minAgreement;
    std::optional<cv::Point2f> found;
    for (int dy = -steps; dy <= steps; ++dy)
        for (int dx = -steps; dx <= steps; ++dx) {
            Correlation agreement;
            for (int y = -radius; y <= radius; ++y)
                for (int x = -radius; x <= radius; ++x)
                    agreement.add(ink(half + dy + y * stepsAModule, half + dx + x * stepsAModule),
                                  fixed(centre.y + y, centre.x + x));
            const cv::Point2f shift = cv::Point2f(cv::Point(dx, dy)) / stepsAModule;
            if (const float score = agreement.value() - 0.01F * shift.dot(shift); score > best) {
                best = score;
                found = shift;
            }
        }
    if (found)
        learnPins(grid, std::array{Pin{station.place, patch.at(found->x, found->y)}}, patternError);
}

} // namespace

Grid bendToFit(const InkView& view, const Trio& trio, int version, Suppleness suppleness)
{
    const int side = sideOf(version);
    const std::vector<Pin> pins = pinsOf(trio, side);
    Grid grid = Grid::through(pins, side);
    grid.bends = {Bend(side, suppleness), Bend(side, suppleness)};
    learnPins(grid, pins, finderError);

    // A pattern can be found from further off than the beat, so its turn comes sooner.
    constexpr float patternsLead = 8;
    const auto doubt = [&grid](const Station& station) {
        return doubtAt(grid, station.place) / (station.patternRadius > 0 ? patternsLead : 1);
    };
    const cv::Mat1f fixed = fixedModules(version);
    std::vector<Station> stations = stationsOf(grid, trio);
    std::vector<float> doubts;
    while (!stations.empty()) {
        doubts.resize(stations.size());
        std::ranges::transform(stations, doubts.begin(), doubt);
        const auto surest = stations.begin() + (std::ranges::min_element(doubts) - doubts.begin());
        if (surest->patternRadius > 0)
            learnPattern(grid, view, fixed, *surest);
        else
            learnBeat(grid, view, surest->place);
        stations.erase(surest);
    }
    return grid;
}

} // namespace curio::vision::qr
