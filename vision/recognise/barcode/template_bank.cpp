#include "vision/recognise/barcode/template_bank.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <numeric>

namespace curio::vision::barcode {

namespace {

/// Shading, and whatever else is slower than this many modules, is left out of the correlation.
constexpr float shadingModules = 10;

/// A profile is its symbol blurred, so its correlation with a sharp template is that of two symbols with half
/// that blur each. This is such a half, in modules.
constexpr float halfBlur = 0.7F;

Profile withoutShading(const Profile& profile, float samplesPerModule)
{
    Profile shading;
    cv::blur(profile, shading, {cvRound(shadingModules * samplesPerModule) | 1, 1}, {-1, -1},
             cv::BORDER_REFLECT);
    return profile - shading;
}

/// Either way round. Blur leaves each end in doubt by about a module.
std::vector<Placement> placementsNear(Span extent, float module)
{
    constexpr std::array insets{-0.7F, 0.2F, 1.1F};
    std::vector<Placement> placements;
    for (const float first : insets)
        for (const float last : insets)
            for (int bow = -4; bow <= 4; ++bow) {
                const Span span{extent.begin + first * module, extent.end - last * module};
                placements.insert(placements.end(),
                                  {{span, 0.75F * bow}, {{span.end, span.begin}, 0.75F * bow}});
            }
    return placements;
}

} // namespace

void TemplateBank::add(const std::string& text)
{
    for (Symbol& symbol : symbolsFor(text)) {
        Group& group = groups_[{symbol.halfModules(), symbol.characters.size()}];
        Template added;
        Profile ink(1, symbol.halfModules(), 0.F);
        int position = 0;
        int elements = 0;
        for (const Widths& character : symbol.characters) {
            std::vector<int> edges;
            for (const int width : character) {
                if (elements++ % 2 == 0) {
                    edges.insert(edges.end(), {position, position + width});
                    std::fill_n(&ink(position), width, 1);
                }
                position += width;
            }
            const auto [term, isNew] = group.termNumbers.emplace(edges, group.terms.size());
            if (isNew) {
                group.terms.push_back(std::move(edges));
                group.termPlaces.push_back(added.terms.size());
            }
            added.terms.push_back(term->second);
        }
        group.bars = std::max(group.bars, (elements + 1) / 2);
        added.norm = cv::norm(withoutShading(smoothed(ink, 2 * halfBlur), 2));
        added.symbol = std::move(symbol);
        group.templates.push_back(std::move(added));
    }
}

std::vector<float> TemplateBank::Group::productsAt(const Profile& ink, const Placement& placement,
                                                   int halfModules) const
{
    std::vector<float> sums(halfModules + 1);
    float energy = 0;
    for (int i = 0; i < halfModules; ++i) {
        const float share = (i + 0.5F) / halfModules;
        const float bowed = share + 8 * share * (1 - share) * placement.bow / halfModules;
        const float x =
            std::min(std::max(placement.span.begin + bowed * placement.span.length(), 0.F), ink.cols - 1.01F);
        const float* sample = ink[0] + static_cast<int>(x);
        const float value = sample[0] + (x - static_cast<int>(x)) * (sample[1] - sample[0]);
        sums[i + 1] = sums[i] + value;
        energy += value * value;
    }
    const float scale = 1 / std::sqrt(energy + 1e-3F);
    std::vector<float> products(terms.size());
    for (std::size_t term = 0; term < terms.size(); ++term)
        for (std::size_t edge = 0; edge < terms[term].size(); edge += 2)
            products[term] += scale * (sums[terms[term][edge + 1]] - sums[terms[term][edge]]);
    return products;
}

/// Placements are ranked by the best character in each place, which costs the same for any number of symbols.
/// Only the best placements are tried with each symbol.
Guess TemplateBank::Group::bestOf(const Profile& ink, const std::vector<Placement>& placements,
                                  int halfModules) const
{
    constexpr std::size_t maxPlacements = 20;
    std::vector<std::vector<float>> products;
    std::vector<std::pair<float, std::size_t>> ranking;
    for (const Placement& placement : placements) {
        products.push_back(productsAt(ink, placement, halfModules));
        std::vector<float> bests(templates.front().terms.size(), -FLT_MAX);
        for (std::size_t term = 0; term < terms.size(); ++term)
            bests[termPlaces[term]] = std::max(bests[termPlaces[term]], products.back()[term]);
        ranking.emplace_back(std::reduce(bests.begin(), bests.end()), ranking.size());
    }
    std::ranges::sort(ranking, std::greater());
    ranking.resize(std::min(ranking.size(), maxPlacements));

    Guess best;
    for (const auto& [bound, number] : ranking)
        for (const Template& candidate : templates) {
            float product = 0;
            for (const int term : candidate.terms)
                product += products[number][term];
            if (product > best.correlation * candidate.norm)
                best = {&candidate.symbol, placements[number], product / candidate.norm};
        }
    return best;
}

std::vector<Guess> TemplateBank::search(const Profile& profile, const Extent& extent, int stripes,
                                        float pixelsPerSample) const
{
    constexpr float minModulePixels = 0.6F;
    constexpr float minQuietModules = 1.5F;
    constexpr float maxSpaceModules = 8;
    constexpr float minStripesPerBar = 0.22F;
    constexpr std::size_t maxGuesses = 2;
    std::vector<Guess> guesses;
    for (const auto& [key, group] : groups_) {
        const int halfModules = key.first;
        const float module = 2 * extent.span.length() / halfModules;
        if (module * pixelsPerSample < minModulePixels || extent.quietZone < minQuietModules * module ||
            extent.widestSpace > maxSpaceModules * module || stripes < minStripesPerBar * group.bars ||
            stripes > group.bars + 3)
            continue;
        const cv::Range range(cvRound(extent.span.begin),
                              std::min(profile.cols, cvRound(extent.span.end) + 1));
        Profile ink(profile.size(), 0.F);
        Profile(-withoutShading(profile.colRange(range).clone(), module)).copyTo(ink.colRange(range));
        if (const Guess best = group.bestOf(ink, placementsNear(extent.span, module), halfModules);
            best.symbol)
            guesses.push_back(best);
    }
    std::ranges::stable_sort(guesses, std::greater(), &Guess::correlation);
    guesses.resize(std::min(guesses.size(), maxGuesses));
    return guesses;
}

} // namespace curio::vision::barcode
