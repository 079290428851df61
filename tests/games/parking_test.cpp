#include "games/parking/valet.h"
#include "tests/support/catch.h"
#include "ui/random.h"

using namespace curio;
using namespace curio::games;
using namespace curio::games::parking;
using driving::Pedals;

namespace {

/// A bay in the middle, pointing right, with the car lined up to its left.
Lot straightLot(std::vector<Patch> cars = {})
{
    return {"test", {{5, 6.5}, {1, 0}}, {{{14, 6.5}, {1, 0}}, 5.4, 3}, std::move(cars)};
}

/// Until the verdict, or until `done`.
void driveUntil(Attempt& attempt, Pedals pedals, const std::function<bool()>& done)
{
    while (!attempt.verdict() && !done()) {
        attempt.steer(pedals);
        attempt.step();
    }
}

void driveFor(Attempt& attempt, Pedals pedals, Seconds duration)
{
    driveUntil(attempt, pedals, [&, end = attempt.time() + duration] { return attempt.time() >= end; });
}

Verdict stopAt(Attempt& attempt, double x)
{
    driveUntil(attempt, {0, 0.2}, [&] { return attempt.car().middle.at.x >= x - 0.135; });
    driveFor(attempt, {}, 10s);
    return attempt.verdict().value();
}

} // namespace

TEST_CASE("our own turns agree with the system's sine and cosine")
{
    for (int degrees = -400; degrees <= 400; degrees += 7) {
        const double radians = degrees * driving::radiansPerDegree;
        CHECK(distance(driving::turned({1, 0}, radians), {std::cos(radians), std::sin(radians)}) < 1e-7);
    }
}

TEST_CASE("the middle of the reach is a generous neutral, and advice means what it says")
{
    CHECK(Pedals::of({Steer{0.5, 0.37}}).pedal == 0);
    CHECK(Pedals::of({Steer{0.5, 0.63}}).pedal == 0);
    CHECK(Pedals::of({Steer{0, 0}}).pedal == 1);
    CHECK(Pedals::of({Steer{0, 0}}).wheel == -1);
    CHECK(Pedals::of({}).pedal == 0);
    CHECK(Pedals::of({Pedals{0.3, -0.6}.steer()}).wheel == Approx(0.3));
    CHECK(Pedals::of({Pedals{0.3, -0.6}.steer()}).pedal == Approx(-0.6));
}

TEST_CASE("at any lock and speed, forwards and back, the rear axle keeps to a true turning circle")
{
    Random random(3);
    for (int trial = 0; trial < 200; ++trial) {
        const Pedals pedals{trial < 2 ? 1 : random.between(0.1, 1) * (trial % 2 == 0 ? 1 : -1),
                            random.between(-1, 1)};
        Attempt attempt({"test", {{14, 6.5}, {1, 0}}, {{{-50, 0}}}});
        driveFor(attempt, {pedals.wheel, 0}, 1s);
        const double radius = wheelbase / std::tan(pedals.wheel * std::numbers::pi / 4);
        const Metres centre = attempt.axle().place(0, radius);
        const Metres start = attempt.axle().at;
        driveFor(attempt, pedals, 3s);
        REQUIRE(distance(attempt.axle().at, start) > 1);
        REQUIRE(distance(attempt.axle().place(0, radius), centre) < 1e-4);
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
        CHECK(attempt.gearbox().gear() == driving::Gear::Reverse);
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
            REQUIRE(std::ranges::none_of(attempt.lot().cars, [&](const Patch& car) {
                return gapBetween(attempt.car(), car).width == 0;
            }));
        }
        for (const Metres hit : attempt.hits())
            REQUIRE(std::ranges::any_of(attempt.lot().cars,
                                        [hit](const Patch& car) { return car.holds(hit, 0.05); }));
        hits += static_cast<int>(attempt.hits().size());
    }
    CHECK(hits > 100);
}

TEST_CASE("the verdict is parked, hit a car, not in the bay, or both")
{
    const bool hit = GENERATE(false, true);
    const double offCentre = GENERATE(0.0, -0.4, 0.6, -0.9, 2.5);
    Attempt attempt(straightLot({{{{1, 6.5}, {0, 1}}}}));
    if (hit)
        driveFor(attempt, {0, -1}, 4s);
    const Verdict verdict = stopAt(attempt, 14 + offCentre);
    CHECK(verdict.hitCar == hit);
    CHECK(attempt.hits().size() == (hit ? 1U : 0U));
    CHECK(verdict.inBay == (std::abs(offCentre) < 0.7));
    CHECK(verdict.parked() == (verdict.inBay && !hit));
    CHECK((verdict.points() > 0) == verdict.inBay);
}

TEST_CASE("sooner, straighter and more central each score more")
{
    const auto park = [](Seconds dawdling, Metres heading, double x) {
        Lot lot = straightLot();
        lot.bay.middle.heading = driving::unit(heading);
        Attempt attempt(lot);
        driveFor(attempt, {}, dawdling); // far from the bay, standing still ends nothing
        return stopAt(attempt, x);
    };
    const Verdict best = park(0s, {1, 0}, 14);
    CHECK(park(30s, {1, 0}, 14).timePoints < best.timePoints);
    CHECK(park(0s, {1, 0.1}, 14).straightPoints < best.straightPoints);
    CHECK(park(0s, {1, 0}, 14.4).centrePoints < best.centrePoints);
}

TEST_CASE("every lot of our own can be parked in")
{
    Attempt bays(standardLots()[0]);
    while (!bays.verdict()) {
        bays.steer(advisePedals(bays));
        bays.step();
    }
    CHECK(bays.verdict()->parked());

    // Driving is the same backwards, so a way out of the bay is a way in.
    for (const std::size_t index : {1, 2}) {
        Lot lot = standardLots()[index];
        const Pose bay = std::exchange(lot.bay.middle, {{-50, 0}});
        lot.start = index == 1 ? Pose{bay.place(-1), bay.heading} : Pose{bay.at, bay.heading * -1};
        Attempt leaving(lot);
        const auto aisleReached = [&] { return leaving.axle().at.y < (index == 1 ? 9.6 : 6.2); };
        driveFor(leaving, {index == 1 ? -1.0 : 0.0, 0}, 1s);
        driveUntil(leaving, {index == 1 ? -1.0 : 0.0, 0.2}, aisleReached);
        driveUntil(leaving, {index == 1 ? 1.0 : -1.0, 0.2}, [&] { return leaving.axle().heading.y > -0.02; });
        INFO(lot.name);
        CHECK(leaving.hits().empty());
        CHECK(!leaving.verdict());
    }
}
