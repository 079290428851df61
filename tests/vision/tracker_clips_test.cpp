// Accuracy floors on labelled clips.
#include "tests/support/catch.h"
#include "tests/support/files.h"
#include "tests/vision/ball_score.h"
#include "vision/ball/tracker.h"
#include "vision/camera/file/file_reader.h"

#include <fmt/core.h>

#include <array>
#include <map>

using namespace curio;
using namespace curio::vision;
using test::BallTally;
using test::LabelledClip;

namespace {

/// What an owner would call each clip's ball, where that is not pink.
Colour namedColourOf(const std::string& clip)
{
    const std::map<std::string, std::string> names{
        {"red-pendulum", "red"}, {"green-throw", "green"}, {"tennis-toss", "yellow"}, {"dimming", "green"},
        {"poster", "blue"},      {"red-near-skin", "red"}, {"re-enter", "yellow"}};
    return *parseColour(names.contains(clip) ? names.at(clip) : "pink");
}

constexpr std::array ways{"from a sample", "from the sample's colour", "from a colour's name"};

std::array<BallTally, ways.size()> score(const LabelledClip& clip)
{
    std::array<BallTally, ways.size()> tallies;
    std::vector<Tracker> trackers;
    FileReader film(clip.film);
    while (const auto frame = film.next()) {
        if (frame->index == clip.sample.frame) {
            trackers.emplace_back(frame->picture, clip.sample);
            trackers.emplace_back(trackers.front().colour());
            trackers.emplace_back(namedColourOf(clip.film.stem()));
        }
        for (std::size_t way = 0; way < trackers.size(); ++way) {
            const auto ball = trackers[way].track(frame->picture, frame->capturedAt);
            tallies[way].add(clip, frame->index, ball ? std::optional(ball->centre) : std::nullopt);
        }
    }
    return tallies;
}

struct Floor {
    double meanHitPercent;
    double clipHitPercent;
};

void checkFloors(const std::string& folder, const std::array<Floor, ways.size()>& floors)
{
    const auto path = test::sharedPath(folder);
    if (!path)
        return;
    std::map<std::string, std::array<BallTally, ways.size()>> clips;
    for (const LabelledClip& clip : LabelledClip::allIn(*path))
        clips[clip.film.stem()] = score(clip);
    REQUIRE_FALSE(clips.empty());

    for (std::size_t way = 0; way < ways.size(); ++way) {
        INFO(ways[way]);
        double meanHitPercent = 0;
        std::string imperfect;
        for (const auto& [clip, tallies] : clips) {
            INFO(clip);
            const BallTally& tally = tallies[way];
            CHECK(tally.hitPercent().value() >= floors[way].clipHitPercent);
            CHECK(tally.falsePercent().value_or(0) <= 2);
            CHECK(tally.jitter().value_or(0) <= 0.1);
            meanHitPercent += tally.hitPercent().value() / clips.size();
            if (tally.hitPercent().value() < 100)
                imperfect += fmt::format("{}: {:.1f}%\n", clip, tally.hitPercent().value());
        }
        INFO(imperfect);
        CHECK(meanHitPercent >= floors[way].meanHitPercent);
    }
}

} // namespace

TEST_CASE("the ball is followed through real clips", "[tracker]")
{
    checkFloors("data/ball/real", {{{98, 90}, {95, 90}, {90, 80}}});
}

TEST_CASE("the ball is followed through rendered clips", "[tracker]")
{
    checkFloors("data/ball/synthetic", {{{97, 90}, {97, 90}, {97, 90}}});
}
