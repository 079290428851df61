// Noise, glare and the pixel grid differ from frame to frame, and the modules do not. Samples are averaged as
// grey levels, so a part that has little contrast in one frame has little weight.
#include "vision/recognise/qr/frame_history.h"

#include "vision/recognise/outline.h"
#include "vision/recognise/qr/correlation.h"
#include "vision/recognise/qr/layout.h"
#include "vision/recognise/qr/sample/modules.h"

#include <algorithm>

namespace curio::vision::qr {

namespace {

constexpr float minConfidence = 1.25F;
constexpr int maxMissed = 8;
constexpr int maxFrames = 8;
constexpr std::size_t maxCodes = 8;

/// Guards against a card swapped for another in the same spot, and against a grid that has slipped.
bool sameCode(const cv::Mat1f& a, const cv::Mat1f& b)
{
    constexpr float minCorrelation = 0.3F;
    constexpr int window = 7;
    if (a.size() != b.size())
        return false;
    const cv::Mat1f fixed = functionPatterns(versionOf(a.cols));
    const cv::Mat1f inkA = normalised(a, window);
    const cv::Mat1f inkB = normalised(b, window);
    Correlation correlation;
    for (int i = 0; i < static_cast<int>(fixed.total()); ++i)
        if (fixed(i) == 0)
            correlation.add(inkA(i), inkB(i));
    return correlation.value() >= minCorrelation;
}

} // namespace

void FrameHistory::update(std::span<Attempt> attempts, WorkBudget& budget)
{
    std::vector<RecentCode> next;
    for (Attempt& attempt : attempts) {
        if (!attempt.text && attempt.confidence() < minConfidence)
            continue;
        RecentCode code{attempt.triple, attempt.outline, attempt.samples, 1};
        const auto earlier = std::ranges::find_if(codes_, [&](const RecentCode& old) {
            return !attempt.text && surroundingsOf(old.outline).contains(centreOf(attempt.outline)) &&
                   sameCode(old.mean, attempt.samples);
        });
        if (earlier != codes_.end()) {
            code.frames = std::min(earlier->frames + 1, maxFrames);
            code.mean = cv::Mat1f(earlier->mean + (attempt.samples - earlier->mean) / code.frames);
            attempt.text = decodeSamples(code.mean, budget);
            codes_.erase(earlier);
        }
        std::erase_if(codes_, [&](const RecentCode& old) {
            return attempt.text && overlap(old.outline, code.outline);
        });
        // A clear frame left in the mean could outweigh a new card much like the old one.
        if (attempt.text)
            code.mean = cv::Mat1f();
        next.push_back(std::move(code));
    }
    for (RecentCode& old : codes_)
        if (++old.missed <= maxMissed)
            next.push_back(std::move(old));
    next.resize(std::min(next.size(), maxCodes));
    codes_ = std::move(next);
}

} // namespace curio::vision::qr
