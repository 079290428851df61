#include "common/image/colour.h"
#include "common/text/text.h"
#include "tests/support/catch.h"

using namespace curio;

TEST_CASE("a colour is a name or #rrggbb, in any case")
{
    CHECK(parseColour("#FF8000") == Colour{255, 128, 0});
    CHECK(parseColour(" Pink ") == parseColour("pink"));
    CHECK(parseColour("pink").has_value());
    for (const char* wrong : {"", "#ff80", "#ff800g", "ff8000", "#-f8000", "beige"})
        CHECK_FALSE(parseColour(wrong));
}

TEST_CASE("a number is the whole text, and finite")
{
    CHECK(parseNumber("1.5") == 1.5);
    for (const char* wrong : {"", "1.5s", "nan", "inf", "1e999", "1,5"})
        CHECK_FALSE(parseNumber(wrong));
}

TEST_CASE("people's text cannot steer a terminal")
{
    CHECK(printable("a\x1b[2J\nb\xc2\x9b") == "a\\x1b[2J\\nb\\x9b");
    CHECK(printable("Zürich © 日本") == "Zürich © 日本");
}

TEST_CASE("splitting keeps empty pieces")
{
    CHECK(split("a,,b,", ',') == std::vector<std::string_view>{"a", "", "b", ""});
}
