#include "tests/app/kiosk/screen_inspector.h"
#include "tests/support/catch.h"

using namespace curio;
using test::KioskRig;

namespace {

constexpr const char* editMap = "codes: {A: a.mp4, EDIT: {command: edit-scores}, UNDO: {command: undo}}";

games::Board board()
{
    return {"breakout", "adaptive"};
}

store::ScoreBook twoScores(int restorable = 0)
{
    return {.today = "2030-01-02",
            .scores = {{board(), "MIA", 900, "2030-01-01"}, {board(), "BUM", 400, "2030-01-02"}},
            .restorable = restorable};
}

/// Shows the card while this line of a menu that has just opened is lit. The first line is 0.
void choose(KioskRig& rig, int line)
{
    rig.wait(line == 0 ? 0s : 2s + 3s * line);
    rig.showCard("EDIT");
}

} // namespace

TEST_CASE("one card removes a name or clears a board, and only once it is confirmed")
{
    test::ScreenInspector inspector(GENERATE(PixelSize{1280, 720}, PixelSize{720, 1280}), "edit-");
    const bool clearing = GENERATE(false, true);
    KioskRig rig(editMap, inspector.setup());
    rig.tell(twoScores());
    rig.showCard("EDIT");
    inspector.inspectAsItIs(rig, "boards");
    choose(rig, 0);
    inspector.inspectAsItIs(rig, "edits");
    choose(rig, clearing ? 1 : 2);
    CHECK(rig.says(clearing ? "Clear this board?" : "Remove BUM?"));
    inspector.inspectAsItIs(rig, "confirmation");
    CHECK(rig.all<store::RemoveScores>().empty());

    rig.showCard("EDIT");
    const auto removed = rig.all<store::RemoveScores>().at(0).which;
    CHECK((clearing ? std::get<games::Board>(removed) == board() : std::get<std::string>(removed) == "BUM"));
    CHECK(!rig.says("Removed"));
    rig.tell(store::ScoresEdited{clearing ? 2 : 1});
    CHECK(rig.says(clearing ? "Removed 2 scores" : "Removed 1 score"));
    inspector.inspectAsItIs(rig, "outcome");
    CHECK(rig.waitFor("idle", 60s));
}

TEST_CASE("walking away from any step of editing the scores changes nothing")
{
    KioskRig rig(editMap);
    rig.tell(twoScores());
    rig.showCard("EDIT");
    const int steps = GENERATE(0, 1, 2);
    for (int line = 0; line < steps; ++line)
        choose(rig, line);
    CHECK(rig.waitFor("idle", 60s));
    CHECK(rig.all<store::RemoveScores>().empty());
}

TEST_CASE("while scores are being edited, the undo card brings back scores and leaves the show alone")
{
    KioskRig rig(editMap);
    rig.tell(twoScores(3));
    rig.showCard("EDIT");
    rig.showCard("UNDO");
    CHECK(rig.says("Bring back 3 scores"));
    rig.showCard("UNDO");
    CHECK(rig.all<store::UndoRemoval>().size() == 1);
    CHECK(rig.all<kiosk::StaffRequest>().empty());
}
