#include "games/drive/autopilot.h"
#include "games/drive/config.h"
#include "games/drive/models.h"
#include "games/drive/race.h"
#include "tests/support/catch.h"
#include "ui/random.h"

using namespace curio;
using namespace curio::games;
using namespace curio::games::drive;

namespace {

using TrackPtr = std::shared_ptr<const Track>;

/// Flat, and clockwise from its top.
TrackPtr roundTrack(double radius)
{
    std::vector<Vec2> points(16);
    for (int point = 0; point < 16; ++point)
        points[point] = vehicle::rotated({0, -radius}, point * std::numbers::pi / 8);
    return std::make_shared<const Track>(roadThrough(points), HeightMap{}, 0);
}

/// Returns the fraction of the time that was spent on the road.
double driveByAutopilot(Race& race)
{
    double steps = 0;
    double onRoad = 0;
    for (; !race.over(); ++steps) {
        race.step(autopilot(race.car(), race.track()));
        onRoad += race.car().onRoad() ? 1 : 0;
    }
    return onRoad / steps;
}

} // namespace

TEST_CASE("both tracks can be lapped on the road, and the best lap becomes the ghost")
{
    for (const Circuit& circuit : standardCircuits()) {
        INFO(circuit.name);
        Race race(circuit.track, 2);
        CHECK(driveByAutopilot(race) == 1);
        REQUIRE(race.laps().size() == 2);
        CHECK((race.laps()[0].clean && race.laps()[1].clean));
        CHECK(race.laps()[0].time < 50s);
        CHECK(race.bestLap() == race.laps()[1].time);
        CHECK(race.ghost().time == race.laps()[1].time);
        CHECK(circuit.track->onRoad(race.ghost().at(race.ghost().time / 2).value().at));
        CHECK(!race.ghost().at(race.ghost().time + 1s));
    }
}

TEST_CASE("a saved ghost drives the same lap, and is dropped if it is damaged or its road has changed")
{
    const TrackPtr track = roundTrack(80);
    Race race(track, 1);
    driveByAutopilot(race);
    const std::string text = ghostText(race.ghost(), *track);
    const Ghost saved = parseGhost(text, *track);
    CHECK(saved.time.count() == Approx(race.ghost().time.count()).margin(0.001));
    CHECK(distance(saved.at(5s).value().at, race.ghost().at(5s).value().at) < 0.01);
    CHECK(parseGhost(text, *roundTrack(90)).poses.empty());
    for (const std::string& damaged : {std::string(), text.substr(0, text.size() / 2), text + " 1e99 0 0 0"})
        CHECK(parseGhost(damaged, *track).poses.empty());
}

TEST_CASE("the terrain is continuous, and the car tilts with it")
{
    const TrackPtr track = standardCircuits().back().track;
    const Terrain& terrain = track->terrain();
    Random random(4);
    double steepest = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const Pose pose{{random.between(-200, 300), random.between(-100, 320)},
                        vehicle::rotated({1, 0}, random.between(0, 7))};
        REQUIRE(std::abs(terrain.heightAt(pose.toWorld(0.01)) - terrain.heightAt(pose.at)) < 0.02);
        const CarFrame frame(pose, terrain);
        for (const Vec3 wheel :
             {frame.toWorld(1.3, 0.95, 0), frame.toWorld(-1.3, 0.95, 0), frame.toWorld(1.3, -0.95, 0)})
            REQUIRE(
                (!track->onRoad(pose.at) || std::abs(wheel.z - terrain.heightAt({wheel.x, wheel.y})) < 0.05));
        steepest = std::max(steepest, track->onRoad(pose.at) ? frame.ahead.z : 0);
    }
    CHECK(steepest > 0.1);
}

TEST_CASE("too fast for a corner, the car runs wide; on grass it slows")
{
    const TrackPtr track = roundTrack(40);
    for (const double pedal : {0.3, 1.0}) {
        Car car(track->gate(0));
        bool skidded = false;
        for (int step = 0; step < 240 * 20 && car.onRoad(); ++step) {
            car.step({1 / (40 * fullLockAt(car.speed())), pedal}, *track);
            skidded |= car.skidding();
        }
        CHECK(skidded == (pedal == 1));
    }
    Car car(track->gate(0));
    while (car.onRoad())
        car.step({0, 1}, *track);
    const double onLeaving = car.speed();
    for (int step = 0; step < 240 * 2; ++step)
        car.step({0, 1}, *track);
    CHECK(car.speed() < 0.6 * onLeaving);
}

TEST_CASE("a lap that goes round a gate is not clean, and backing over the line is no lap")
{
    const TrackPtr track = roundTrack(90);
    const std::size_t dodged = GENERATE(1, 3, 5);
    Race race(track, 1);
    for (int step = 0; step < 240 * 2; ++step)
        race.step({0, -1});
    while (!race.over()) {
        const Pose& car = race.car().pose();
        const bool dodging =
            distance(car.at, track->gate(dodged).at) < 34 && track->gate(dodged).forwardOffset(car.at) < 0;
        const Vec2 aim = track->roadAt(track->nearestRoad(car.at) + 3).toWorld(0, dodging ? 13.5 : 0);
        race.step({std::clamp(car.curvatureTo(aim) / fullLockAt(race.car().speed()), -1.0, 1.0), 0.1});
    }
    REQUIRE(race.laps().size() == 1);
    CHECK(race.laps()[0].time > 30s);
    CHECK(!race.laps()[0].clean);
    CHECK(!race.bestLap());
    CHECK(race.ghost().poses.empty());
}

TEST_CASE("however it is driven, the car stays in the world, a clean lap took every gate, and the race ends")
{
    const std::vector<Circuit> circuits = standardCircuits();
    int respawns = 0;
    int cleanLaps = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const TrackPtr track = circuits[seed % 2].track;
        Race race(track, 1);
        std::size_t gates = 0;
        std::optional<CarControls> randomControls;
        for (int step = 0; !race.over(); ++step) {
            if (step % 480 == 0)
                randomControls =
                    random.chance(static_cast<double>(seed) / 40)
                        ? std::optional(CarControls{random.between(-0.6, 0.6), random.between(-0.3, 1)})
                        : std::nullopt;
            const Race::Event event =
                race.step(randomControls ? *randomControls : autopilot(race.car(), *track));
            gates += event == Race::Event::Gate ? 1 : 0;
            respawns += event == Race::Event::Respawned ? 1 : 0;
            if (event == Race::Event::Respawned)
                REQUIRE(track->onRoad(race.car().pose().at));
            if (step % 120 == 0)
                REQUIRE(track->terrain().contains(track->terrain().cellOf(race.car().pose().at)));
        }
        REQUIRE(race.bestLap().has_value() == (!race.laps().empty() && gates == Track::gateCount - 1));
        cleanLaps += race.bestLap() ? 1 : 0;
    }
    CHECK(respawns > 10);
    CHECK(cleanLaps > 3);
}
