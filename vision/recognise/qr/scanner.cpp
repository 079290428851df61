#include "vision/recognise/qr/scanner.h"

#include "vision/codes/decoder.h"
#include "vision/codes/glimpse.h"
#include "vision/codes/locator.h"
#include "vision/codes/outline.h"
#include "vision/codes/survey.h"
#include "vision/codes/trails.h"

#include <algorithm>

namespace curio::vision {

namespace {

using namespace qr;

/// The passes over the full-size picture, which cost the most: one for noisy codes, and one for tiny ones.
constexpr std::array<Pass, 2> finePasses{{{.level = 0, .smooth = true, .window = 15, .margin = 5},
                                          {.level = 0, .smooth = false, .window = 7, .margin = 9}}};

/// In modules: a small code has about 600, and the largest 31,000.
constexpr int liveTimeout = 2000;
constexpr int thoroughTimeout = 40000;

/// ZXing's own search tries every three, and takes seconds over a wallpaper of them.
constexpr std::size_t maxFindersForZxing = 100;

cv::Mat1b brightnessOf(const Picture& picture)
{
    return {picture.size.height, picture.size.width, const_cast<std::uint8_t*>(picture.y.data),
            static_cast<std::size_t>(picture.y.stride)};
}

/// ZXing's own search accepts a few oddities that the grid fit does not, such as finders of other shapes.
void addZxingsOwn(const cv::Mat1b& grey, std::vector<Code>& codes)
{
    for (Code& found : decodePicture(grey))
        if (std::ranges::none_of(codes,
                                 [&](const Code& code) { return overlap(code.outline, found.outline); }))
            codes.push_back(std::move(found));
}

} // namespace

struct Scanner::State {
    std::vector<Finder> locate(const Pyramid& pyramid) const;

    const Pace pace;
    std::size_t turn = 0; ///< which fine pass this frame gets; after the last comes ZXing's own search
    Trails trails;
};

std::vector<Finder> Scanner::State::locate(const Pyramid& pyramid) const
{
    Locator locator(pyramid);
    const cv::Rect whole({}, pyramid.level(0).size());
    for (int level = pyramid.height() - 1; level > 0; --level)
        locator.sweep({.level = level, .smooth = false, .window = 7, .margin = 2}, whole);

    cv::Rect lately;
    for (const Trail& trail : trails.all()) {
        lately |= surroundingsOf(trail.outline) & whole;
        for (const std::optional<Finder>& finder : trail.trio.finders)
            if (finder)
                locator.tryAt(*finder);
    }
    for (std::size_t i = 0; i < finePasses.size(); ++i)
        locator.sweep(finePasses[i], pace == Pace::Thorough || i == turn ? whole : lately);
    return locator.finders();
}

Scanner::Scanner(Pace pace) : state_(std::make_unique<State>(State{.pace = pace}))
{
    // OpenCV's pool would take cores from the display, and its threads spin between jobs this small.
    [[maybe_unused]] static const bool once = (cv::setNumThreads(0), true);
}

Scanner::~Scanner() = default;

std::vector<Code> Scanner::scanStill(const Picture& picture)
{
    return Scanner(Pace::Thorough).scanNext(picture).codes;
}

Scan Scanner::scanNext(const Picture& picture)
{
    if (std::min(picture.size.width, picture.size.height) < Pyramid::minSide)
        return {};
    const bool thorough = state_->pace == Pace::Thorough;
    const Pyramid pyramid(brightnessOf(picture));
    const std::vector<Finder> finders = state_->locate(pyramid);
    Survey survey = surveyCodes(pyramid, finders, thorough ? thoroughTimeout : liveTimeout);
    state_->trails.follow(survey.readings);

    Scan scan;
    for (const Reading& reading : survey.readings)
        if (reading.text)
            scan.codes.push_back({*reading.text, reading.outline});

    if (!survey.complete() && finders.size() <= maxFindersForZxing &&
        (thorough || state_->turn == finePasses.size()))
        addZxingsOwn(pyramid.level(0), scan.codes);
    state_->turn = (state_->turn + 1) % (finePasses.size() + 1);

    for (const Reading& reading : survey.readings)
        if (std::ranges::none_of(scan.codes,
                                 [&](const Code& code) { return overlap(code.outline, reading.outline); }))
            if (const std::optional<UnreadCode> glimpse = glimpseOf(reading))
                scan.unreadCodes.push_back(*glimpse);
    return scan;
}

} // namespace curio::vision
