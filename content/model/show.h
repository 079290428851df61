// A show as plain data: what content.yaml says, checked, with its files found.
#pragma once

#include "common/form/node.h"
#include "common/time.h"

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <variant>

namespace curio::content {

/// A video, a sound file or a picture.
struct Media {
    std::filesystem::path file;     ///< what is played: the original, or its converted copy
    std::filesystem::path original; ///< empty unless `file` is a copy
    std::string name;               ///< the original's path relative to the show, for people and logs
    Seconds from{0};
    std::optional<Seconds> to;
    std::optional<Seconds> stillTime; ///< how long a picture stays
    double volume = 1;                ///< 1 is as recorded, or as levelled
    bool hasOwnVolume = false;
    bool levelled = false;
    std::filesystem::path captions; ///< empty for none
    Place place;                    ///< where the map names the file
    Node fromAsTyped{};
    Node toAsTyped{};
    Place stillTimePlace{};
};

struct GameCard {
    std::string game;
};

enum class Command {
    Reset,
    Stop,
    Pause,
    VolumeUp,
    VolumeDown,
    Mute,
    Scores,
    View,
    Restart,
    Calibrate,
    Status,
    Export,
    Shutdown,
    Undo
};

/// As written in the map, in the order of the enum.
inline std::vector<std::string> commandNames()
{
    return {"reset", "stop",    "pause",     "volume-up", "volume-down", "mute",     "scores",
            "view",  "restart", "calibrate", "status",    "export",      "shutdown", "undo"};
}

/// The commands that are not for visitors: their cards carry unguessable codes and are printed apart.
std::vector<Command> staffCommands();
bool isForStaff(Command command);
std::string nameOf(Command command);

/// What a code does.
struct Item {
    std::string code;
    std::string label;
    std::variant<Media, GameCard, Command> action;
    Place place{}; ///< of the code in the map

    bool isForStaff() const;
    bool gives(Command command) const;
};

/// What a listed code does during an item's clip.
enum class WhilePlaying { Interrupt, Queue, Ignore };

struct Show {
    std::filesystem::path mapFile;
    std::string title;
    std::optional<Media> intro;
    std::vector<Media> idle;
    std::optional<Media> unknown;
    WhilePlaying whilePlaying = WhilePlaying::Interrupt;
    std::vector<std::string> ballGames{"breakout"}; ///< what the ball can start; a card can start any game
    std::map<std::string, Node> gameOptions;        ///< unread: each game knows its own
    Node sounds;                                    ///< unread: replacements for the kiosk's own
    std::vector<std::string> rudeInitials;
    std::map<std::string, std::string> text;         ///< the owner's phrases, by key
    std::vector<Item> items;                         ///< in the map's order, each code once
    std::set<std::filesystem::path> searchedFolders; ///< where a file that is missing may turn up
};

/// The intro, the idle clips, the unknown clip and each item's clip.
std::vector<const Media*> mediaOf(const Show& show);
std::vector<Media*> mediaOf(Show& show);

} // namespace curio::content
