#include "games/random.h"
#include "tests/support/catch.h"

TEST_CASE("the dice roll the same on every machine")
{
    curio::games::Random random(1);
    CHECK(random.seed() == 2469588189546311528U);
}
