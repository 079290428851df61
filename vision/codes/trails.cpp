// Noise, glare and the pixel grid fall differently on each frame, and the modules do not. Samples are merged
// as grey levels, so a part that one frame shows with little contrast has little say.
#include "vision/codes/trails.h"

#include "vision/codes/correlation.h"
#include "vision/codes/layout.h"
#include "vision/codes/outline.h"
#include "vision/codes/samples.h"

#include <algorithm>

namespace curio::vision::qr {

namespace {

constexpr float minToFollow = 1.25F; ///< sureness
constexpr int maxMissed = 8;
constexpr int maxLooks = 8;
constexpr std::size_t maxTrails = 8;

/// Guards against a card swapped for another in the same spot, and against a grid that has slipped.
bool sameCode(const cv::Mat1f& a, const cv::Mat1f& b)
{
    constexpr float minAgreement = 0.3F;
    constexpr int window = 7;
    if (a.size() != b.size())
        return false;
    const cv::Mat1f fixed = fixedModules(versionOf(a.cols));
    const cv::Mat1f inkA = levelled(a, window);
    const cv::Mat1f inkB = levelled(b, window);
    Correlation agreement;
    for (int i = 0; i < static_cast<int>(fixed.total()); ++i)
        if (fixed(i) == 0)
            agreement.add(inkA(i), inkB(i));
    return agreement.value() >= minAgreement;
}

} // namespace

void Trails::follow(std::span<Reading> readings)
{
    std::vector<Trail> next;
    for (Reading& reading : readings) {
        if (!reading.text && reading.sureness() < minToFollow)
            continue;
        Trail trail{reading.trio, reading.outline, reading.samples, 1};
        const auto earlier = std::ranges::find_if(trails_, [&](const Trail& old) {
            return !reading.text && surroundingsOf(old.outline).contains(centreOf(reading.outline)) &&
                   sameCode(old.merged, reading.samples);
        });
        if (earlier != trails_.end()) {
            trail.looks = std::min(earlier->looks + 1, maxLooks);
            trail.merged = cv::Mat1f(earlier->merged + (reading.samples - earlier->merged) / trail.looks);
            reading.text = readSamples(trail.merged);
            trails_.erase(earlier);
        }
        std::erase_if(trails_,
                      [&](const Trail& old) { return reading.text && overlap(old.outline, trail.outline); });
        // A good look that lingered in the mean could outvote a new card much like the old one.
        if (reading.text)
            trail.merged = cv::Mat1f();
        next.push_back(std::move(trail));
    }
    for (Trail& old : trails_)
        if (++old.missed <= maxMissed)
            next.push_back(std::move(old));
    next.resize(std::min(next.size(), maxTrails));
    trails_ = std::move(next);
}

} // namespace curio::vision::qr
