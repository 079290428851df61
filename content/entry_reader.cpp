#include "content/entry_reader.h"

#include "common/form/suggestion.h"

#include <algorithm>
#include <array>

namespace curio::content {

namespace {

constexpr double loudestPercent = 200;

/// `from: 1.30` with `to: 2.15` would play for under a second.
bool seemsMeantAsMinutes(const Node& time, const Media& media)
{
    constexpr Seconds shortestLikely = 5s;
    const auto couldBe = [](const Node& node) {
        return node.text.find('.') == std::string::npos || asMinutesAndSeconds(node.text);
    };
    return asMinutesAndSeconds(time.text) && couldBe(media.fromAsTyped) && couldBe(media.toAsTyped) &&
           (time.text.ends_with('0') || (media.to && *media.to - media.from < shortestLikely));
}

} // namespace

void EntryReader::readFile(const Node& node, Media& media)
{
    media.place = node.place;
    if (const auto found = files_.find(node, form_)) {
        media.file = files_.folder() / copies_.find(*found).value_or(*found);
        media.name = *found;
        if (media.file != files_.folder() / *found)
            media.original = files_.folder() / *found;
    }
}

std::vector<Form::Field> EntryReader::mediaFields(Media& media)
{
    const auto stillTime = [this, &media](const Node& node) {
        media.stillTime = form_.duration(node);
        media.stillTimePlace = node.place;
        if (media.stillTime == 0s)
            form_.error(node.place, "a picture cannot stay for 0 seconds; give a longer time");
    };
    const auto from = [this, &media](const Node& node) {
        keep(media.from, form_.time(node));
        media.fromAsTyped = node;
    };
    const auto to = [this, &media](const Node& node) {
        media.to = form_.time(node);
        media.toAsTyped = node;
    };
    const auto captions = [this, &media](const Node& node) {
        if (const auto found = files_.find(node, form_))
            media.captions = files_.folder() / *found;
    };
    return {{"play", [this, &media](const Node& node) { readFile(node, media); }},
            {"from", from},
            {"to", to},
            {"seconds", stillTime},
            {"volume",
             [this, &media](const Node& node) {
                 keep(media.volume, form_.percent(node, loudestPercent));
                 media.hasOwnVolume = true;
             }},
            {"captions", captions}};
}

void EntryReader::finishMedia(const Node& node, Media& media)
{
    if (media.to && *media.to <= media.from)
        form_.error(media.toAsTyped.place,
                    inQuotes(node.key) + " ends before it starts; make \"to\" later than \"from\"");
    for (const Node* time : {&media.fromAsTyped, &media.toAsTyped})
        if (seemsMeantAsMinutes(*time, media))
            form_.warnOfMinutes(*time);
    if (media.captions.empty() && !media.name.empty())
        if (const auto found = files_.captionsBeside(media.name))
            media.captions = files_.folder() / *found;
}

std::optional<Media> EntryReader::media(const Node& node)
{
    const std::size_t errorsBefore = form_.errorCount();
    Media media;
    if (node.kind == Node::Kind::Map)
        form_.fields(node, mediaFields(media));
    else
        readFile(node, media);
    if (media.file.empty() && form_.errorCount() == errorsBefore)
        form_.error(node.place, inQuotes(node.key) + " names no file; add \"play:\" and the file's name");
    finishMedia(node, media);
    return form_.errorCount() == errorsBefore ? std::optional(media) : std::nullopt;
}

/// A code may be any text, so one that names a file is taken at its word.
bool EntryReader::isStrayField(const Node& node)
{
    constexpr std::array<std::string_view, 7> fields{"label",  "from", "to",     "seconds",
                                                     "volume", "game", "command"};
    return std::ranges::count(fields, node.key) > 0 && !files_.lookUp(node.text);
}

std::optional<Item> EntryReader::item(const Node& node)
{
    Item item{.code = node.key, .place = node.keyPlace};
    if (node.kind != Node::Kind::Map) {
        if (isStrayField(node)) {
            form_.error(
                node.keyPlace,
                inQuotes(node.key) +
                    " is lined up with the codes, so it is taken for one; indent it further, under its code");
            return std::nullopt;
        }
        const auto clip = media(node);
        keep(item.action, clip);
        return clip ? std::optional(item) : std::nullopt;
    }

    const std::size_t errorsBefore = form_.errorCount();
    Media clip;
    std::optional<std::size_t> game;
    std::optional<Command> command;
    auto fields = mediaFields(clip);
    fields.push_back({"label", [&](const Node& value) { keep(item.label, form_.wording(value)); }});
    fields.push_back({"game", [&](const Node& value) { game = form_.choice(value, games_); }});
    fields.push_back(
        {"command", [&](const Node& value) { command = form_.choiceOf<Command>(value, commandNames()); }});
    form_.fields(node, fields);
    finishMedia(node, clip);

    const int actions = (clip.file.empty() ? 0 : 1) + (game ? 1 : 0) + (command ? 1 : 0);
    if (actions > 1 || (actions == 0 && form_.errorCount() == errorsBefore))
        form_.error(node.keyPlace, "the code " + inQuotes(node.key) +
                                       " must do one thing; give it exactly one of play, game and command");
    if (form_.errorCount() != errorsBefore)
        return std::nullopt;
    if (game)
        item.action = GameCard{games_[*game]};
    else if (command)
        item.action = *command;
    else
        item.action = std::move(clip);
    return item;
}

} // namespace curio::content
