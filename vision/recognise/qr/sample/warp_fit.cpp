// The edge phase places the grid finely, but only to within a whole module. So the grid is fitted outwards
// from the finder patterns, always where its variance is least, and alignment patterns correct whole-module
// errors on the way.
#include "vision/recognise/qr/sample/warp_fit.h"

#include "vision/recognise/qr/correlation.h"
#include "vision/recognise/qr/layout.h"

#include <algorithm>
#include <array>
#include <numbers>

namespace curio::vision::qr {

namespace {

/// Whatever a code holds, its edges fall on module boundaries, so their phase shows where the grid lies. This
/// is clock recovery.
struct EdgePhase {
    float shift = 0;    ///< modules across from the patch's grid to the picture's, from -0.5 to 0.5
    float strength = 0; ///< the share of the edge energy that is in phase
};

/// Measures `radius` modules to each side of the patch's centre, which is a corner between modules.
EdgePhase edgePhaseAcross(const InkSampler& sampler, const AffinePatch& patch, int radius)
{
    constexpr int phases = 4;
    const int steps = radius * phases;
    std::array<float, phases> energy{};
    for (int row = 1 - radius; row < radius - 1; ++row) {
        const auto inkAfter = [&](int step) {
            return sampler.at(patch.at((step + 0.5F) / phases, row + 0.5F));
        };
        float previous = inkAfter(-steps);
        for (int step = 1 - steps; step < steps; ++step) {
            const float ink = inkAfter(step);
            // An edge cut off by the end of the window would bias the phase.
            const float taper = 1 - static_cast<float>(step * step) / (steps * steps);
            energy[(step + steps) % phases] += (ink - previous) * (ink - previous) * taper * taper;
            previous = ink;
        }
    }
    const float cosine = energy[0] - energy[2];
    const float sine = energy[1] - energy[3];
    return {std::atan2(sine, cosine) / (2 * std::numbers::pi_v<float>),
            std::hypot(cosine, sine) / (energy[0] + energy[1] + energy[2] + energy[3] + 1e-3F)};
}

// Standard deviations, in modules.
constexpr float finderError = 0.1F;
constexpr float patternError = 0.15F;

/// A place to measure the grid at.
struct Site {
    cv::Point2f position;
    int patternRadius = 0; ///< of the function pattern there, or 0 to use the edge phase
};

int phaseRadius(const Grid& grid)
{
    return std::max(3, grid.side / grid.warps[0].cells() / 2 + 1);
}

std::vector<Site> measurementSites(const Grid& grid, const FinderTriple& triple)
{
    std::vector<Site> sites;
    const int cells = grid.warps[0].cells();
    const int inset = phaseRadius(grid) - 1;
    const auto line = [&](int i) { return std::round(inset + (grid.side - 2.F * inset) * i / (cells - 1)); };
    for (int row = 0; row < cells; ++row)
        for (int column = 0; column < cells; ++column)
            sites.push_back({{line(column), line(row)}});
    for (const cv::Point centre : alignmentCentres(versionOf(grid.side)))
        sites.push_back({moduleCentre(centre), 2});
    for (int corner = 0; corner < 3; ++corner)
        if (!triple.finders[corner])
            sites.push_back({FinderTriple::finderCentre(corner, grid.side), 3});
    return sites;
}

float varianceAt(const Grid& grid, cv::Point2f position)
{
    return grid.warps[0].varianceAt(position) + grid.warps[1].varianceAt(position);
}

void addCorrespondences(Grid& grid, std::span<const Correspondence> points, float error)
{
    const cv::Matx33f inverse = cv::Matx33d(grid.homography).inv();
    for (const Correspondence& point : points) {
        const cv::Point2f shift = projected(inverse, point.pixel) - point.module;
        grid.warps[0].update(point.module, shift.x, error * error);
        grid.warps[1].update(point.module, shift.y, error * error);
    }
}

void addEdgePhase(Grid& grid, const InkSampler& sampler, cv::Point2f position)
{
    constexpr float maxInnovation = 3; // standard deviations
    AffinePatch patch = grid.patchAt(position);
    for (WarpField& warp : grid.warps) {
        const EdgePhase phase = edgePhaseAcross(sampler, patch, phaseRadius(grid));
        // In modules. A weak phase, as in blur or glare, gets little weight.
        const float error = 0.04F + 0.02F / (phase.strength + 0.001F);
        if (std::abs(phase.shift) < maxInnovation * std::sqrt(warp.varianceAt(position) + error * error))
            warp.update(position, warp.at(position) + phase.shift, error * error);
        patch = {patch.at(phase.shift, 0), patch.down, patch.across};
    }
}

void addPatternMatch(Grid& grid, const InkSampler& sampler, const cv::Mat1f& fixed, const Site& site)
{
    constexpr float minCorrelation = 0.7F;
    constexpr int stepsPerModule = 3;
    const AffinePatch patch = grid.patchAt(site.position);
    const cv::Point centre(static_cast<int>(site.position.x), static_cast<int>(site.position.y));
    const int radius = site.patternRadius;
    const float range = std::clamp(3 * std::sqrt(varianceAt(grid, site.position)), 1.4F, 3.F);
    const int steps = static_cast<int>(range * stepsPerModule);

    const int half = steps + radius * stepsPerModule;
    cv::Mat1f ink(2 * half + 1, 2 * half + 1);
    for (int y = 0; y < ink.rows; ++y)
        for (int x = 0; x < ink.cols; ++x)
            ink(y, x) = sampler.at(patch.at(static_cast<float>(x - half) / stepsPerModule,
                                            static_cast<float>(y - half) / stepsPerModule));

    float best = minCorrelation;
    std::optional<cv::Point2f> found;
    for (int dy = -steps; dy <= steps; ++dy)
        for (int dx = -steps; dx <= steps; ++dx) {
            Correlation correlation;
            for (int y = -radius; y <= radius; ++y)
                for (int x = -radius; x <= radius; ++x)
                    correlation.add(ink(half + dy + y * stepsPerModule, half + dx + x * stepsPerModule),
                                    fixed(centre.y + y, centre.x + x));
            const cv::Point2f shift = cv::Point2f(cv::Point(dx, dy)) / stepsPerModule;
            if (const float score = correlation.value() - 0.01F * shift.dot(shift); score > best) {
                best = score;
                found = shift;
            }
        }
    if (found)
        addCorrespondences(grid, std::array{Correspondence{site.position, patch.at(found->x, found->y)}},
                           patternError);
}

} // namespace

Work warpFitWork(int version, WarpPrior prior)
{
    // Each measurement samples the picture, and then updates the covariance of every pair of nodes.
    constexpr Work measurementWork = 3'000;
    constexpr Work moduleWork = 150;
    constexpr double nodePairWork = 0.42;
    constexpr Work finderPoints = 12;
    const Work nodes = WarpField::nodesFor(sideOf(version), prior);
    const Work measurements =
        (nodes - 1) * (nodes - 1) + std::ssize(alignmentCentres(version)) + finderPoints;
    return measurements * (measurementWork + static_cast<Work>(nodePairWork * std::pow(nodes, 4))) +
           moduleWork * sideOf(version) * sideOf(version);
}

Grid fitWarpedGrid(const InkSampler& sampler, const FinderTriple& triple, int version, WarpPrior prior)
{
    const int side = sideOf(version);
    const std::vector<Correspondence> points = correspondencesOf(triple, side);
    Grid grid = Grid::fit(points, side);
    grid.warps = {WarpField(side, prior), WarpField(side, prior)};
    addCorrespondences(grid, points, finderError);

    // A pattern can be found from further off than the phase, so it is measured sooner.
    constexpr float patternPriority = 8;
    const auto uncertainty = [&grid](const Site& site) {
        return varianceAt(grid, site.position) / (site.patternRadius > 0 ? patternPriority : 1);
    };
    const cv::Mat1f fixed = functionPatterns(version);
    std::vector<Site> sites = measurementSites(grid, triple);
    std::vector<float> uncertainties;
    while (!sites.empty()) {
        uncertainties.resize(sites.size());
        std::ranges::transform(sites, uncertainties.begin(), uncertainty);
        const auto next = sites.begin() + (std::ranges::min_element(uncertainties) - uncertainties.begin());
        if (next->patternRadius > 0)
            addPatternMatch(grid, sampler, fixed, *next);
        else
            addEdgePhase(grid, sampler, next->position);
        sites.erase(next);
    }
    return grid;
}

} // namespace curio::vision::qr
