#include "app/editor/draft/consequences.h"
#include "app/editor/draft/tree.h"
#include "app/library/history/changes.h"
#include "common/text/encoding.h"
#include "common/text/text.h"
#include "content/map_tree.h"
#include "content/yaml/editor.h"
#include "tests/support/catch.h"

#include <random>

using namespace curio;
using namespace curio::editor;
using library::valuesIn;

namespace {

/// Each entry's lines, in the ways that people type them.
std::vector<std::string> typedEntries()
{
    const std::string all = R"(  007: bond.mp4   # not seven
~  '1.10': {label: 'Café', play: "a b.mp4", to: 1:30}
~  LAMP:   # the best one
    Label: Miner's lamp
    # ask Gwen
    play:
    - front.jpg
    - back.jpg
~  NO:
      about: |
        Two lines,
        kept.
      play: [x.mp4, {play: y.mp4, from: 5}]
~  "a: b":
    label: {cy: Lamp y glöwr, en: Which lamp?}
    play:
      - play: p.mp4
        volume: 80
      - q.mp4
~  LIST:
    - one.jpg
    - two.jpg
~  PLAY: {game: breakout}
)";
    const std::vector<std::string_view> entries = split(all, '~');
    return {entries.begin(), entries.end()};
}

void collectValues(Node& node, std::vector<Node*>& all)
{
    all.push_back(&node);
    for (Node& child : node.children)
        collectValues(child, all);
}

/// As the page's forms do.
void changeAtRandom(Node& entry, std::mt19937& random)
{
    constexpr std::array texts{"007",  "a: b # c", "yes", "é \"q\" \\", "two\nlines",
                               "1.10", "- x",      "{?}", " padded "};
    const std::string text = texts[random() % texts.size()];
    std::vector<Node*> values;
    collectValues(entry, values);
    Node& value = *values[random() % values.size()];
    const std::size_t count = value.children.size();
    const auto how = random() % 5;
    if (how == 0 && &value == &entry) {
        entry.formerKey = std::exchange(entry.key, text + "!");
    } else if (how == 1 && count > 1) {
        value.children.erase(value.children.begin() + static_cast<int>(random() % count));
    } else if (how == 2 && count > 1 && value.kind == Node::Kind::List) {
        std::swap(value.children.front(), value.children.back());
    } else if (how == 3 && count > 0) {
        value.children.push_back(content::textNode("credit", text));
    } else if (how == 4) {
        Node inner = value;
        inner.key = "play";
        value = content::parentNode(random() % 2 == 0 ? Node::Kind::Map : Node::Kind::List, value.key,
                                    {inner, content::textNode("label", text)});
    } else {
        value = content::textNode(value.key, text);
    }
}

} // namespace

TEST_CASE("property: an edit from the page changes only its own entry's lines, in any encoding")
{
    const auto [charset, marked, lineEnd] = GENERATE(table<std::string, bool, std::string>(
        {{"UTF-8", false, "\n"}, {"UTF-8", true, "\r\n"}, {"UTF-16LE", true, "\r\n"}}));
    for (unsigned seed = 0; seed < 400; ++seed) {
        std::mt19937 random(seed);
        std::vector<std::string> entries = typedEntries();
        std::ranges::shuffle(entries, random);
        const std::size_t chosen = random() % entries.size();
        std::string before = "# My show\ntitle: \"Grandad's box\"  # keep\n\ncodes:\n";
        std::string after;
        for (std::size_t index = 0; index < entries.size(); ++index)
            if (index != chosen)
                (index < chosen ? before : after) += entries[index] + "\n  # between\n";
        before = replaced(before, "\n", lineEnd);
        after = replaced(after.append("idle: [i.mp4]  # last\n"), "\n", lineEnd);
        const std::string bytes =
            DecodedText{before + replaced(entries[chosen], "\n", lineEnd).append(after), charset, marked}
                .encode();

        Node wanted = nodeOf(jsonOf(valuesIn(bytes)));
        changeAtRandom(content::childOf(wanted, "codes")->children[chosen], random);
        CAPTURE(seed, entries[chosen], jsonOf(content::entriesOf(wanted)[chosen]).dump());
        const DecodedText edited = decodeText(withValues(bytes, "map", wanted));
        REQUIRE(content::sameValues(valuesIn(edited.utf8), wanted));
        REQUIRE((edited.charset == charset && edited.marked == marked));
        REQUIRE((edited.utf8.starts_with(before) && edited.utf8.ends_with(after)));
    }
}

TEST_CASE("a renamed code keeps its place and its comments")
{
    Node wanted = valuesIn("codes:\n  A:  # mine\n    play: a.mp4\n  B: b.mp4\n");
    Node& entry = content::childOf(wanted, "codes")->children.front();
    entry.formerKey = std::exchange(entry.key, "007");
    CHECK(withValues("codes:\n  A:  # mine\n    play: a.mp4\n  B: b.mp4\n", "map", wanted) ==
          "codes:\n  \"007\":  # mine\n    play: a.mp4\n  B: b.mp4\n");
}

TEST_CASE("a merge keeps both sides' changes, and names those that clash")
{
    const Merged both =
        merged(valuesIn("title: Old\ncodes: {A: {label: Ant, to: 1}, B: b, C: c, D: d}"),
               valuesIn("title: Mine\ncodes: {A: {label: Ant, to: 2}, C: c, D: mine, E: e}"),
               valuesIn("title: Theirs\ncodes: {A: {label: Ant, to: 1, from: 0}, B: b, F: f}"));
    CHECK(content::sameValues(
        both.values, valuesIn("title: Mine\ncodes: {A: {label: Ant, to: 2, from: 0}, D: mine, E: e, F: f}")));
    CHECK(both.conflicts == std::vector<std::string>{"title", "D"});
}

TEST_CASE("texts keep their language when languages are put in another order, and go with one that goes")
{
    const auto afterChoosing = [](const Node& before, const char* languages) {
        Node map = before;
        content::setChild(map, valuesIn(languages).children.front());
        addConsequences(before, map);
        return map;
    };
    const Node reordered = afterChoosing(valuesIn(R"(
languages: [en, cy]
two_languages: yes
theme: {colours: {text: white}}
text: {ok: Done}
codes: {ONE: {label: {en: Lamp, cy: Llusern}, about: Brass, play: a.mp4}, CY: {language: cy}, EN: {language: en}}
hunts: {a: {find: [{code: ONE, clue: hiss.mp3}]}})"),
                                         "languages: [cy, en]");
    CHECK(content::sameValues(afterChoosing(reordered, "languages: [en]"), valuesIn(R"(
languages: [en]
theme: {colours: {text: white}}
text: {ok: {en: Done}}
codes: {ONE: {label: {en: Lamp}, about: {en: Brass}, play: a.mp4}, EN: {language: en}}
hunts: {a: {find: [{code: ONE, clue: hiss.mp3}]}})")));
    const Node welsh = afterChoosing(reordered, "languages: [cy]");
    CHECK(content::sameValues(content::entriesOf(welsh).front(),
                              valuesIn("{label: {cy: Llusern}, about: Brass, play: a.mp4}")));
}
