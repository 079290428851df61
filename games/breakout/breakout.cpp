#include "games/breakout/breakout.h"

#include "games/breakout/art.h"
#include "games/breakout/autopilot.h"
#include "games/breakout/view.h"
#include "ui/tunes/notation.h"

namespace curio::games::breakout {

namespace {

/// Less than full width: a sound in one channel only is lost on a box with one speaker.
constexpr double maxPan = 0.8;

Sounds sounds()
{
    using namespace instrument;
    return {
        {"serve", compose(120, {{ocarina, 90, 0.25, "G4>12"}})},
        {"wall", compose(120, {{kalimba, 105, 0.3, "E4>5"}})},
        {"paddle", compose(120, {{kalimba, 122, 0.45, "G3>12"}, {synthDrum, 70, 0.3, "C4>9"}})},
        {"brick", compose(120, {{kalimba, 115, 0.3, "C5>7"}, {woodblock, 80, 0.2, "G4"}})},
        {"explosion",
         compose(120, {{gunshot, 92, 0.9, "A3>-10"}, {kalimba, 105, 0.3, "G5>7"}, {drumKit, 90, 1, "36"}})},
        {"bonus", compose(300, {{glockenspiel, 100, 0.35, "C5 E5 A5 C6 E6:3"}})},
        {"life_lost", compose(120, {{mutedTrumpet, 120, 2.6, "A4>-14"}, {clarinet, 80, 2.6, "A3>-14"}})},
        {"fanfare", compose(150, {{trumpet, 108, 0.5, "D5 G4 B4 D5 E5:1.5 F#5:0.5 G5:5"},
                                  {brass, 84, 2, "G3+B3+D4 C4+E4+A4:0.5 G3+D4+B4:1.25"},
                                  {drumKit, 70, 1, "38:0.5 38:0.5 38 36 36+49"}})},
    };
}

std::optional<std::string_view> soundOf(Event::Kind kind)
{
    using enum Event::Kind;
    switch (kind) {
    case Served:
        return "serve";
    case WallHit:
        return "wall";
    case PaddleHit:
        return "paddle";
    case BrickCracked:
        return "brick";
    case BrickDestroyed:
        return "explosion";
    case BonusCaught:
        return "bonus";
    case LifeLost:
        return "life_lost";
    case LevelCleared:
    case TimeUp:
        return "fanfare";
    default:
        return std::nullopt;
    }
}

class Breakout final : public Game {
public:
    Breakout(const Config& config, const Setup& setup) : match_(config, setup), view_(setup) {}

    void steer(const Controls& controls) override { match_.steer(controls); }

    StepReport step() override
    {
        const Events events = match_.step();
        view_.update(match_, events);

        StepReport report;
        const World& world = match_.world();
        for (const Event& event : events) {
            if (const auto sound = soundOf(event.kind))
                report.cues.push_back(
                    {*sound, maxPan * (event.at.x - world.field.centre().x) / (world.field.width / 2)});
            const bool cleared = event.kind == Event::Kind::LevelCleared;
            if (cleared || (event.kind == Event::Kind::LifeLost && world.lives == 0))
                report.levelEnded = {match_.levelTime(), cleared};
            report.wantsCountdown |= event.kind == Event::Kind::LevelBegun;
        }
        return report;
    }

    void draw(DrawList& list, const Phrases& phrases) const override { view_.draw(list, match_, phrases); }

    int score() const override { return match_.score().total(); }

    std::optional<Result> result() const override
    {
        if (match_.world().phase != Phase::Over)
            return std::nullopt;
        Result result{.won = match_.won(), .board = boardFor(match_.config()), .mark = score()};
        if (const Score& points = match_.score(); result.won)
            result.parts = {{"bricks", points.bricks},
                            {"time_bonus", points.timeBonus},
                            {"lives_bonus", points.livesBonus}};
        if (match_.timeLeft() == 0s)
            std::erase_if(result.parts, [](const Result::Part& part) { return part.points == 0; });
        return result;
    }

    Steer autopilot() const override { return {breakout::autopilot(match_.world()), 0.6}; }

private:
    Match match_;
    View view_;
};

/// Release 0.1.0 played `normal` where the map named no difficulty.
std::vector<Board> formerBoards(const Config& config)
{
    std::vector<Board> boards;
    if (config.quick)
        boards.push_back(boardFor({.difficulty = config.difficulty}));
    if (!config.difficulty)
        boards.push_back(boardFor({.difficulty = Difficulty::Normal}));
    return boards;
}

ConfiguredGame setUp(const Options& options)
{
    const Config config = readConfig(options);
    return {.start = [config](const Setup& setup) { return std::make_unique<Breakout>(config, setup); },
            .boards = {boardFor(config)},
            .formerBoards = formerBoards(config),
            .drawHowToPlay = drawHowToPlay};
}

} // namespace

GameKind kind()
{
    return {.name = "breakout",
            .phrases = {{
                {"breakout", "Breakout"},
                {"level", "Level {n}"},
                {"level_cleared", "Level {n} cleared!"},
                {"bricks", "Bricks"},
                {"time_bonus", "Time bonus"},
                {"lives_bonus", "Lives bonus"},
                {"kids", "Kids"},
                {"normal", ""},
                {"hard", "Hard"},
                {"adaptive", "For everyone"},
                {"quick", "Quick game"},
                {"time_up", "Time's up!"},
            }},
            .sounds = sounds(),
            .defaultBoard = boardFor({.difficulty = Difficulty::Normal}),
            .setUp = setUp};
}

} // namespace curio::games::breakout
