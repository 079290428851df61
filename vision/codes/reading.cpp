#include "vision/codes/reading.h"

#include "vision/codes/bending.h"
#include "vision/codes/correlation.h"
#include "vision/codes/deblur.h"
#include "vision/codes/decoder.h"
#include "vision/codes/layout.h"
#include "vision/codes/samples.h"
#include "vision/codes/version.h"

#include <algorithm>
#include <functional>

namespace curio::vision::qr {

namespace {

constexpr int usualWindow = 7;

/// A card, a mug and a T-shirt.
constexpr std::array<Suppleness, 3> surfaces{{{.curve = 0.003F, .crease = 0.02F},
                                              {.curve = 0.03F, .crease = 0.12F},
                                              {.curve = 0.08F, .crease = 0.4F, .cell = 3}}};

/// Samples on the right grid keep clear of grey, and agree with the fixed patterns between the finders.
float fitOf(const cv::Mat1f& ink)
{
    const cv::Mat1f fixed = fixedModules(versionOf(ink.cols));
    Correlation patterns;
    Correlation clearness;
    for (int y = 0; y < ink.rows; ++y)
        for (int x = 0; x < ink.cols; ++x) {
            const bool byFinder =
                std::min(x, y) < 8 && (std::max(x, y) < 8 || std::max(x, y) >= ink.cols - 8);
            if (fixed(y, x) == 0)
                clearness.add(ink(y, x), ink(y, x) > 0 ? 1 : -1);
            else if (!byFinder)
                patterns.add(ink(y, x), fixed(y, x));
        }
    constexpr float clearnessOfNoise = 0.8F;
    return (patterns.value() + (clearness.value() - clearnessOfNoise) / (1 - clearnessOfNoise)) / 2;
}

Reading readGrid(const InkView& view, const Trio& trio, const Grid& grid)
{
    const cv::Mat1f samples = sampleModules(view, grid);
    const cv::Mat1f ink = levelled(samples, usualWindow);
    return {trio, grid.outline(), samples, fitOf(ink), decodeModules(ink)};
}

} // namespace

std::optional<std::string> readSamples(const cv::Mat1f& samples)
{
    constexpr float nudge = 0.3F;
    const cv::Mat1f ink = levelled(samples, usualWindow);
    const std::array<std::function<cv::Mat1f()>, 10> ways{[&] { return ink.clone(); },
                                                          [&] { return sharpened(ink); },
                                                          [&] { return deblurred(asLight(samples)); },
                                                          [&] { return deblurred(samples); },

                                                          [&] { return levelledByExtremes(samples, 3); },
                                                          [&] { return levelledByExtremes(samples, 5); },
                                                          [&] { return doubtingGlare(ink, samples); },
                                                          [&] { return levelled(samples, 15); },
                                                          [&] { return cv::Mat1f(ink + nudge); },
                                                          [&] { return cv::Mat1f(ink - nudge); }};
    for (const auto& way : ways)
        if (std::optional<std::string> text = decodeModules(way()))
            return text;
    return std::nullopt;
}

std::optional<Reading> readTrio(const Pyramid& pyramid, const Trio& trio)
{
    const InkView view = trio.view(pyramid);
    std::vector<Reading> readings;
    const auto reads = [&](const Grid& grid) {
        return readings.emplace_back(readGrid(view, trio, grid)).text.has_value();
    };
    for (const int version : likelyVersions(view, trio)) {
        if (reads(Grid::through(pinsOf(trio, sideOf(version)), sideOf(version))))
            return readings.back();
        for (const Suppleness surface : surfaces)
            if (reads(bendToFit(view, trio, version, surface)))
                return readings.back();
    }
    if (readings.empty())
        return std::nullopt;

    constexpr std::size_t maxRetries = 3;
    std::ranges::stable_sort(readings, std::greater(), &Reading::fit);
    for (Reading& reading : std::span(readings).first(maxRetries)) {
        reading.text = readSamples(reading.samples);
        if (reading.text)
            return reading;
    }
    return readings.front();
}

} // namespace curio::vision::qr
