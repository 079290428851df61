#include "vision/recognise/qr/scanner.h"

#include "vision/luma.h"
#include "vision/recognise/outline.h"
#include "vision/recognise/qr/attempt.h"
#include "vision/recognise/qr/code_search.h"
#include "vision/recognise/qr/decode/decoder.h"
#include "vision/recognise/qr/frame_history.h"
#include "vision/recognise/qr/locate/cut_off_code.h"
#include "vision/recognise/qr/locate/finder_locator.h"
#include "vision/recognise/zxing.h"

#include <algorithm>
#include <ranges>

namespace curio::vision {

namespace {

using namespace qr;

/// The passes over the full-size picture, which cost the most. Live frames take them in turn.
constexpr ScanPass noisyCodePass{.level = 0, .smooth = true, .window = 15, .hysteresis = 5};
constexpr ScanPass tinyCodePass{.level = 0, .smooth = false, .window = 7, .hysteresis = 9};

/// Live frames from one search by ZXing to the next. It is even, so that they fall on the tiny codes' pass,
/// which shows what ZXing's will cost.
constexpr unsigned zxingInterval = 4;

constexpr Work liveWork = 34'000'000;

/// A still's limit grows with its size, as the time for an ordinary one does.
constexpr Work stillWorkPerPixel = 150;
constexpr Work minStillWork = 20'000'000;

/// Shares of the remaining budget. What the search leaves is for averaged frames and for ZXing.
constexpr double locatingShare = 0.3;
constexpr double maxPassShare = 0.6; ///< so that codes are still read in a huge frame
constexpr double searchShare = 0.9;

struct LocatedFinders {
    std::vector<FinderPattern> finders;
    std::size_t candidates = 0; ///< the most that a pass over a whole level came upon
};

/// ZXing's own search accepts a few codes that the grid fit does not, such as those with finder patterns of
/// other shapes.
void addFoundByZxing(const cv::Mat1b& grey, std::vector<Code>& codes)
{
    for (Code& found : findWithZxing(grey, ZXing::BarcodeFormat::QRCode))
        if (std::ranges::none_of(codes,
                                 [&](const Code& code) { return overlap(code.outline, found.outline); }))
            codes.push_back(std::move(found));
}

/// Those of the failed attempts, and then those that have one finder pattern in view.
void addUnreadCodes(const Pyramid& pyramid, const CodeSearch& search, Scan& scan)
{
    constexpr std::size_t maxLoneFinders = 16;
    const auto isRead = [&scan](const Outline& outline) {
        return std::ranges::any_of(scan.codes,
                                   [&](const Code& code) { return overlap(code.outline, outline); });
    };
    for (const Attempt& attempt : search.attempts)
        if (!attempt.text && !isRead(attempt.outline))
            if (const std::optional<UnreadCode> unread = unreadCodeOf(attempt))
                scan.unreadCodes.push_back(*unread);

    for (const FinderPattern& finder : search.unusedFinders | std::views::take(maxLoneFinders)) {
        const auto holdsFinder = [&finder](const auto& code) { return covers(code.outline, finder.centre); };
        if (std::ranges::none_of(scan.codes, holdsFinder) &&
            std::ranges::none_of(scan.unreadCodes, holdsFinder))
            if (const std::optional<Outline> outline = cutOffCodeAt(pyramid, finder))
                scan.unreadCodes.push_back({*outline, Hint::MoveIntoView});
    }
}

} // namespace

struct Scanner::State {
    LocatedFinders locate(const Pyramid& pyramid, WorkBudget& budget) const;

    /// Whether a search that runs on the last of every `interval` live frames runs on this one.
    bool isDue(unsigned interval) const { return pace == Pace::Thorough || (frames + 1) % interval == 0; }

    const Pace pace;
    unsigned frames = 0;
    Work lastWork = 0;
    FrameHistory history;
};

LocatedFinders Scanner::State::locate(const Pyramid& pyramid, WorkBudget& budget) const
{
    WorkBudget forLocating(budget, locatingShare);
    FinderLocator locator(pyramid, forLocating);
    const cv::Rect whole({}, pyramid.level(0).size());
    std::size_t candidates = 0;
    for (int level = pyramid.levelCount() - 1; level > 0; --level)
        candidates = std::max(
            candidates, locator.scan({.level = level, .smooth = false, .window = 7, .hysteresis = 2}, whole));

    cv::Rect recentArea;
    for (const RecentCode& code : history.codes()) {
        recentArea |= surroundingsOf(code.outline) & whole;
        for (const std::optional<FinderPattern>& finder : code.triple.finders)
            if (finder)
                locator.tryAt(*finder);
    }
    const bool tinyIsDue = isDue(2);
    locator.scan(noisyCodePass, pace == Pace::Thorough || !tinyIsDue ? whole : recentArea);
    candidates = std::max(candidates, locator.scan(tinyCodePass, tinyIsDue ? whole : recentArea));
    budget.spendUpTo(locator.passWork(), maxPassShare);
    return {locator.finders(), candidates};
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
    WorkBudget budget(workLimit(picture.size));
    const Pyramid pyramid(lumaOf(picture));
    const LocatedFinders located = state_->locate(pyramid, budget);
    WorkBudget forSearch(budget, searchShare);
    CodeSearch search = searchForCodes(pyramid, located.finders, forSearch);
    state_->history.update(search.attempts, budget);

    Scan scan;
    for (const Attempt& attempt : search.attempts)
        if (attempt.text)
            scan.codes.push_back({*attempt.text, attempt.outline});

    if (!search.complete() && state_->isDue(zxingInterval) &&
        budget.trySpend(zxingSearchWork(pyramid.level(0).size(), located.candidates)))
        addFoundByZxing(pyramid.level(0), scan.codes);
    addUnreadCodes(pyramid, search, scan);
    ++state_->frames;
    state_->lastWork = budget.spent();
    return scan;
}

Work Scanner::workLimit(PixelSize size) const
{
    return state_->pace == Pace::Live ? liveWork
                                      : std::max(minStillWork, stillWorkPerPixel * size.width * size.height);
}

Work Scanner::lastWork() const
{
    return state_->lastWork;
}

} // namespace curio::vision
