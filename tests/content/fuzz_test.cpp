#include "common/text/text.h"
#include "tests/content/map_rig.h"
#include "tests/support/catch.h"
#include "tests/support/mutations.h"

#include <algorithm>

using namespace curio;

TEST_CASE("fuzz: any map loads, or says why not")
{
    test::MapRig rig;
    int loaded = 0;
    test::forMutationsOf(
        {"title: “Box”\nidle:\n  - a.mp4\n  - {play: b.mp4, to: 1:05}\ncodes:\n  007: &x\n    label: 'Mond' "
         "# é\n"
         "    play: a.mp4\n  B: {<<: *x, volume: 80%}\n  C: {game: breakout}\ntext:\n  idle_hint: |\n    "
         "Hi\n",
         "games: [{breakout: {lives: 3}}]\r\ncodes: {\"A\": \".\\\\a.mp4\", B: {command: reset}}\r\n"},
        {": ", ":",     "\n",    "\r", "\t", "  ", "- ",     "? ",     "[",  "]",    "{",
         "}",  ",",     "\"",    "'",  "“",  "”",  " #1",    "&x ",    "*x", "<<: ", "!",
         "|",  "---\n", "...\n", "%",  "\\", "~",  "\u00a0", "\ufeff", "../"},
        2000, [&](const std::string& map) {
            rig.load(map);
            INFO(printable(map));
            REQUIRE((rig.parsed || anyError(rig.problems)));
            for (const Problem& problem : rig.problems)
                REQUIRE((problem.place.line == 0 || problem.place.column > 0));
            for (const content::Media* media : mediaOf(rig.show))
                REQUIRE((is_regular_file(media->file) && media->from < media->to.value_or(Seconds::max())));
            REQUIRE(std::ranges::all_of(rig.show.items, isUtf8, &content::Item::code));
            loaded += rig.parsed ? 1 : 0;
        });
    CHECK(loaded > 200);
}
