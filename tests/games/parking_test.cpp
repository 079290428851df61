#include "games/parking/autopilot.h"
#include "tests/support/catch.h"
#include "ui/random.h"

using namespace curio;
using namespace curio::games;
using namespace curio::games::parking;

namespace {

/// A bay in the middle, pointing right, with the car lined up to its left.
Lot straightLot(std::vector<OrientedBox> cars = {})
{
    return {"test", {{5, 6.5}, {1, 0}}, {{{14, 6.5}, {1, 0}}, 5.4, 3}, std::move(cars)};
}

/// Until the attempt ends, or until `done`.
void driveUntil(Attempt& attempt, CarControls controls, const std::function<bool()>& done)
{
    while (!attempt.outcome() && !done()) {
        attempt.steer(controls);
        attempt.step();
    }
}

void driveFor(Attempt& attempt, CarControls controls, Seconds duration)
{
    driveUntil(attempt, controls, [&, end = attempt.time() + duration] { return attempt.time() >= end; });
}

Outcome stopAt(Attempt& attempt, double x)
{
    driveUntil(attempt, {0, 0.2}, [&] { return attempt.car().middle.at.x >= x - 0.135; });
    driveFor(attempt, {}, 10s);
    return attempt.outcome().value();
}

} // namespace

TEST_CASE("at any lock and speed, forwards and back, the rear axle keeps to a true turning circle")
{
    Random random(3);
    for (int trial = 0; trial < 200; ++trial) {
        const CarControls controls{trial < 2 ? 1 : random.between(0.1, 1) * (trial % 2 == 0 ? 1 : -1),
                                   random.between(-1, 1)};
        Attempt attempt({"test", {{14, 6.5}, {1, 0}}, {{{-50, 0}}}});
        driveFor(attempt, {controls.wheel, 0}, 1s);
        const double radius = wheelbase / std::tan(controls.wheel * std::numbers::pi / 4);
        const Vec2 centre = attempt.axle().toWorld(0, radius);
        const Vec2 start = attempt.axle().at;
        driveFor(attempt, controls, 3s);
        REQUIRE(distance(attempt.axle().at, start) > 1);
        REQUIRE(distance(attempt.axle().toWorld(0, radius), centre) < 1e-4);
    }
}

TEST_CASE("there are three speeds, and down brakes before it reverses")
{
    std::vector<double> speeds;
    for (const double pedal : {0.1, 0.3, 0.4, 0.6, 0.7, 1.0}) {
        Attempt attempt(straightLot());
        driveFor(attempt, {0, pedal}, 2s);
        speeds.push_back(attempt.gearbox().speed());
        driveUntil(attempt, {0, -1}, [&] { return attempt.gearbox().speed() <= 0; });
        driveFor(attempt, {0, -1}, 300ms);
        CHECK(attempt.gearbox().speed() == 0);
        driveFor(attempt, {0, -1}, 500ms);
        CHECK(attempt.gearbox().gear() == Gear::Reverse);
    }
    CHECK(speeds == std::vector{0.9, 0.9, 1.9, 1.9, 3.3, 3.3});
}

TEST_CASE(
    "however it is driven, the car never enters another or leaves the lot, and each hit is marked on a car")
{
    int hits = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        Random random(seed);
        Attempt attempt(standardLots()[seed % 3]);
        for (int move = 0; move < 30; ++move) {
            driveFor(attempt, {random.between(-1, 1), random.between(-1, 1)},
                     Seconds(random.between(0.1, 3)));
            REQUIRE(gapToKerb(attempt.car()).width > 0);
            REQUIRE(std::ranges::none_of(attempt.lot().cars, [&](const OrientedBox& car) {
                return gapBetween(attempt.car(), car).width == 0;
            }));
        }
        for (const Vec2 hit : attempt.hits())
            REQUIRE(std::ranges::any_of(attempt.lot().cars,
                                        [hit](const OrientedBox& car) { return car.contains(hit, 0.05); }));
        hits += static_cast<int>(attempt.hits().size());
    }
    CHECK(hits > 100);
}

TEST_CASE("the outcome is parked, hit a car, not in the bay, or both")
{
    const bool hit = GENERATE(false, true);
    const double offCentre = GENERATE(0.0, -0.4, 0.6, -0.9, 2.5);
    Attempt attempt(straightLot({{{{1, 6.5}, {0, 1}}}}));
    if (hit)
        driveFor(attempt, {0, -1}, 4s);
    const Outcome outcome = stopAt(attempt, 14 + offCentre);
    CHECK(outcome.hitCar == hit);
    CHECK(attempt.hits().size() == (hit ? 1U : 0U));
    CHECK(outcome.inBay == (std::abs(offCentre) < 0.7));
    CHECK(outcome.parked() == (outcome.inBay && !hit));
    CHECK((outcome.points() > 0) == outcome.inBay);
}

TEST_CASE("sooner, straighter and more central each score more")
{
    const auto park = [](Seconds delay, Vec2 heading, double x) {
        Lot lot = straightLot();
        lot.bay.middle.heading = vehicle::normalised(heading);
        Attempt attempt(lot);
        driveFor(attempt, {}, delay); // far from the bay, standing still ends nothing
        return stopAt(attempt, x);
    };
    const Outcome best = park(0s, {1, 0}, 14);
    CHECK(park(30s, {1, 0}, 14).timePoints < best.timePoints);
    CHECK(park(0s, {1, 0.1}, 14).straightPoints < best.straightPoints);
    CHECK(park(0s, {1, 0}, 14.4).centrePoints < best.centrePoints);
}

TEST_CASE("every built-in lot can be parked in")
{
    Attempt bays(standardLots()[0]);
    while (!bays.outcome()) {
        bays.steer(autopilot(bays));
        bays.step();
    }
    CHECK(bays.outcome()->parked());

    // Driving is the same backwards, so a way out of the bay is a way in.
    for (const std::size_t index : {1, 2}) {
        Lot lot = standardLots()[index];
        const Pose bay = std::exchange(lot.bay.middle, {{-50, 0}});
        lot.start = index == 1 ? Pose{bay.toWorld(-1), bay.heading} : Pose{bay.at, bay.heading * -1};
        Attempt leaving(lot);
        const auto aisleReached = [&] { return leaving.axle().at.y < (index == 1 ? 9.6 : 6.2); };
        driveFor(leaving, {index == 1 ? -1.0 : 0.0, 0}, 1s);
        driveUntil(leaving, {index == 1 ? -1.0 : 0.0, 0.2}, aisleReached);
        driveUntil(leaving, {index == 1 ? 1.0 : -1.0, 0.2}, [&] { return leaving.axle().heading.y > -0.02; });
        INFO(lot.name);
        CHECK(leaving.hits().empty());
        CHECK(!leaving.outcome());
    }
}
