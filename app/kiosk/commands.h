// Everything that the kiosk can ask for.
#pragma once

#include "app/kiosk/mirror.h"
#include "app/kiosk/records.h"
#include "app/kiosk/staff.h"
#include "common/tune.h"
#include "games/game.h"
#include "media/clip.h"
#include "vision/ball/lesson.h"

#include <variant>

namespace curio::kiosk {

enum class Role { Intro, Idle, Item, Unknown };

struct PlayClip {
    media::PlayId play{};
    media::Clip clip;
    Role role = Role::Idle;
    std::string name; ///< the file, relative to the show
    std::string code; ///< for an item
};

/// Likeliest first.
struct PrepareClips {
    std::vector<media::Clip> clips;
};

struct StopClip {};

struct PauseClip {
    bool paused = true;
};

/// The tunes of these two belong to the programme, and last as long as it does.
struct PlayEffect {
    const Tune* tune = nullptr;
    double pan = 0;
};

struct PlayMusic {
    const Tune* tune = nullptr;
    bool loop = false;
};

struct StopNotes {};

struct SetVolume {
    double volume = 1;
};

/// While a game needs the machine, and only command cards matter.
struct SpareTheScanner {
    bool spare = true;
};

struct ScreenChanged {
    std::string_view name;
};

struct CodeAccepted {
    bool known = false;
    /// Only of a visitor's card: a foreign code may be a ticket or a password, and a staff code is a secret.
    std::optional<std::string> text;
    std::optional<content::Command> staffCommand;
};

struct Steered {
    int player = 1;
    std::optional<games::Steer> steer;
};

struct GameMoved {
    enum class Phase { Start, Score, Level, Over };

    std::string game;
    Phase phase = Phase::Start;
    int score = 0;
    bool success = false; ///< the level was cleared, or the game won
    Seconds levelTime{0};
};

struct ClipFault {
    std::string message;
};

struct Calibrated {
    Colour ball;
    Reach reach;
};

struct Reloaded {
    bool ok = true;
};

/// A line for the event log.
using Report = std::variant<ScreenChanged, CodeAccepted, Steered, GameMoved, Calibrated, Reloaded, ClipFault>;

using Command =
    std::variant<PlayClip, PrepareClips, StopClip, PauseClip, PlayEffect, PlayMusic, Hum, StopNotes,
                 SetVolume, SpareTheScanner, vision::Lesson, StaffRequest, Record, Report>;
using Commands = std::vector<Command>;

} // namespace curio::kiosk
