#include "app/authoring/generate/make_map.h"
#include "app/authoring/generate/naming.h"
#include "common/files/file_bytes.h"
#include "common/text/encoding.h"
#include "common/text/text.h"
#include "tests/content/map_rig.h"
#include "tests/support/catch.h"
#include "tests/support/mutations.h"

#include <regex>

using namespace curio;
using namespace curio::authoring;
using test::MapRig;

namespace {

/// The map after `curio new` has seen it.
std::string afterAdding(const MapRig& rig, std::string_view map)
{
    rig.folder.write("content.yaml", map);
    const MadeMap made = makeMap(rig.folder.path());
    CHECK_FALSE(anyError(made.problems));
    return made.after;
}

bool onlyInserted(std::string_view before, std::string_view after)
{
    for (const char byte : after)
        if (before.starts_with(byte))
            before.remove_prefix(1);
    return before.empty();
}

std::map<content::Command, std::string> staffCodesOf(const content::Show& show)
{
    std::map<content::Command, std::string> codes;
    for (const content::Item& item : show.items)
        if (const auto* command = std::get_if<content::Command>(&item.action);
            command && isForStaff(*command))
            codes.emplace(*command, item.code);
    return codes;
}

} // namespace

TEST_CASE("the recipe for a code never changes, or printed cards would stop working")
{
    CHECK(codeFor("moon rock.mp4") == "MOON-K523D");
    CHECK(codeFor("books/日本.mov") == "ITEM-T9TAV");
    CHECK(codeFor("Caf\u00e9.MP4") == codeFor("cafe\u0301.mp4"));
    CHECK(codeFor("moon.mp4") != codeFor("moon.jpg"));
}

TEST_CASE("a file's name makes a readable label")
{
    CHECK(labelFor("03_moon_rock") == "Moon rock");
    CHECK(labelFor("1 - the-start") == "The start");
    CHECK(labelFor("e\u0301te\u0301-1914-18") == "Été 1914-18");
    CHECK(labelFor("3 bears") == "3 bears");
    CHECK(labelFor("1969 landing") == "1969 landing");
    CHECK(labelFor("___") == "___");
}

TEST_CASE("a new map gives every file its role, and loads without a problem")
{
    MapRig rig;
    const std::vector<std::string> items{"clip 2.mp4", "clip 10.mp4", "null.mp3", "x: \"y\" #1 [z].MOV",
                                         "sub/a.mp4",  "“q”.png",     "-\t'.wav"};
    for (const std::string& name : items)
        rig.folder.write(name, "");
    for (const char* name : {"Intro.mp4", "idle.mp4", "idle-2.jpg", "unknown.png", "._a.mp4", ".DS_Store",
                             "Thumbs.db", "notes.txt", "a.srt", "__MACOSX/c.mp4", ".Trashes/d.mp4"})
        rig.folder.write(name, "");
    const MadeMap made = makeMap(rig.folder.path());
    CHECK(made.isNew);
    const std::string& map = made.after;
    REQUIRE(rig.load(map));
    CHECK(rig.show.intro->name == "Intro.mp4");
    CHECK(rig.show.idle.size() == 2);
    CHECK(rig.show.unknown->name == "unknown.png");
    CHECK(mediaOf(rig.show).size() == 4 + 2 + items.size());
    for (const std::string& name : items)
        CHECK(rig.plays().find(codeFor(name) + "=" + name) != std::string::npos);
    CHECK(rig.plays().find("clip 2") < rig.plays().find("clip 10"));
    CHECK(staffCodesOf(rig.show).size() == content::staffCommands().size());
    CHECK(afterAdding(rig, map) == map);

    SECTION("so does each example in its comments")
    {
        CHECK(rig.load(std::regex_replace(map, std::regex("  # ([A-Z]+: \\{)"), "  $1")));
    }
    SECTION("staff codes differ from show to show")
    {
        MapRig other;
        REQUIRE(other.load(makeMap(other.folder.path()).after));
        for (const auto& [command, code] : staffCodesOf(rig.show))
            CHECK(staffCodesOf(other.show).at(command) != code);
    }
}

TEST_CASE("a file is added in the map's own encoding, line ends and indents")
{
    const std::string charset = GENERATE("UTF-8", "UTF-16LE", "UTF-16BE");
    const bool marked = GENERATE(false, true);
    const std::string lineEnd = GENERATE("\n", "\r\n", "\r");
    const auto saved = [&](const std::string& text) {
        return DecodedText{std::regex_replace(text, std::regex("\n"), lineEnd), charset, marked}.encode();
    };
    const std::string top = "# Für Oma\nCodes:  # mine\n    007: A.MP4   \n    # the end\n";
    const std::string bottom = "\n# Its name\ntitle: Box";
    CHECK(afterAdding(MapRig(), saved(top + bottom)) ==
          saved(top + "    " + codeFor("b.mp4") + ":\n        label: B\n        play: b.mp4\n" + bottom));
}

TEST_CASE("files are added to a map of any style")
{
    const std::string map =
        GENERATE("# only a comment", "title: Box", "codes:\nidle:\n", "codes: {}\nidle: []",
                 "  title: Box\n  codes:\n   A: a.mp4", "idle: a.mp4 # calm\ncodes: {Ä: a.mp4} # few }",
                 "idle: [a.mp4,\n  a.mp4, # twice\n]\n", "idle:\n- a.mp4\ntitle: x\n",
                 "idle: {play: a.mp4, to: 5}\n", "---\ncodes:\n  A: &a {play: a.mp4}\n  C: {<<: *a}\n...\n",
                 "codes:\n  A:\n    play: a.mp4\n    label: |\n      Two\n      lines\n",
                 "{\n \"codes\": {\n  \"A\": \"a.mp4\"\n }\n}\n");
    MapRig rig;
    for (const char* name : {"intro.mp4", "idle 2.mp4"})
        rig.folder.write(name, "");
    const std::string after = afterAdding(rig, map);
    INFO(after);
    CHECK(onlyInserted(map, after));
    REQUIRE(rig.load(after));
    CHECK(rig.show.intro->name == "intro.mp4");
    CHECK(rig.show.idle.back().name == "idle 2.mp4");
    CHECK(rig.plays().ends_with("=b.mp4 "));
}

TEST_CASE("what the owner left out or got wrong is not added again")
{
    const std::string map = "codes:\n  A: {paly: a.mp4}\n  # B: b.mp4\n";
    CHECK(afterAdding(MapRig(), map) == map);
}

TEST_CASE("a code that the owner has taken is not given twice")
{
    MapRig rig;
    CHECK(rig.load(afterAdding(rig, "codes:\n  " + codeFor("b.mp4") + ": a.mp4\n")));
    CHECK(rig.show.items.size() == 2);
}

TEST_CASE("fuzz: whatever a map holds, adding to it loses no byte and no entry")
{
    MapRig rig;
    rig.folder.write("idle.mp4", "");
    int grown = 0;
    test::forMutationsOf({"idle: a.mp4\ncodes:\n  A: a.mp4 # é\n  C: {play: a.mp4}\ntitle: x\n",
                          "idle: [a.mp4]\ncodes: {A: a.mp4}"},
                         {"\n", "\r", "  ", "- ", "]", "}", ",", "#", "\"", "|", "&x ", "*x", "---\n", "é"},
                         150, [&](const std::string& map) {
                             INFO(printable(map));
                             rig.load(map);
                             const std::string played = rig.plays();
                             std::string after = map;
                             try {
                                 after = makeMap(rig.folder.path()).after;
                             } catch (const std::runtime_error& refusal) {
                                 REQUIRE(std::string_view(refusal.what()).starts_with("content.yaml"));
                             }
                             rig.load(after);
                             REQUIRE((trimmed(map).empty() || onlyInserted(map, after)));
                             REQUIRE(rig.plays().find(played) != std::string::npos);
                             grown += after.size() > map.size() ? 1 : 0;
                         });
    CHECK(grown > 15);
}
