// Maps and settings as people type them and as their editors save them.
#include "common/text/encoding.h"
#include "content/model/settings.h"
#include "tests/content/map_rig.h"
#include "tests/support/catch.h"

#include <fmt/core.h>

#include <regex>

using namespace curio;
using test::MapRig;

namespace {

struct Told {
    const char* map;
    const char* place;
    const char* words;
};

void checkTold(MapRig& rig, const Told& expected)
{
    rig.load(expected.map);
    INFO(expected.map << "\n" << rig.told());
    REQUIRE(rig.problems.size() == 1);
    CHECK(rig.told().starts_with(fmt::format("content.yaml{}:", expected.place)));
    CHECK(rig.told().find(expected.words) != std::string::npos);
}

std::string repeated(std::string_view text, int times)
{
    std::string all;
    for (int i = 0; i < times; ++i)
        all += text;
    return all;
}

} // namespace

TEST_CASE("encoding, byte-order mark and line ends make no difference")
{
    const std::string charset = GENERATE("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE");
    const bool marked = GENERATE(false, true);
    const std::string lineEnd = GENERATE("\n", "\r\n", "\r");
    const auto saved = [&](const char* text) {
        return DecodedText{std::regex_replace(text, std::regex("\n"), lineEnd), charset, marked}.encode();
    };
    MapRig rig;
    rig.load(saved("# Über\ncodes:\n  月🌙: a.mp4\n\n  Bär: c.mp4\n"));
    CHECK(rig.plays() == "月🌙=a.mp4 ");
    CHECK(rig.told().starts_with("content.yaml:5:8: "));

    rig.load(saved("codes:\n\tA: a.mp4\n"));
    CHECK(rig.told().starts_with("content.yaml:2:1: this line is indented with a tab"));

    Problems problems;
    const auto file =
        rig.folder.write("settings.yaml", saved("Camera: “Caméra”\nball: “#00ff00”\nMax Volume: 50 %\n"));
    const content::Settings settings = content::loadSettings(file, problems);
    CHECK(problems.empty());
    CHECK(settings.camera == "Caméra");
    CHECK(settings.ball == rgb(0x00ff00));
    CHECK(settings.maxVolume == 0.5);
}

TEST_CASE("codes stay exactly as written")
{
    const std::string code = GENERATE("007", "1.10", "NO", "no", "0x1F", "1e3", "12:30", "2026-01-01",
                                      "Label", "https://museum.example/a?b=1&c=%20#d", "two words", "l’été");
    MapRig rig;
    CHECK(rig.load("codes:\n  " + code + ": a.mp4\n  \"null\": b.mp4\n"));
    CHECK(rig.plays() == code + "=a.mp4 null=b.mp4 ");
}

TEST_CASE("these ways of typing a map all mean the same")
{
    const char* map =
        GENERATE("CODES:\n  A: {Play: a.mp4}\n  B: {PLAY: b.mp4}\nWhile Playing: Queue",
                 "codes:\n  A: &first {play: a.mp4, volume: 50}\n  B: {<<: *first, play: b.mp4}",
                 "intro: &clip a.mp4\ncodes: {A: *clip, B: b.mp4}", "codes:\n  “A”: “a.mp4”\n  B: ‘b.mp4’",
                 "codes:\n  A:\ta.mp4\t\n\t\n\t# a note\n  B:   b.mp4   # another",
                 "---\ncodes:\n        A: .\\a.mp4\n        B: ./B.MP4\n...\n",
                 R"({"codes": {"A": "a.mp4", "B": "b.mp4"}})");
    MapRig rig;
    rig.load(map);
    INFO(map);
    CHECK(rig.told().empty());
    CHECK(rig.plays() == "A=a.mp4 B=b.mp4 ");
}

TEST_CASE("a file is found however its name is spelt")
{
    using Names = std::pair<std::string, std::string>;
    const auto [typed, real] =
        GENERATE(Names{"books\\Moon.mp4", "Books/moon.MP4"}, Names{"caf\u00e9.mp4", "cafe\u0301.mp4"},
                 Names{"CAFE\u0301.mp4", "caf\u00e9.mp4"}, Names{"100% no#1.mp4", "100% no#1.mp4"},
                 Names{"\"room #1.mp4\"", "room #1.mp4"}, Names{"a%20b.mp4", "a%20b.mp4"},
                 Names{"“Hello” Gran’s.mp4", "“Hello” Gran’s.mp4"});
    MapRig rig;
    rig.folder.write(real, "");
    CHECK(rig.load("codes:\n  A: " + typed + "\n"));
    CHECK(rig.plays() == "A=" + real + " ");
}

TEST_CASE("a slip is explained on its own line")
{
    MapRig rig;
    rig.folder.write("room #1.mp4", "");
    for (const Told& slip : std::initializer_list<Told>{
             {"codes:\n  A: a.mp4\n\tB: b.mp4\n", ":3:1", "tab"},
             {"codes:\n  A:a.mp4\n\n  B: b.mp4\n", ":2:4", "space is missing after the colon"},
             {"title:Box\ncodes:\n  A: a.mp4\n", ":1:6", "space is missing after the colon"},
             {"codes:\n  A: a.mp4\n  B:b.mp4\n", ":3:3", "space after the colon"},
             {"codes:\n  A: {play:a.mp4}\n", ":2:7", "space after the colon"},
             {"title: \"Box\ncodes:\n  A: a.mp4\n", ":1:8", "never closed"},
             {"title: \"Box”\nintro: a.mp4\nidle: a.mp4\nunknown: \"a.mp4\"\n", ":1:8", "never closed"},
             {"codes:\n  A: room #1.mp4\n", ":2:6", "in quotes: \"room #1.mp4\""},
             {"codes:\n  A:\n    label: Room #3\n    play: a.mp4\n", ":3:12: warning",
              "in quotes: \"Room #3\""},
             {"codes:\n  A: a.mp4\n  Room #3: b.mp4\n", ":3:8", "\"quotes\""},
             {"codes:\n  null: a.mp4\n", ":2:3", "\"quotes\""},
             {"codes:\n  A:\n    label: Apollo: the story\n", ":3:18", "\"quotes\""},
             {"codes:\n  A:\n    label: “Apollo: the story”\n", ":3:12", "straight"},
             {"codes:\n  A:\n    label: \"Moon\" rock\n    play: a.mp4\n", ":3:12",
              "after its closing quote"},
             {"codes:\n  A:\n    play: a.mp4\n  from: 0:05\n", ":4:3", "indent it further"},
             {"games: [breakout, #ffc24b, drive]\ntitle: Box\n", ":1:19", "\"quotes\""},
             {"games: [breakout]\ngames:\n  drive: {}\n", ":2:1", "move what you need"},
             {"codes:\n  A: %a.mp4\n", ":2:6", "\"quotes\""},
             {"codes:\n  A: \"clips\\moon.mp4\"\n", ":2", "backslash"},
             {"codes:\n  A: \"clips\\new.mp4\"\n", ":2:6", "backslash"},
             {"codes:\n  A: C:\\Users\\me\\a.mp4\n", ":2:6", "give only its name"},
             {"codes:\n  A: https://museum.example/a.mp4\n", ":2:6", "nothing from the web"},
             {"codes:\n\u00a0\u00a0A: a.mp4\n", ":2:1", "no-break"},
             {"codes:\nA: a.mp4\n", ":2:1", "indent it"},
             {"idle:\n  -a.mp4\n", ":2:3", "space after each dash"},
             {"{\\rtf1\\ansi title: Box}", "", "not plain text"},
             {",", ":1:1", "\"quotes\""}})
        checkTold(rig, slip);
}

TEST_CASE("a map past a limit is refused whole")
{
    std::string aliases = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
    for (int i = 1; i < 30; ++i)
        aliases += fmt::format("a{0}: &a{0} [{1}]\n", i, repeated(fmt::format("*a{}, ", i - 1), 10));
    using Case = std::pair<std::string, const char*>;
    MapRig rig;
    for (const auto& [map, words] :
         {Case{repeated("# padding\n", 200'001), "over 2 MB"},
          Case{"title: " + repeated("[", 33) + repeated("]", 33), "over 32 deep"},
          Case{repeated("- ", 100'000), "over 32 deep"}, Case{aliases, "over 200,000 values"},
          Case{"a: &a " + repeated("x", 1'000'000) + "\nb: [" + repeated("*a, ", 20) + "]", "16 MB"},
          Case{"codes: &a {A: *a}", "inside its own anchor"}}) {
        rig.load(map);
        CHECK_FALSE(rig.parsed);
        CHECK(rig.told().find(words) != std::string::npos);
    }
}
