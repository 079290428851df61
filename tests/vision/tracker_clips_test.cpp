// Accuracy floors on labelled clips.
#include "tests/support/catch.h"
#include "tests/support/files.h"
#include "vision/ball/tracker.h"
#include "vision/camera/film_reader.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <array>
#include <fstream>
#include <map>

using namespace curio;
using namespace curio::vision;
namespace fs = std::filesystem;

namespace {

/// How one tracker did on one clip.
class Tally {
public:
    void add(const std::optional<Ball>& ball, const nlohmann::json& truth)
    {
        if (truth.is_null()) {
            ++absent_;
            falseSightings_ += ball.has_value();
        } else {
            const CameraPoint centre{truth["x"], truth["y"]};
            ++present_;
            hits_ += ball && distance(ball->centre, centre) <= std::max(4.0, truth["r"].get<double>() / 2);
            if (ball && lastBall_ && truth == lastTruth_) {
                ++stillSteps_;
                squaredSteps_ += std::pow(distance(ball->centre, lastBall_->centre), 2);
            }
        }
        lastBall_ = ball;
        lastTruth_ = truth;
    }

    double hitPercent() const { return 100.0 * hits_ / present_; }
    double falsePercent() const { return absent_ > 0 ? 100.0 * falseSightings_ / absent_ : 0; }
    double jitter() const { return stillSteps_ >= 30 ? std::sqrt(squaredSteps_ / stillSteps_) : 0; }

private:
    int present_ = 0;
    int hits_ = 0;
    int absent_ = 0;
    int falseSightings_ = 0;
    int stillSteps_ = 0;
    double squaredSteps_ = 0;
    std::optional<Ball> lastBall_;
    nlohmann::json lastTruth_;
};

/// What an owner would call each clip's ball, where that is not pink.
Colour namedColourOf(const std::string& clip)
{
    const std::map<std::string, std::string> names{{"red-pendulum", "red"},   {"green-throw", "green"},
                                                   {"tennis-toss", "yellow"}, {"dimming", "green"},
                                                   {"poster", "blue"},        {"red-near-skin", "red"}};
    return *parseColour(names.contains(clip) ? names.at(clip) : "pink");
}

constexpr std::array ways{"from a sample", "from the sample's colour", "from a colour's name"};

std::array<Tally, ways.size()> score(const fs::path& clip)
{
    const auto truth = nlohmann::json::parse(std::ifstream(fs::path(clip).replace_extension(".json")));
    const auto& given = truth["sample"];
    const BallSample sample{given["frame"], {given["x"], given["y"]}, given["r"]};

    std::array<Tally, ways.size()> tallies;
    std::vector<Tracker> trackers;
    FilmReader film(clip);
    while (const auto frame = film.next()) {
        if (frame->index == sample.frame) {
            trackers.emplace_back(frame->picture, sample);
            trackers.emplace_back(trackers.front().colour());
            trackers.emplace_back(namedColourOf(clip.stem()));
        }
        const auto label = truth["frames"].find(std::to_string(frame->index));
        for (std::size_t way = 0; way < trackers.size(); ++way) {
            const auto ball = trackers[way].track(frame->picture, frame->capturedAt);
            if (label != truth["frames"].end())
                tallies[way].add(ball, *label);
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
    std::map<std::string, std::array<Tally, ways.size()>> clips;
    for (const fs::path& file : fs::directory_iterator(*path))
        if (file.extension() == ".mp4")
            clips[file.stem()] = score(file);
    REQUIRE_FALSE(clips.empty());

    for (std::size_t way = 0; way < ways.size(); ++way) {
        INFO(ways[way]);
        double meanHitPercent = 0;
        std::string imperfect;
        for (const auto& [clip, tallies] : clips) {
            INFO(clip);
            const Tally& tally = tallies[way];
            CHECK(tally.hitPercent() >= floors[way].clipHitPercent);
            CHECK(tally.falsePercent() <= 2);
            CHECK(tally.jitter() <= 0.1);
            meanHitPercent += tally.hitPercent() / clips.size();
            if (tally.hitPercent() < 100)
                imperfect += fmt::format("{}: {:.1f}%\n", clip, tally.hitPercent());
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
