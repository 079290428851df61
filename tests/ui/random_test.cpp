#include "tests/support/catch.h"
#include "ui/random.h"

TEST_CASE("a seed gives the same numbers on every machine")
{
    curio::ui::Random random(1);
    CHECK(random.seed() == 2469588189546311528U);
}
