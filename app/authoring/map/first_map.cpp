#include "app/authoring/map/first_map.h"

#include "app/authoring/map/schema.h"
#include "app/authoring/map/yaml_writing.h"

#include <fmt/core.h>

namespace curio::authoring {

namespace {

// No example here may name a file: a real file of that name would count as commented out.
constexpr const char* mapTemplate = R"(# yaml-language-server: $schema={schema}
#
# This file tells Curio what to play. Change it in any text editor, and save it as plain text.
#   - Curio ignores everything after a #.
#   - Indent with spaces, never with tabs, and leave a space after each colon.
#   - Put "quotes" round any text that holds a colon or a #.
# "curio check" finds mistakes, "curio cards" prints the cards, and "curio new" adds new files.

version: 1

# Shown while the kiosk waits, and printed on the cards.
title: {title}

# Plays once, when the kiosk starts. A file called intro takes this role.
{intro}
# These play in turn while the kiosk waits. Files whose names start with idle take this role.
{idle}
# Plays when someone shows a code that is not listed below. A file called unknown takes this role.
{unknown}
# What a card does while another card's clip is playing: interrupt, queue or ignore.
while_playing: interrupt

# What each card does. An entry starts with the text inside its QR code: change that, and you must
# print the card again. Beneath it go:
#     label: The name that visitors see
#     play: the video, sound file or picture
#     from: 0:05       to start part of the way in
#     to: 1:30         to stop early
#     volume: 80       in percent
#     seconds: 12      how long a picture stays
# For captions, put an SRT or WebVTT file of the same name beside the clip.
# To leave a file out, put a # before each line of its entry.
codes:
{items}
  # Cards that start a game.
{games}
  # Cards that visitors can steer the show with. Remove the # before those that you want.
  # AGAIN: {{label: Start again, command: reset}}
  # STOP: {{label: Stop, command: stop}}
  # PAUSE: {{label: Pause, command: pause}}
  # LOUDER: {{label: Louder, command: volume-up}}
  # QUIETER: {{label: Quieter, command: volume-down}}
  # MUTE: {{label: Sound off, command: mute}}
  # SCORES: {{label: Best scores, command: scores}}

  # Cards for staff only. Their codes are like keys: keep them from visitors.
{staff}
  # Files that are added later go here.
)";

std::string linesOf(const std::vector<Node>& entries, std::size_t indent, const char* between = "")
{
    std::string lines;
    for (const Node& entry : entries)
        lines += (lines.empty() ? "" : between) + blockForm(entry, Node::Kind::Map, indent);
    return lines;
}

} // namespace

std::string firstMap(const std::string& title, const MapEntries& entries)
{
    const auto role = [](const char* key, const std::vector<Node>& entry) {
        return entry.empty() ? fmt::format("# {}:\n", key) : linesOf(entry, 0);
    };
    std::vector<Node> idle;
    if (!entries.idle.empty())
        idle.push_back(parentNode(Node::Kind::List, "idle", entries.idle));
    return fmt::format(mapTemplate, fmt::arg("schema", schemaFileName), fmt::arg("title", yamlScalar(title)),
                       fmt::arg("intro", role("intro", entries.intro)), fmt::arg("idle", role("idle", idle)),
                       fmt::arg("unknown", role("unknown", entries.unknown)),
                       fmt::arg("items", linesOf(entries.items, 2, "\n")),
                       fmt::arg("games", linesOf(entries.gameCards, 2)),
                       fmt::arg("staff", linesOf(entries.staffCards, 2)));
}

} // namespace curio::authoring
