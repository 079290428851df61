// Everything that the kiosk can ask for.
#pragma once

#include "activities/activity.h"
#include "app/kiosk/input/coordinates.h"
#include "app/kiosk/input/thumbnails.h"
#include "app/kiosk/screen_id.h"
#include "app/kiosk/staff.h"
#include "app/store/records.h"
#include "common/tune.h"
#include "content/model/show.h"
#include "games/game.h"
#include "media/clip.h"
#include "vision/ball/calibrate/calibration_step.h"
#include "vision/observations.h"

#include <variant>

namespace curio::kiosk {

enum class Role { Intro, Idle, Item, Unknown, Finale, Clue };

struct PlayClip {
    media::PlayId play{};
    media::Clip clip;
    Role role = Role::Idle;
    std::string name; ///< the file, relative to the show
    std::string code; ///< for an item
    std::vector<std::string> slideNames{};
    bool continues = false; ///< it is not the first that its card has started
};

struct PreloadClip {
    std::optional<media::Clip> clip;
};

struct StopClip {};

struct PauseClip {
    bool paused = true;
};

struct PlayEffect {
    Tune tune;
    double pan = 0;
};

struct PlayMusic {
    Tune tune;
    bool loop = false;
};

struct StopNotes {};

struct SetVolume {
    double volume = 1;
};

/// While a game needs the machine, and only command cards matter.
struct ThrottleScanner {
    bool throttled = true;
};

/// For the large mirror's bubbles.
struct WatchMotion {
    bool on = true;
};

/// A code that staff have held up for the editor.
struct CodeCaptured {
    std::string text; ///< for one that is listed, its item's code
    vision::CodeKind by = vision::CodeKind::Qr;
    bool listed = false;
};

struct ScreenChanged {
    ScreenId id;
};

struct ActivityEvent {
    content::ActivityCard activity;
    activities::Report report;
};

struct BubblePopped {};

struct CodeAccepted {
    bool known = false;
    /// Only of a visitor's card: a foreign code may be a ticket or a password, and a staff code is a secret.
    std::optional<std::string> text;
    std::optional<content::Command> staffCommand;
    vision::CodeKind by = vision::CodeKind::Qr;
};

struct Steered {
    int player = 1;
    std::optional<games::Steer> steer;
};

struct GameEvent {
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
    std::optional<Colour> secondBall{};
};

struct LanguageChanged {
    std::string language;
};

struct Reloaded {
    bool ok = true;
};

/// A line for the event log.
using Report = std::variant<ScreenChanged, CodeAccepted, Steered, GameEvent, Calibrated, LanguageChanged,
                            Reloaded, ClipFault, ActivityEvent, BubblePopped>;

using Command = std::variant<PlayClip, PreloadClip, StopClip, PauseClip, PlayEffect, PlayMusic, Hum,
                             StopNotes, SetVolume, ThrottleScanner, WatchMotion, ThumbnailRequest,
                             vision::CalibrationStep, StaffRequest, CodeCaptured, store::Record, Report>;
using Commands = std::vector<Command>;

} // namespace curio::kiosk
