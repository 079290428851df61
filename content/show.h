// A show as plain data: what content.yaml says, checked, with its files found.
#pragma once

#include "common/form/node.h"
#include "common/time.h"

#include <filesystem>
#include <map>
#include <optional>
#include <variant>

namespace curio::content {

/// A video, a sound file or a picture.
struct Media {
    std::filesystem::path file;
    std::string name; ///< the file's path relative to the show, for people and logs
    Seconds from{0};
    std::optional<Seconds> to;
    std::optional<Seconds> stillTime; ///< how long a picture stays
    double volume = 1;                ///< 1 is as recorded
    std::filesystem::path captions;   ///< empty for none
    Place place;                      ///< where the map names the file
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
    Shutdown
};

/// As written in the map, in the order of the enum.
inline std::vector<std::string> commandNames()
{
    return {"reset",  "stop", "pause",     "volume-up", "volume-down", "mute",
            "scores", "view", "restart", "calibrate", "status",    "export",      "shutdown"};
}

/// What a code does.
struct Item {
    std::string code;
    std::string label;
    std::variant<Media, GameCard, Command> action;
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
    std::map<std::string, std::string> text; ///< the owner's phrases, by key
    std::vector<Item> items;                 ///< in the map's order, each code once
};

} // namespace curio::content
