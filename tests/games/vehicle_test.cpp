#include "games/vehicle/car_controls.h"
#include "games/vehicle/pose.h"
#include "tests/support/catch.h"

using namespace curio::games;
using namespace curio::games::vehicle;

TEST_CASE("rotation agrees with the standard sine and cosine")
{
    for (int degrees = -400; degrees <= 400; degrees += 7) {
        const double radians = degrees * radiansPerDegree;
        CHECK(distance(rotated({1, 0}, radians), {std::cos(radians), std::sin(radians)}) < 1e-7);
    }
}

TEST_CASE("the middle of the reach is a wide dead zone, and controls convert to a ball position and back")
{
    CHECK(CarControls::from({Steer{0.5, 0.37}}).pedal == 0);
    CHECK(CarControls::from({Steer{0.5, 0.63}}).pedal == 0);
    CHECK(CarControls::from({Steer{0, 0}}).pedal == 1);
    CHECK(CarControls::from({Steer{0, 0}}).wheel == -1);
    CHECK(CarControls::from({}).pedal == 0);
    CHECK(CarControls::from({CarControls{0.3, -0.6}.steer()}).wheel == Approx(0.3));
    CHECK(CarControls::from({CarControls{0.3, -0.6}.steer()}).pedal == Approx(-0.6));
}
