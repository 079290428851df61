#include "activities/hunt/hunt.h"
#include "activities/quiz/quiz.h"
#include "tests/support/catch.h"
#include "ui/random.h"

using namespace curio;
using namespace curio::activities;

namespace {

using Phases = std::vector<std::string_view>;

/// Runs an activity, and keeps all that it asks for.
class Table {
public:
    explicit Table(std::unique_ptr<Activity> activity) : activity_(std::move(activity))
    {
        note(activity_->begin());
    }

    /// Returns whether the activity took it.
    bool show(const std::string& code)
    {
        const auto effects = activity_->show(code);
        note(effects.value_or(Effects()));
        return effects.has_value();
    }

    void wait(Seconds duration)
    {
        for (; duration > 0s && all<End>().empty(); duration -= 100ms)
            note(activity_->advance(100ms));
    }

    template <typename Wanted>
    std::vector<Wanted> all() const
    {
        std::vector<Wanted> found;
        for (const Effect& effect : effects_)
            if (const auto* wanted = std::get_if<Wanted>(&effect))
                found.push_back(*wanted);
        return found;
    }

    Phases phases() const
    {
        Phases phases;
        for (const Report& report : all<Report>())
            phases.push_back(report.phase);
        return phases;
    }

    const Activity* operator->() const { return activity_.get(); }

private:
    void note(const Effects& effects) { effects_.insert(effects_.end(), effects.begin(), effects.end()); }

    std::unique_ptr<Activity> activity_;
    Effects effects_;
};

quiz::Rules questionsFor(std::string_view letters, std::size_t length)
{
    quiz::Rules rules{.length = length};
    for (const char letter : letters)
        rules.questions.push_back({.ask = {{std::string("Find ") + letter}}, .answers = {{letter}}});
    return rules;
}

} // namespace

TEST_CASE("a hunt cheers each find, plays its item, and ends with its finale")
{
    Table table(hunt::start({.targets = {{"A"}, {"B"}}, .finale = ClipId{7}}, {}));
    table.wait(1s);
    CHECK_FALSE(table.show("other"));
    CHECK(table.show("B"));
    CHECK(table->view().mood == View::Mood::Cheering);
    table.wait(3s);
    CHECK(table.all<PlayItem>().at(0).code == "B");
    CHECK(table->view().pictured == "A");
    CHECK_FALSE(table.show("B"));
    table.show("A");
    table.wait(10s);
    CHECK(table.phases() == Phases{"start", "found", "found", "done"});
    CHECK(table.all<PlayFinale>().at(0).clip == ClipId{7});
    CHECK(table.all<End>().size() == 1);
    CHECK(table.all<Remember>().empty());
}

TEST_CASE("a hunt in order takes only the next thing, and one out of order gives its clues in turn")
{
    const std::vector<hunt::Target> targets{{"A", {{"first"}}}, {"B", {.sound = ClipId{1}}}};
    Table ordered(hunt::start({.targets = targets, .inOrder = true}, {}));
    ordered.wait(20s);
    CHECK(ordered->view().clue.text == Wording{"first"});
    CHECK_FALSE(ordered.show("B"));
    CHECK(ordered.show("A"));

    Table free(hunt::start({.targets = targets}, {}));
    free.wait(8s);
    CHECK(free.all<PlayClue>().size() == 1);
    CHECK(free->view().tiles[1].item.empty()); // its picture would give the riddle away
}

TEST_CASE("only a hunt that remembers goes on from earlier finds, and never from a full set")
{
    const auto foundAtStart = [](bool always, std::set<std::string> remembered) {
        const Table table(hunt::start({.targets = {{"A"}, {"B"}}, .remembersAlways = always},
                                      {.remembered = std::move(remembered)}));
        return table.all<Report>().at(0).numbers.at(0).second;
    };
    CHECK(foundAtStart(true, {"A", "gone"}) == 1);
    CHECK(foundAtStart(false, {"A"}) == 0);
    CHECK(foundAtStart(true, {"A", "B"}) == 0);
}

TEST_CASE("a wrong answer is named, a hint follows, and then the answer")
{
    Table table(quiz::start(questionsFor("A", 5), {}));
    table.show("X");
    table.show("Y");
    CHECK(table->view().named == "Y");
    table.wait(4s);
    CHECK(table->view().phrase == "quiz_hint");
    CHECK(table->view().pictured == "A");
    table.show("Z");
    table.wait(4s);
    CHECK(table->view().phrase == "quiz_answer");
    CHECK(table->view().named == "A");
    table.wait(20s);
    CHECK(table.phases() == Phases{"start", "ask", "wrong", "wrong", "wrong", "done"});
    CHECK(table.all<Complete>().at(0).score == 0);
}

TEST_CASE("an answer is worth less after a hint, which also comes to whoever waits")
{
    Table table(quiz::start(questionsFor("AB", 2), {}));
    table.show(*table->wanted());
    table.wait(3s + quiz::thinkingTime);
    CHECK(table->view().phrase == "quiz_hint");
    table.show(*table->wanted());
    table.wait(10s);
    CHECK(table.all<Complete>().at(0).score == quiz::pointsAtOnce + quiz::pointsAfterHint);
}

TEST_CASE("a quiz draws different questions by its seed, each once, and all in time")
{
    std::set<std::string> everAsked;
    std::set<std::string> orders;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Table table(quiz::start(questionsFor("ABCDEFGHIJ", 4), {seed}));
        std::string order;
        for (; table->wanted(); table.wait(2600ms)) {
            order += *everAsked.insert(*table->wanted()).first;
            table.show(*table->wanted());
        }
        CHECK(std::set(order.begin(), order.end()).size() == 4);
        orders.insert(order);
    }
    CHECK(everAsked.size() == 10);
    CHECK(orders.size() > 25);
}

TEST_CASE("whatever is shown and when, each activity comes to one end, with its progress in view")
{
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        ui::Random random(seed);
        Table table(seed % 2 == 0
                        ? quiz::start(questionsFor("ABCD", 3), {seed})
                        : hunt::start({.targets = {{"A"}, {"B"}, {"C"}}, .inOrder = seed % 4 == 1}, {}));
        for (int turn = 0; turn < 400 && table.all<End>().empty(); ++turn) {
            table.show({static_cast<char>('A' + random.below(6))});
            REQUIRE(table->view().tiles.size() == 3);
            table.wait(Seconds(random.between(0, 4)));
        }
        CHECK(table.all<End>().size() == 1);
        CHECK(table.all<Complete>().size() == 1);
        CHECK(std::ranges::count(table.phases(), "done") == 1);
    }
}
