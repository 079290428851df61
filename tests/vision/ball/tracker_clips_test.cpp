// Accuracy floors on labelled clips.
#include "tests/support/catch.h"
#include "tests/support/files.h"
#include "tests/vision/ball/labelled_clip.h"
#include "vision/ball/tracker.h"
#include "vision/camera/file/file_reader.h"

#include <fmt/core.h>

#include <array>
#include <map>

using namespace curio;
using namespace curio::vision;
using test::LabelledClip;
using test::TrackingScore;

namespace {

/// What an owner would call each clip's ball, where that is not pink.
Colour namedColourOf(const std::string& clip)
{
    const std::map<std::string, std::string> names{
        {"red-pendulum", "red"}, {"green-throw", "green"}, {"tennis-toss", "yellow"}, {"dimming", "green"},
        {"poster", "blue"},      {"red-near-skin", "red"}, {"re-enter", "yellow"}};
    return *parseColour(names.contains(clip) ? names.at(clip) : "pink");
}

constexpr std::array initialisations{"from a sample", "from the sample's colour", "from a colour's name"};

std::array<TrackingScore, initialisations.size()> scoreClip(const LabelledClip& clip)
{
    std::array<TrackingScore, initialisations.size()> scores;
    std::vector<Tracker> trackers;
    FileReader film(clip.film);
    while (const auto frame = film.next()) {
        if (frame->index == clip.sample.frame) {
            trackers.emplace_back(frame->picture, clip.sample);
            trackers.emplace_back(trackers.front().colour());
            trackers.emplace_back(namedColourOf(clip.film.stem()));
        }
        for (std::size_t init = 0; init < trackers.size(); ++init) {
            const auto ball = trackers[init].track(frame->picture, frame->capturedAt);
            scores[init].add(clip, frame->index, ball ? std::optional(ball->centre) : std::nullopt);
        }
    }
    return scores;
}

struct Floor {
    double meanHitPercent;
    double clipHitPercent;
};

void checkFloors(const std::string& folder, const std::array<Floor, initialisations.size()>& floors)
{
    const auto path = test::sharedPath(folder);
    if (!path)
        return;
    std::map<std::string, std::array<TrackingScore, initialisations.size()>> clips;
    for (const LabelledClip& clip : LabelledClip::allIn(*path))
        clips[clip.film.stem()] = scoreClip(clip);
    REQUIRE_FALSE(clips.empty());

    for (std::size_t init = 0; init < initialisations.size(); ++init) {
        INFO(initialisations[init]);
        double meanHitPercent = 0;
        std::string imperfect;
        for (const auto& [clip, scores] : clips) {
            INFO(clip);
            const TrackingScore& result = scores[init];
            CHECK(result.hitPercent().value() >= floors[init].clipHitPercent);
            CHECK(result.falsePercent().value_or(0) <= 2);
            CHECK(result.jitter().value_or(0) <= 0.1);
            meanHitPercent += result.hitPercent().value() / clips.size();
            if (result.hitPercent().value() < 100)
                imperfect += fmt::format("{}: {:.1f}%\n", clip, result.hitPercent().value());
        }
        INFO(imperfect);
        CHECK(meanHitPercent >= floors[init].meanHitPercent);
    }
}

} // namespace

TEST_CASE("the ball is tracked through real clips", "[tracker][shared]")
{
    checkFloors("data/ball/real", {{{98, 90}, {95, 90}, {90, 80}}});
}

TEST_CASE("the ball is tracked through rendered clips", "[tracker][shared]")
{
    checkFloors("data/ball/synthetic", {{{97, 90}, {97, 90}, {97, 90}}});
}
