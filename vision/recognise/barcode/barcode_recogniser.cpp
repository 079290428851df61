#include "vision/recognise/barcode/barcode_recogniser.h"

#include "vision/luma.h"
#include "vision/recognise/barcode/data_matrix.h"
#include "vision/recognise/barcode/rivals.h"
#include "vision/recognise/zxing.h"

namespace curio::vision {

namespace {

using namespace barcode;

/// The work on one picture.
struct Budget {
    std::size_t regions = 0;
    int fits = 0;            ///< extents that are searched for the listed barcodes
    std::size_t patches = 0; ///< that may be Data Matrix codes
};

constexpr Budget liveBudget{.regions = 6, .fits = 4, .patches = 3};
constexpr Budget thoroughBudget{.regions = 16, .fits = 12, .patches = 8};

constexpr int minStripes = 7;
constexpr std::size_t maxExtents = 3;

/// With more unexplained than this, the profile is of something else.
constexpr float maxMisfit = 0.12F;
constexpr float minListedMargin = 0.5F;
constexpr float minUnlistedMargin = 1.F;

/// The mean of an unsettled barcode's profiles, over the last few frames.
struct Accumulation {
    Outline outline;
    Profile mean;
    int frames = 0;
    int missed = 0;
};

struct Attempt {
    Outline outline;
    std::optional<std::string> text;
    std::optional<Hint> hint{}; ///< if it is surely a barcode, and is not read
};

} // namespace

struct BarcodeRecogniser::State {
    std::optional<Attempt> read(const Strip& strip, Budget& budget);
    std::optional<std::pair<BlurFit, Extent>> bestFit(const Strip& strip, const Profile& grey,
                                                      Budget& budget) const;
    Decoding withEarlierFrames(Decoding decoding, const Outline& outline);
    bool isSettled(const Decoding& decoding) const;
    Code codeFor(const std::string& text, const Outline& outline) const;

    const Pace pace;
    std::vector<Targets::Barcode> listed{};
    std::map<std::string, std::string> codes{}; ///< by the barcode's text
    TemplateBank bank{};
    std::optional<Accumulation> accumulation{};
    int frames = 0;
};

std::optional<std::pair<BlurFit, Extent>>
BarcodeRecogniser::State::bestFit(const Strip& strip, const Profile& grey, Budget& budget) const
{
    constexpr float minCorrelation = 0.55F;
    const Profile light = grey.mul(grey); // a lens blurs light, which is about the square of the grey level
    std::optional<std::pair<BlurFit, Extent>> best;
    std::vector<Extent> extents = extentsAround(grey, strip.stripes());
    extents.resize(std::min(extents.size(), maxExtents));
    for (const Extent& extent : extents) {
        if ((best && best->first.misfit() < maxMisfit / 3) || budget.fits-- <= 0)
            break;
        for (const Guess& guess :
             bank.search(light, extent, stripeCount(grey, extent.span), strip.pixelsPerSample())) {
            if (guess.correlation < minCorrelation)
                continue;
            BlurFit fit(light, *guess.symbol, guess.placement);
            if (!best || fit.misfit() < best->first.misfit())
                best.emplace(std::move(fit), extent);
        }
    }
    return best;
}

bool BarcodeRecogniser::State::isSettled(const Decoding& decoding) const
{
    return decoding.fit.misfit() <= maxMisfit &&
           decoding.margin >= (codes.contains(decoding.text) ? minListedMargin : minUnlistedMargin);
}

Decoding BarcodeRecogniser::State::withEarlierFrames(Decoding decoding, const Outline& outline)
{
    constexpr int maxFrames = 8;
    const Profile profile = decoding.fit.normalisedProfile();
    if (!accumulation || accumulation->mean.size() != profile.size() ||
        !surroundingsOf(accumulation->outline).contains(centreOf(outline))) {
        accumulation = {outline, profile, 1};
        return decoding;
    }
    const int count = std::min(accumulation->frames + 1, maxFrames);
    accumulation = {outline, cv::Mat(accumulation->mean + (profile - accumulation->mean) / count), count};
    Decoding merged =
        bestDecoding({accumulation->mean, decoding.fit.symbol(), decoding.fit.normalisedPlacement()});
    return isSettled(merged) ? merged : decoding;
}

std::optional<Attempt> BarcodeRecogniser::State::read(const Strip& strip, Budget& budget)
{
    constexpr int bands = 5;
    constexpr int certainVotes = 9;
    constexpr float minModulePixels = 1.3F;
    const Profile grey = strip.meanProfile();
    if (stripeCount(grey, strip.stripes()) < minStripes)
        return std::nullopt;
    std::vector<Profile> profiles = strip.bandProfiles(bands);
    profiles.insert(profiles.begin(), grey);
    std::vector<Reading> readings = thresholdAndRead(profiles, strip.stripes());
    if (!readings.empty() && readings[0].votes < (readings.size() > 1 ? 3 * readings[1].votes : 2))
        readings.clear();
    const auto asRead = [&] { return Attempt{strip.outlineOf(readings[0].span), readings[0].text}; };
    if (readings.size() == 1 && readings[0].votes >= certainVotes)
        return asRead();

    // A barcode that is not listed starts far from its own fit.
    constexpr float maxStartingMisfit = 0.45F;
    auto fitted = bestFit(strip, grey, budget);
    if (fitted && fitted->first.misfit() <= maxStartingMisfit) {
        const Span span = fitted->second.span;
        const Outline outline = strip.outlineOf(span);
        Decoding decoding = bestDecoding(std::move(fitted->first));
        if (decoding.fit.misfit() <= maxMisfit) {
            if (!isSettled(decoding))
                decoding = withEarlierFrames(std::move(decoding), outline);
            if (isSettled(decoding) || (!readings.empty() && readings[0].text == decoding.text))
                return Attempt{outline, decoding.text};
            const float modulePixels =
                2 * span.length() * strip.pixelsPerSample() / decoding.fit.symbol().halfModules();
            return Attempt{outline, std::nullopt,
                           modulePixels < minModulePixels ? Hint::Closer : Hint::HoldStill};
        }
    }
    return readings.empty() ? std::nullopt : std::optional(asRead());
}

Code BarcodeRecogniser::State::codeFor(const std::string& text, const Outline& outline) const
{
    const auto code = codes.find(text);
    return {code == codes.end() ? text : code->second, outline, CodeKind::Barcode, code == codes.end()};
}

BarcodeRecogniser::BarcodeRecogniser(Pace pace) : state_(std::make_unique<State>(State{pace}))
{
    keepOpenCvOnOneThread();
}

BarcodeRecogniser::~BarcodeRecogniser() = default;

void BarcodeRecogniser::lookFor(const Targets& targets, const KeepGoing& keepGoing)
{
    readsAny_ = targets.anyBarcode;
    if (targets.barcodes == state_->listed)
        return;
    state_ = std::make_unique<State>(State{state_->pace});
    for (const auto& [text, code] : targets.barcodes) {
        if (!keepGoing(static_cast<double>(state_->codes.size()) / targets.barcodes.size()))
            return;
        if (state_->codes.emplace(text, code).second)
            state_->bank.add(text);
    }
    state_->listed = targets.barcodes;
}

bool BarcodeRecogniser::hasTargets() const
{
    return readsAny_ || !state_->codes.empty();
}

Scan BarcodeRecogniser::scanNext(const Picture& picture)
{
    constexpr int maxMissed = 4;
    constexpr int minSide = 32;
    constexpr int framesPerMatrixSearch = 3;
    State& state = *state_;
    std::vector<cv::Mat1b> pyramid{lumaOf(picture)};
    if (std::min(picture.size.width, picture.size.height) < minSide)
        return {};
    while (std::min(pyramid.back().cols, pyramid.back().rows) >= 4 * minSide)
        pyramid.push_back(resized(pyramid.back(), pyramid.back().size() / 2));
    if (state.accumulation && ++state.accumulation->missed > maxMissed)
        state.accumulation.reset();

    Scan scan;
    std::vector<Outline> settled;
    Budget budget = state.pace == Pace::Live ? liveBudget : thoroughBudget;
    for (const Region& region : findRegions(pyramid)) {
        if (std::ranges::any_of(settled,
                                [&](const Outline& outline) { return covers(outline, region.centre); }))
            continue;
        if (budget.regions-- == 0)
            break;
        std::optional<Attempt> attempt = state.read(Strip(pyramid, region), budget);
        if (!attempt || std::ranges::any_of(scan.codes, [&](const Code& code) {
                return overlap(code.outline, attempt->outline);
            }))
            continue;
        if (attempt->text) {
            settled.push_back(attempt->outline);
            scan.codes.push_back(state.codeFor(*attempt->text, attempt->outline));
        } else {
            scan.unreadCodes.push_back({attempt->outline, *attempt->hint});
        }
    }
    std::vector<Code> matrices = readDataMatrices(pyramid, budget.patches);
    if (matrices.empty() && (state.frames++ % framesPerMatrixSearch == 0 || state.pace == Pace::Thorough))
        matrices = findWithZxing(pyramid[0], ZXing::BarcodeFormat::DataMatrix);
    for (Code& code : matrices)
        scan.codes.push_back(state.codeFor(code.text, code.outline));
    if (!scan.codes.empty())
        scan.unreadCodes.clear();
    return scan;
}

void BarcodeRecogniser::forgetFrames()
{
    state_->accumulation.reset();
}

} // namespace curio::vision
