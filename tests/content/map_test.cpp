#include "content/files/converted.h"
#include "tests/content/map_rig.h"
#include "tests/support/catch.h"

using namespace curio;
using test::MapRig;

TEST_CASE("every key of the map is read")
{
    MapRig rig;
    rig.folder.write("a.srt", "");
    rig.folder.write("other.vtt", "");
    REQUIRE(rig.load(R"(version: 1
title: Grandad's box
intro: a.mp4
idle: [a.mp4, {play: b.mp4, volume: 50%}]
unknown: b.mp4
while_playing: queue
games: {breakout: {lives: 5}}
rude_initials: ABC, DEF
text: {idle_hint: Zeig mir etwas!}
codes:
  SHORT: a.mp4
  LONG: {label: Moon rock, play: b.mp4, from: 1:05, to: 1:02:03.5, volume: 80, captions: other.vtt, seconds: 8}
  PLAY: {game: breakout}
  UP: {command: volume-up}
)"));
    const content::Show& show = rig.show;
    CHECK(show.title == "Grandad's box");
    CHECK(show.intro->name == "a.mp4");
    CHECK(show.idle.at(1).volume == 0.5);
    CHECK(show.unknown->name == "b.mp4");
    CHECK(show.whilePlaying == content::WhilePlaying::Queue);
    CHECK(show.gameOptions.at("breakout").children.at(0).text == "5");
    CHECK(show.rudeInitials == std::vector<std::string>{"ABC", "DEF"});
    CHECK(show.text.at("idle_hint") == "Zeig mir etwas!");
    CHECK(rig.clip(0).captions.at(0).filename() == "a.srt");
    CHECK(show.items.at(1).label == "Moon rock");
    CHECK(rig.clip(1).from == 65s);
    CHECK(rig.clip(1).to == 3723.5s);
    CHECK(rig.clip(1).stillTime == 8s);
    CHECK(rig.clip(1).captions.at(0).filename() == "other.vtt");
    CHECK(std::get<content::GameCard>(show.items.at(2).action).game == "breakout");
    CHECK(std::get<content::Command>(show.items.at(3).action) == content::Command::VolumeUp);
}

TEST_CASE("every key is optional")
{
    MapRig rig;
    CHECK(rig.load(GENERATE("", "# nothing yet\n", "---\n", "codes:\ntext:\n")));
    CHECK(rig.show.ballGames == std::vector<std::string>{"breakout"});
    CHECK(rig.load("games: []"));
    CHECK(rig.show.ballGames.empty());
}

TEST_CASE("all mistakes are told at once, and the good entries are kept")
{
    MapRig rig;
    rig.folder.write("fossils.mp4", "");
    rig.load(R"(titel: Box
codes:
  A: a.mp4
  Käfer: fosils.mp4
  A: b.mp4
  C:
  D: {play: a.mp4, from: 5, to: 2}
  E: {play: a.mp4, game: breakout}
  F: {comand: reset}
  G: b.mp4
)");
    CHECK(rig.plays() == "A=a.mp4 G=b.mp4 ");
    const auto expected = {R"(:1:1: there is no key "titel" here; did you mean "title"?)",
                           R"(:4:10: there is no file "fosils.mp4"; did you mean "fossils.mp4"?)",
                           R"(:5:3: the code "A" on line 5 is already used on line 3)",
                           R"(:6:3: "C" is blank)",
                           R"(:7:33: "D" ends before it starts)",
                           R"(:8:3: the code "E" must do one thing)",
                           R"(:9:7: there is no key "comand" here; did you mean "command"?)"};
    INFO(rig.told());
    CHECK(rig.problems.size() == expected.size());
    for (const char* problem : expected)
        CHECK(rig.told().find(problem) != std::string::npos);
}

TEST_CASE("a converted copy is played until its original is replaced")
{
    MapRig rig;
    const auto copy = content::ConvertedCopies(rig.folder.path()).placeFor("a.mp4") += ".mp4";
    rig.folder.write(copy.string(), "better");
    rig.folder.write("a.srt", "");
    REQUIRE(rig.load("codes: {A: a.mp4, B: b.mp4}"));
    CHECK(rig.clip(0).file == rig.folder.path() / copy);
    CHECK(rig.clip(0).name == "a.mp4");
    CHECK(rig.clip(0).captions.at(0).filename() == "a.srt");
    CHECK(rig.clip(1).file == rig.folder.path() / "b.mp4");

    rig.folder.write("a.mp4", "z");
    REQUIRE(rig.load("codes: {A: a.mp4}"));
    CHECK(rig.clip(0).file == rig.folder.path() / "a.mp4");
}

TEST_CASE("a map is found under the names that Notepad gives it")
{
    const test::ScratchFolder folder;
    const std::string name = GENERATE("Content.YAML", "content.yml", "content.yaml.txt");
    const auto map = folder.write(name, "");
    CHECK(content::mapFileOf(folder.path()) == map);
}

TEST_CASE("captions are found as people name them, but never another clip's")
{
    const auto [names, wanted] = GENERATE(
        table<std::vector<std::string>, std::string>({{{"A.SRT"}, "A.SRT"},
                                                      {{"a.srt.txt"}, "a.srt.txt"},
                                                      {{"a.en.vtt", "a.srt"}, "a.srt"},
                                                      {{"a.de.srt", "a.en-GB.sdh.srt"}, "a.en-GB.sdh.srt"},
                                                      {{"a.fr.srt", "a.de.srt"}, "a.de.srt"},
                                                      {{"a.long.srt", "a.long.mp4"}, ""},
                                                      {{"a.2.srt", "ab.srt"}, ""}}));
    MapRig rig;
    for (const std::string& name : names)
        rig.folder.write(name, "");
    REQUIRE(rig.load("codes: {A: a.mp4}"));
    CHECK((rig.clip(0).captions.empty() ? "" : rig.clip(0).captions.at(0).filename()) == wanted);
}

TEST_CASE("clips are levelled unless they have a volume, or the map says otherwise")
{
    const auto [key, plain, withVolume] = GENERATE(table<std::string, bool, bool>(
        {{"", true, false}, {"level_sound: no\n", false, false}, {"level_sound: yes\n", true, true}}));
    MapRig rig;
    REQUIRE(rig.load(key + "codes: {A: a.mp4, B: {play: b.mp4, volume: 100}}"));
    CHECK(rig.clip(0).levelled == plain);
    CHECK(rig.clip(1).levelled == withVolume);
}

TEST_CASE("a map in a Windows code page is read")
{
    MapRig rig;
    REQUIRE(rig.load("title: Le caf\xe9 de l'\xe9"
                     "cole\ncodes: {A: a.mp4}\n"));
    CHECK(rig.show.title == "Le café de l'école");
}
