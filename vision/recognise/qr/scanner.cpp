#include "vision/recognise/qr/scanner.h"

#include "vision/luma.h"
#include "vision/recognise/outline.h"
#include "vision/recognise/qr/attempt.h"
#include "vision/recognise/qr/code_search.h"
#include "vision/recognise/qr/frame_history.h"
#include "vision/recognise/qr/locate/finder_locator.h"
#include "vision/recognise/zxing.h"

#include <algorithm>

namespace curio::vision {

namespace {

using namespace qr;

/// The passes over the full-size picture, which cost the most: one for noisy codes, and one for tiny ones.
constexpr std::array<ScanPass, 2> fullSizePasses{
    {{.level = 0, .smooth = true, .window = 15, .hysteresis = 5},
     {.level = 0, .smooth = false, .window = 7, .hysteresis = 9}}};

/// A small code has about 600 modules, and the largest 31,000.
constexpr int liveModuleBudget = 2000;
constexpr int thoroughModuleBudget = 40000;

/// ZXing's own search tries every triple, and takes seconds on a picture full of finder patterns.
constexpr std::size_t maxFindersForZxing = 100;

/// ZXing's own search accepts a few codes that the grid fit does not, such as those with finder patterns of
/// other shapes.
void addFoundByZxing(const cv::Mat1b& grey, std::vector<Code>& codes)
{
    for (Code& found : findWithZxing(grey, ZXing::BarcodeFormat::QRCode))
        if (std::ranges::none_of(codes,
                                 [&](const Code& code) { return overlap(code.outline, found.outline); }))
            codes.push_back(std::move(found));
}

} // namespace

struct Scanner::State {
    std::vector<FinderPattern> locate(const Pyramid& pyramid) const;

    const Pace pace;
    std::size_t nextPass = 0; ///< an index into fullSizePasses; one past the last means ZXing's own search
    FrameHistory history;
};

std::vector<FinderPattern> Scanner::State::locate(const Pyramid& pyramid) const
{
    FinderLocator locator(pyramid);
    const cv::Rect whole({}, pyramid.level(0).size());
    for (int level = pyramid.levelCount() - 1; level > 0; --level)
        locator.scan({.level = level, .smooth = false, .window = 7, .hysteresis = 2}, whole);

    cv::Rect recentArea;
    for (const RecentCode& code : history.codes()) {
        recentArea |= surroundingsOf(code.outline) & whole;
        for (const std::optional<FinderPattern>& finder : code.triple.finders)
            if (finder)
                locator.tryAt(*finder);
    }
    for (std::size_t i = 0; i < fullSizePasses.size(); ++i)
        locator.scan(fullSizePasses[i], pace == Pace::Thorough || i == nextPass ? whole : recentArea);
    return locator.finders();
}

Scanner::Scanner(Pace pace) : state_(std::make_unique<State>(State{.pace = pace}))
{
    keepOpenCvOnOneThread();
}

Scanner::~Scanner() = default;

std::vector<Code> Scanner::scanStill(const Picture& picture)
{
    return Scanner(Pace::Thorough).scanNext(picture).codes;
}

void Scanner::forgetFrames()
{
    state_->history = {};
}

Scan Scanner::scanNext(const Picture& picture)
{
    if (std::min(picture.size.width, picture.size.height) < Pyramid::minSide)
        return {};
    const bool thorough = state_->pace == Pace::Thorough;
    const Pyramid pyramid(lumaOf(picture));
    const std::vector<FinderPattern> finders = state_->locate(pyramid);
    CodeSearch search = searchForCodes(pyramid, finders, thorough ? thoroughModuleBudget : liveModuleBudget);
    state_->history.update(search.attempts);

    Scan scan;
    for (const Attempt& attempt : search.attempts)
        if (attempt.text)
            scan.codes.push_back({*attempt.text, attempt.outline});

    if (!search.complete() && finders.size() <= maxFindersForZxing &&
        (thorough || state_->nextPass == fullSizePasses.size()))
        addFoundByZxing(pyramid.level(0), scan.codes);
    state_->nextPass = (state_->nextPass + 1) % (fullSizePasses.size() + 1);

    for (const Attempt& attempt : search.attempts)
        if (std::ranges::none_of(scan.codes,
                                 [&](const Code& code) { return overlap(code.outline, attempt.outline); }))
            if (const std::optional<UnreadCode> unread = unreadCodeOf(attempt))
                scan.unreadCodes.push_back(*unread);
    return scan;
}

} // namespace curio::vision
