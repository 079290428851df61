#include "app/authoring/generate/first_map.h"

#include "app/authoring/generate/schema.h"
#include "content/map_tree.h"
#include "content/yaml/writing.h"

#include <fmt/core.h>

namespace curio::authoring {

using namespace content;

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
{languages}
# How the show looks. Under theme go style (playful or gallery), logo, colours, font and text_size.
# A picture called logo takes that role.
{theme}
# Plays once, when the kiosk starts. A file called intro takes this role.
{intro}
# These play in turn while the kiosk waits. Files whose names start with idle take this role.
{idle}
# Plays when someone shows a code that is not listed below. A file called unknown takes this role.
{unknown}
# Plays once every item has been shown. A file called finale takes this role.
{finale}
# A treasure hunt and a quiz, made from the items. Remove the # before those that you want: each gets a card.
# hunts: {{treasure: {{find: all}}}}
# quizzes: {{things: {{length: 5}}}}

# What a card does while another card's clip is playing: interrupt, queue or ignore.
while_playing: interrupt

# What each card does. An entry starts with the text inside its QR code: change that, and you must
# print the card again. Beneath it go:
#     label: The name that visitors see
#     about: Words to read beside it
#     credit: Who gave it or made it
#     play: the video, sound file or picture, or a [list, of, them]
#     sound: a recording to play under the pictures
#     barcode: the ISBN or other number under its own barcode
#     looks_like: a photo of it, by which it is recognised with no tag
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
  # LARGE: {{command: large-text}}
  # DESCRIBE: {{command: describe}}
  # SCORES: {{label: Best scores, command: scores}}

  # Cards for staff only. Their codes are like keys: keep them from visitors.
{staff}
  # Files that are added later go here.
)";

std::string linesOf(const Node& values, const char* key)
{
    const Node* value = childOf(values, key);
    return value ? blockForm(*value, Node::Kind::Map, 0) : fmt::format("# {}:\n", key);
}

} // namespace

YamlEditor firstMap(const Node& values)
{
    constexpr std::size_t indent = 2;
    std::string items;
    std::string games;
    std::string staff;
    for (const Node& entry : entriesOf(values)) {
        const std::string lines = blockForm(entry, Node::Kind::Map, indent);
        if (isStaffEntry(entry))
            staff += lines;
        else if (childOf(entry, "game"))
            games += lines;
        else
            items += (items.empty() ? "" : "\n") + lines;
    }
    const std::string text = fmt::format(
        mapTemplate, fmt::arg("schema", schemaFileName),
        fmt::arg("title", yamlScalar(textOf(values, "title"))), fmt::arg("intro", linesOf(values, "intro")),
        fmt::arg("idle", linesOf(values, "idle")), fmt::arg("unknown", linesOf(values, "unknown")),
        fmt::arg("finale", linesOf(values, "finale")),
        fmt::arg("languages", childOf(values, "languages") ? "\n" + linesOf(values, "languages") : ""),
        fmt::arg("theme", linesOf(values, "theme")), fmt::arg("items", items), fmt::arg("games", games),
        fmt::arg("staff", staff));

    // Read back like any other, so that what is written is sure to load.
    YamlEditor map(text, "content.yaml");
    Node whole = map.root();
    for (const Node& value : values.children)
        setChild(whole, value);
    map.editOrRewrite(whole);
    return map;
}

} // namespace curio::authoring
