#include "vision/codes/survey.h"

#include "vision/codes/grouping.h"
#include "vision/codes/outline.h"

#include <algorithm>

namespace curio::vision::qr {

namespace {

/// No other grouping of these finders will do better.
constexpr float fitBeyondDoubt = 0.7F;

bool claimed(const Survey& survey, const Trio& trio)
{
    return std::ranges::any_of(survey.readings, [&trio](const Reading& reading) {
        return (reading.text || reading.fit > fitBeyondDoubt) &&
               std::ranges::any_of(trio.finders, [&reading](const std::optional<Finder>& finder) {
                   return finder && covers(reading.outline, finder->centre);
               });
    });
}

void keep(Survey& survey, Reading reading)
{
    const auto samePlace = [&reading](const Reading& other) {
        return overlap(other.outline, reading.outline);
    };
    if (reading.text)
        std::erase_if(survey.strays,
                      [&](const Finder& finder) { return covers(reading.outline, finder.centre); });
    else if (std::ranges::any_of(survey.readings, [&](const Reading& other) {
                 return samePlace(other) && (other.text || other.fit >= reading.fit);
             }))
        return;
    std::erase_if(survey.readings, [&](const Reading& other) { return !other.text && samePlace(other); });
    survey.readings.push_back(std::move(reading));
}

} // namespace

Survey surveyCodes(const Pyramid& pyramid, std::vector<Finder> finders, int patience)
{
    Survey survey{.strays = std::move(finders)};
    for (const auto group : {groupInThrees, groupInTwos})
        for (const Trio& trio : group(pyramid, survey.strays)) {
            if (patience <= 0)
                return survey;
            if (claimed(survey, trio))
                continue;
            if (std::optional<Reading> reading = readTrio(pyramid, trio)) {
                patience -= reading->text ? 0 : static_cast<int>(reading->samples.total());
                keep(survey, std::move(*reading));
            }
        }
    return survey;
}

} // namespace curio::vision::qr
