// The interface between the kiosk and a game. The kiosk supplies the title, countdown, pause, time-out,
// result, name entry and score boards.
#pragma once

#include "common/form/form.h"
#include "common/time.h"
#include "games/board.h"
#include "ui/draw_list.h"
#include "ui/phrases.h"
#include "ui/tunes/sounds.h"

#include <array>
#include <cstdint>
#include <functional>
#include <memory>

namespace curio::games {

// Games draw throughout, so they use the names of ui/ unqualified.
using namespace ui;

/// Games advance by this much at a time, whatever the frame rate.
constexpr Seconds stepTime{1.0 / 240};

constexpr std::size_t maxPlayers = 2;

/// Where a player holds the ball within their reach, from 0 to 1 each way, as on screen.
using Steer = Vector<struct SteerSpace>;

/// For each player; nothing while their ball is out of sight.
using Controls = std::array<std::optional<Steer>, maxPlayers>;

struct SoundCue {
    std::string_view sound; ///< a name in the game's Sounds
    double pan = 0;         ///< -1 is left, 1 is right
};

struct LevelEnd {
    Seconds took;
    bool success;
};

/// What happened in one step.
struct StepReport {
    std::vector<SoundCue> cues;
    std::optional<LevelEnd> levelEnded;
    bool wantsCountdown = false; ///< before the next step
    std::optional<Hum> hum;      ///< it sounds only while steps keep reporting it
};

struct Result {
    struct Part {
        std::string_view phrase;
        int points;
    };

    bool won = false;
    std::string_view headline; ///< a phrase, if "you win" or "game over" will not do
    std::vector<Part> parts;   ///< the score's breakdown
    Board board;
    int mark = 0;                       ///< the score for the board; 0 for none
    std::optional<CarryOver> carryOver; ///< replaces the board's
};

/// One game from start to finish. It holds no clock, device or file: the same steps give the same game.
class Game {
public:
    virtual ~Game() = default;

    /// Called before every step, and also while the game waits, so that players can try their controls.
    virtual void steer(const Controls& controls) = 0;
    virtual StepReport step() = 0;
    virtual void draw(DrawList& list, const Phrases& phrases) const = 0;

    /// Switches to the next viewpoint. Returns false if the game has only one.
    virtual bool nextView() { return false; }
    /// For a game that fills the screen: where the players are shown small, instead of behind it.
    virtual std::optional<Rect> mirrorInset() const { return std::nullopt; }

    virtual int score() const = 0;
    /// Nothing until the game is over.
    virtual std::optional<Result> result() const = 0;

    /// The autopilot: where a good player would hold the ball now. The `bot` camera follows it.
    virtual Steer autopilot() const = 0;
};

struct Setup {
    Rect stage;
    std::uint64_t seed = 0;
    std::vector<Colour> ballColours; ///< one for each player
    std::size_t course = 0;          ///< an index into ConfiguredGame::boards
    std::string carryOver{};         ///< the text of the board's, if any; it may be damaged
};

/// What a key or a stick does in place of the ball.
enum class Steering {
    Pointing,   ///< it moves a point, which stays where it is left
    FromCentre, ///< it deflects from the centre, and returns when released
};

/// A game as its owner has set it up, ready to be played any number of times.
struct ConfiguredGame {
    std::function<std::unique_ptr<Game>(const Setup&)> start;
    std::vector<Board> boards;       ///< those that it can be played for
    std::vector<Board> formerBoards; ///< no longer played for, but shown while they hold scores

    /// An animation of how to play, with no text.
    std::function<void(DrawList&, Rect area, Seconds elapsed, Colour ball)> drawHowToPlay;
    /// If set, each board is a course (a lot or a track), and players choose one by its picture.
    std::function<void(DrawList&, Rect area, std::size_t course, Colour ball)> drawCourse;

    Steering steering = Steering::Pointing;
};

/// What the owner wrote under a game's name in the map.
struct Options {
    Form& form; ///< for reporting errors

    /// Passes each option to its field, or to the kiosk if all games have it. Call it once.
    std::function<void(std::vector<Form::Field>)> read;

    /// The picture file that a node names; null, with an error reported, if it is unusable.
    std::function<ArtworkPtr(const Node&)> picture;
};

/// A game's entry in the catalogue.
struct GameKind {
    std::string name; ///< as in content.yaml; also the key of its title among the phrases
    Phrases phrases;
    Sounds sounds;

    Board defaultBoard; ///< for `curio scores import` and `export`, when they name none
    ConfiguredGame (*setUp)(const Options& options);
};

} // namespace curio::games
