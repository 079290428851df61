#include "vision/codes/survey.h"

#include "vision/codes/grouping.h"
#include "vision/codes/locator.h"
#include "vision/codes/outline.h"
#include "vision/codes/partners.h"

#include <algorithm>
#include <functional>

namespace curio::vision::qr {

namespace {

/// No other grouping of these finders will do better.
constexpr float fitBeyondDoubt = 0.8F;

bool coversPartOf(const Outline& outline, const Trio& trio)
{
    return std::ranges::any_of(trio.finders, [&outline](const std::optional<Finder>& finder) {
        return finder && covers(outline, finder->centre);
    });
}

bool claimed(const Survey& survey, const Trio& trio)
{
    return std::ranges::any_of(survey.readings, [&trio](const Reading& reading) {
        return (reading.text || reading.fit > fitBeyondDoubt) && coversPartOf(reading.outline, trio);
    });
}

void keep(Survey& survey, Reading reading)
{
    const auto samePlace = [&reading](const Reading& other) {
        return overlap(other.outline, reading.outline) || coversPartOf(other.outline, reading.trio);
    };
    if (reading.text)
        std::erase_if(survey.strays,
                      [&](const Finder& finder) { return covers(reading.outline, finder.centre); });
    else if (std::ranges::any_of(survey.readings, [&](const Reading& other) {
                 return samePlace(other) && (other.text || other.sureness() >= reading.sureness());
             }))
        return;
    std::erase_if(survey.readings, [&](const Reading& other) { return !other.text && samePlace(other); });
    survey.readings.push_back(std::move(reading));
}

bool sameFinders(const Trio& a, const Trio& b)
{
    return std::ranges::equal(a.finders, b.finders, [](const auto& one, const auto& other) {
        return one && other ? cv::norm(one->centre - other->centre) < one->pitch() : !one && !other;
    });
}

/// Returns whether it found any.
bool seekPartners(const Pyramid& pyramid, Survey& survey)
{
    constexpr std::size_t maxSeekers = 4;
    constexpr float minSeekerLikeness = 0.7F;
    std::vector<Finder> seekers = survey.strays;
    std::erase_if(seekers, [&survey](const Finder& finder) {
        return finder.likeness < minSeekerLikeness || claimed(survey, Trio{{finder}});
    });
    std::ranges::stable_sort(seekers, std::greater(), &Finder::likeness);
    seekers.resize(std::min(seekers.size(), maxSeekers));

    Locator locator(pyramid, survey.strays);
    for (const Finder& seeker : seekers)
        for (const Finder& guess : guessPartners(pyramid, seeker))
            locator.tryAt(guess);
    const bool found = locator.finders().size() > survey.strays.size();
    survey.strays = locator.finders();
    return found;
}

} // namespace

bool Survey::complete() const
{
    constexpr float minTrueLikeness = 0.8F;
    return std::ranges::any_of(readings, [](const Reading& reading) { return reading.text.has_value(); }) &&
           std::ranges::all_of(strays, [](const Finder& stray) { return stray.likeness < minTrueLikeness; });
}

Survey surveyCodes(const Pyramid& pyramid, std::vector<Finder> finders, int timeout)
{
    Survey survey{.strays = std::move(finders)};
    std::vector<Trio> failed;
    const auto tryEach = [&](const std::vector<Trio>& trios) {
        for (const Trio& trio : trios) {
            if (timeout <= 0)
                return;
            if (claimed(survey, trio) || std::ranges::any_of(failed, std::bind_front(sameFinders, trio)))
                continue;
            std::optional<Reading> reading = readTrio(pyramid, trio);
            if (!reading)
                continue;
            if (!reading->text) {
                timeout -= static_cast<int>(reading->samples.total());
                failed.push_back(trio);
            }
            keep(survey, std::move(*reading));
        }
    };

    tryEach(groupInThrees(pyramid, survey.strays));
    // The second round starts from a corner that the first has found.
    for (int round = 0; round < 2 && timeout > 0 && seekPartners(pyramid, survey); ++round)
        tryEach(groupInThrees(pyramid, survey.strays));
    if (timeout > 0)
        tryEach(groupInTwos(pyramid, survey.strays));
    return survey;
}

} // namespace curio::vision::qr
