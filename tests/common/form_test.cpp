#include "common/form/form.h"
#include "common/form/suggestion.h"
#include "common/text/text.h"
#include "tests/support/catch.h"
#include "tests/support/mutations.h"

using namespace curio;

namespace {

Node typed(std::string text)
{
    return {.kind = Node::Kind::Text, .place = {1, 1}, .text = std::move(text), .key = "key"};
}

} // namespace

TEST_CASE("a time is seconds, m:ss or h:mm:ss")
{
    Problems problems;
    Form form("file", problems);
    CHECK(form.time(typed("65.5")) == 65.5s);
    CHECK(form.time(typed("90:05")) == 5405s);
    CHECK(form.time(typed("01:02:03.25")) == 3723.25s);
    CHECK(problems.empty());
    for (const char* wrong : {"1:60", "-1", "1.5:00", "1,5", "1:", "1:2:3:4", "nan", "1e9", "soon"})
        CHECK_FALSE(form.time(typed(wrong)));
    CHECK(problems.size() == 9);
}

TEST_CASE("only a near miss is suggested")
{
    CHECK(nearestWord("Lable", {"play", "label"}) == "label");
    CHECK_FALSE(nearestWord("colour", {"play", "label"}));
}

TEST_CASE("fuzz: a time, a percentage or a colour is in range, or is refused with one problem")
{
    test::forMutationsOf(
        {"1:02:03.5", "65", "80%", "#ff00aa", "pink"},
        {":", ".", "-", "+", "e", "9999999999", "%", "#", " ", "inf", "0x"}, 5000,
        [](const std::string& text) {
            INFO(printable(text));
            Problems problems;
            Form form("file", problems);
            const auto time = form.time(typed(text));
            const auto share = form.percent(typed(text), 200);
            const auto colour = form.colour(typed(text));
            REQUIRE((!time || (*time >= 0s && *time <= 100h)));
            REQUIRE((!share || (*share >= 0 && *share <= 2)));
            REQUIRE((!colour || colour->alpha == 255));
            REQUIRE(form.errorCount() + time.has_value() + share.has_value() + colour.has_value() == 3);
        });
}
