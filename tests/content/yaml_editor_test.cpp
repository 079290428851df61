#include "content/map_tree.h"
#include "content/model/staff_codes.h"
#include "content/yaml/editor.h"
#include "tests/support/catch.h"

#include <random>

using namespace curio;
using namespace curio::content;

namespace {

std::string edited(std::string_view text, const std::function<void(Node&)>& change)
{
    YamlEditor editor(text, "map");
    Node wanted = editor.root();
    change(wanted);
    CHECK(editor.edit(wanted));
    return editor.text();
}

Node& entry(Node& map, std::size_t index)
{
    return childOf(map, "codes")->children.at(index);
}

void collectNodes(Node& node, std::vector<Node*>& all)
{
    all.push_back(&node);
    for (Node& child : node.children)
        collectNodes(child, all);
}

} // namespace

TEST_CASE("a value is replaced where it stands, however it is quoted")
{
    const std::string old =
        GENERATE("a.mp4", "\"a \\\" b.mp4\"", "'it''s.mp4'", "“é.mp4”", "two\n      lines");
    const auto rename = [](Node& map) { childOf(entry(map, 0), "play")->text = "b, c.mp4"; };
    CHECK(edited("codes:\n  A:\n    play: " + old + "\n    to: 5 # short\n", rename) ==
          "codes:\n  A:\n    play: \"b, c.mp4\"\n    to: 5 # short\n");
}

TEST_CASE("an entry is removed with its lines, and its neighbours' comments stay")
{
    const auto removeSecond = [](Node& map) {
        auto& entries = childOf(map, "codes")->children;
        entries.erase(entries.begin() + 1);
    };
    CHECK(edited("codes:\n  A: a # one\n  B:\n    play: b\n  # three\n  C: c\n", removeSecond) ==
          "codes:\n  A: a # one\n  # three\n  C: c\n");
    CHECK(edited("codes: {A: a, B: {play: b}, C: c}", removeSecond) == "codes: {A: a, C: c}");
}

TEST_CASE("a map that cannot be edited in place is left alone, or written afresh if that is asked for")
{
    const std::string text = "codes:\n  A: &same a.mp4 # mine\n  B: *same\n";
    YamlEditor editor(text, "map");
    Node wanted = editor.root();
    entry(wanted, 1).text = "b.mp4";
    CHECK_FALSE(editor.edit(wanted));
    CHECK(editor.text() == text);
    CHECK_FALSE(editor.editOrRewrite(wanted));
    CHECK(sameValues(editor.root(), wanted));
}

TEST_CASE("property: random changes to a map of any usual style keep its comments")
{
    const std::string text =
        GENERATE("# mine\ntitle: Box\nidle:\n- a.mp4\n- b.mp4\ncodes:\n    A: a.mp4\n\n    B:\n        play: "
                 "\"b.mp4\"\n        to: 5\n",
                 "# mine\r\nidle:\r\n  - a.mp4\r\ncodes:\r\n  É: {label: 'x', play: a.mp4}\r\n  B: b.mp4",
                 "# mine\n{idle: [a.mp4, b.mp4], codes: {A: a.mp4,\n  B: {play: b.mp4}, }}\n");
    for (unsigned seed = 0; seed < 200; ++seed) {
        std::mt19937 random(seed);
        YamlEditor editor(text, "map");
        for (int step = 0; step < 4; ++step) {
            Node wanted = editor.root();
            std::vector<Node*> nodes;
            collectNodes(wanted, nodes);
            Node& node = *nodes[random() % nodes.size()];
            const std::string fresh = "new: #" + std::to_string(step);
            if (node.kind == Node::Kind::Text)
                node.text = fresh;
            else if (node.children.size() > 1 && random() % 2 == 0)
                node.children.erase(node.children.begin() +
                                    static_cast<int>(random() % node.children.size()));
            else
                node.children.push_back(textNode(fresh, "é.mp4"));
            INFO("seed " << seed << ", step " << step << ":\n" << editor.text());
            REQUIRE(editor.edit(wanted));
            REQUIRE(editor.text().starts_with("# mine"));
        }
    }
}

TEST_CASE("a staff code is secret only if nobody could guess it")
{
    for (const char* code : {"STATUS", "STAFF-1", "staff-export-2024", "SHUTDOWN-CARD-123456789",
                             "STAFF-00000000000000", "curio-staff-calibrate", "letmein"})
        CHECK(isGuessable(code));
    for (const char* code : {"STAFF-EY4M401CZVKA73", "k3x9-22mq-ppw7-zz", "heron walks by purple moonlight"})
        CHECK_FALSE(isGuessable(code));
    CHECK(newStaffCode() != newStaffCode());
}
