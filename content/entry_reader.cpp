#include "content/entry_reader.h"

#include "common/form/suggestion.h"
#include "common/text/language.h"
#include "common/text/text.h"
#include "content/files/listing.h"
#include "content/map_tree.h"

#include <algorithm>
#include <array>

namespace curio::content {

namespace {

constexpr double loudestPercent = 200;
constexpr std::size_t maxClips = 200;
constexpr std::size_t maxCharacters = 3000;
constexpr std::size_t maxBarcodes = 500;
constexpr std::size_t maxReferences = 20;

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

/// So that an item plays what is left of it, if anything is. Returns how many went, each of which is one
/// error.
std::size_t dropMissingFiles(Presentation& shown)
{
    const auto isMissing = [](const Media& media) { return media.file.empty(); };
    if (std::ranges::all_of(shown.clips, isMissing))
        return 0;
    const bool silenced = shown.narration && isMissing(*shown.narration);
    if (silenced)
        shown.narration.reset();
    return std::erase_if(shown.clips, isMissing) + std::erase_if(shown.described, isMissing) +
           (silenced ? 1 : 0);
}

} // namespace

std::vector<Form::Field> EntryReader::optionFields(Media& media)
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
    return {{"from", from},
            {"to", to},
            {"seconds", stillTime},
            {"volume",
             [this, &media](const Node& node) {
                 keep(media.volume, form_.percent(node, loudestPercent));
                 media.hasOwnVolume = true;
             }},
            {"captions", [this, &media](const Node& node) { readCaptions(node, media); }}};
}

void EntryReader::readCaptions(const Node& node, Media& media)
{
    media.captions.clear();
    for (const std::string& language : languages_) {
        const Node* name = isByLanguage(node) ? translationIn(node, language) : &node;
        if (!name)
            warnOfMissingTranslation(node.keyPlace, inQuotes(node.key), language, form_);
        const auto found = files_.find(name ? *name : node.children.front(), form_);
        media.captions.push_back(found ? files_.folder() / *found : "");
    }
}

void EntryReader::findCaptions(Media& media)
{
    const std::vector<FileFinder::CaptionFile> found = files_.captionsBeside(media.name);
    const auto speaking = [&found](std::string_view language) {
        const auto exact = std::ranges::find(found, language, &FileFinder::CaptionFile::language);
        return exact != found.end()
                   ? exact
                   : std::ranges::find(found, baseLanguageOf(language),
                                       [](const auto& file) { return baseLanguageOf(file.language); });
    };
    const bool hasPlain = speaking("") != found.end();
    for (const std::string& language : found.empty() ? Languages() : languages_) {
        // In a show of one language, the plain name comes first.
        auto file = languages_.size() == 1 && hasPlain ? speaking("") : speaking(language);
        if (file == found.end() && languages_.size() > 1 && !hasPlain)
            warnOfMissingTranslation(media.place, inQuotes(found.front().name.string()), language, form_);
        for (const std::string& other : {std::string(), languages_.front(), std::string("en")})
            file = file == found.end() ? speaking(other) : file;
        media.captions.push_back(files_.folder() / (file == found.end() ? found.front() : *file).name);
    }
}

/// `media` holds the options that it has unless it gives its own.
Media EntryReader::clip(const Node& node, Media media)
{
    const auto readFile = [this, &media](const Node& name) {
        media.place = name.place;
        if (const auto found = files_.find(name, form_)) {
            media.file = files_.folder() / copies_.find(*found).value_or(*found);
            media.name = *found;
            if (media.file != files_.folder() / *found)
                media.original = files_.folder() / *found;
        }
    };
    const std::size_t errorsBefore = form_.errorCount();
    std::vector<Form::Field> fields = optionFields(media);
    fields.insert(fields.begin(), {"play", readFile});
    node.kind == Node::Kind::Map ? form_.fields(node, fields) : readFile(node);
    if (media.file.empty() && form_.errorCount() == errorsBefore)
        form_.error(node.place, inQuotes(node.key) + " names no file; add \"play:\" and the file's name");
    if (media.to && *media.to <= media.from)
        form_.error(media.toAsTyped.place,
                    inQuotes(node.key) + " ends before it starts; make \"to\" later than \"from\"");
    for (const Node* time : {&media.fromAsTyped, &media.toAsTyped})
        if (seemsMeantAsMinutes(*time, media))
            form_.warnOfMinutes(*time);
    if (media.captions.empty() && !media.name.empty())
        findCaptions(media);
    return media;
}

std::vector<Media> EntryReader::clips(const Node& node, const Media& defaults)
{
    const std::span<const Node> listed = Form::oneOrMany(node);
    std::vector<Media> all;
    if (listed.empty() || listed.size() > maxClips)
        form_.error(node.place,
                    inQuotes(node.key) + " must name from 1 to " + std::to_string(maxClips) + " files");
    else
        for (const Node& one : listed)
            all.push_back(clip(one, defaults));
    return all;
}

std::optional<Media> EntryReader::media(const Node& node)
{
    const std::size_t errorsBefore = form_.errorCount();
    Media media = clip(node, {});
    return form_.errorCount() == errorsBefore ? std::optional(std::move(media)) : std::nullopt;
}

/// An item's own `from`, `volume` and so on are its narration's, or else each of its clips'.
Presentation EntryReader::presentation(const Node& entry, const Media& options)
{
    const Node* play = childOf(entry, "play");
    const Node* sound = childOf(entry, "sound");
    Presentation shown;
    if (play && sound) {
        Media ofSound = options;
        ofSound.stillTime.reset();
        shown.narration = clip(*sound, ofSound);
        shown.clips =
            clips(*play, {.stillTime = options.stillTime, .stillTimePlace = options.stillTimePlace});
    } else if (play || sound) {
        Node named = play ? *play : *sound;
        named.key = named.kind == Node::Kind::Text && options.to ? entry.key : named.key;
        shown.clips = clips(named, options);
    }
    if (const Node* described = childOf(entry, "described"))
        shown.described = clips(*described, {.volume = options.volume, .hasOwnVolume = options.hasOwnVolume});
    return shown;
}

std::optional<std::string> EntryReader::longWording(const Node& node)
{
    if (characterCount(node.text) <= maxCharacters)
        return form_.wording(node);
    form_.error(node.place, inQuotes(node.key) + " may have " + std::to_string(maxCharacters) +
                                " characters; shorten it");
    return std::nullopt;
}

std::optional<LanguageCard> EntryReader::languageCard(const Node& node)
{
    if (!form_.text(node))
        return std::nullopt;
    const auto tag = languageNamed(node.text);
    if (tag && std::ranges::count(languages_, *tag) > 0)
        return LanguageCard{*tag};
    form_.error(node.place, inQuotes(node.text) + " is not among the show's languages (" +
                                joined(languages_) + "); list its code under \"languages\"");
    return std::nullopt;
}

/// An item keeps its tag, whatever is wrong with these.
void EntryReader::readBarcodesAndReferences(const Node& entry, Item& item)
{
    const auto listed = [&](const char* key, std::size_t most) {
        const Node* value = childOf(entry, key);
        const std::span<const Node> values = value ? Form::oneOrMany(*value) : std::span<const Node>();
        if (value && item.isForStaff())
            form_.error(value->keyPlace,
                        "a staff card works only by its secret code; remove " + inQuotes(value->key));
        else if (values.size() > most)
            form_.error(value->place,
                        inQuotes(value->key) + " may list " + std::to_string(most) + "; remove some");
        else
            return values;
        return std::span<const Node>();
    };
    for (const Node& node : listed("barcode", maxBarcodes))
        if (const auto text = form_.text(node))
            item.barcodes.push_back({std::string(trimmed(*text)), node.place});
    for (const Node& node : listed("looks_like", maxReferences))
        if (const auto name = files_.find(node, form_); name && mediaKindOf(*name) != MediaKind::Picture)
            form_.error(node.place, inQuotes(node.text) + " is not a picture; give a photo of the item");
        else if (name)
            item.references.push_back({files_.folder() / *name, *name, node.place});
}

/// A code may be any text, so one that names a file is taken at its word.
bool EntryReader::isStrayField(const Node& node)
{
    constexpr std::array<std::string_view, 11> fields{"barcode", "label",   "about",   "credit",
                                                      "from",    "to",      "seconds", "volume",
                                                      "game",    "command", "language"};
    return std::ranges::count(fields, node.key) > 0 && !files_.lookUp(node.text);
}

std::optional<Item> EntryReader::item(const Node& node)
{
    if (node.kind != Node::Kind::Map && isStrayField(node)) {
        form_.error(
            node.keyPlace,
            inQuotes(node.key) +
                " is lined up with the codes, so it is taken for one; indent it further, under its code");
        return std::nullopt;
    }
    const std::size_t errorsBefore = form_.errorCount();
    Item item{.code = node.key, .place = node.keyPlace};
    if (node.kind != Node::Kind::Map) {
        Presentation shown{clips(node, {})};
        const std::size_t missing = dropMissingFiles(shown);
        item.action = std::move(shown);
        return form_.errorCount() == errorsBefore + missing ? std::optional(item) : std::nullopt;
    }

    Media options;
    std::vector<Item::Action> actions;
    const auto act = [&actions](const auto& action) {
        if (action)
            actions.emplace_back(*action);
    };
    const auto game = [&](const Node& value) {
        const auto index = form_.choice(value, vocabulary_.games);
        act(index ? std::optional(GameCard{vocabulary_.games[*index]}) : std::nullopt);
    };
    const auto readBelow = [](const Node&) {};
    std::vector<Form::Field> fields = optionFields(options);
    fields.insert(fields.begin(), {"play", readBelow});
    fields.insert(
        fields.end(),
        {{"label", [&](const Node& value) { keep(item.label, form_.wording(value)); }},
         {"about", [&](const Node& value) { keep(item.about, longWording(value)); }},
         {"credit", [&](const Node& value) { keep(item.credit, longWording(value)); }},
         {"sound", readBelow},
         {"described", readBelow},
         {"barcode", readBelow},
         {"looks_like", readBelow},
         {"game", game},
         {"command", [&](const Node& value) { act(form_.choiceOf<Command>(value, commandNames())); }},
         {"language", [&](const Node& value) { act(languageCard(value)); }}});
    for (const auto& [kind, key] : vocabulary_.activities)
        fields.push_back({kind, [&, kind = kind](const Node& value) {
                              const auto name = form_.text(value);
                              act(name ? std::optional(ActivityCard{kind, *name}) : std::nullopt);
                          }});
    form_.fields(node, fields);
    std::size_t missing = 0;
    if (Presentation shown = presentation(node, options); !shown.clips.empty()) {
        missing = dropMissingFiles(shown);
        actions.emplace_back(std::move(shown));
    }

    if (actions.size() > 1 || (actions.empty() && form_.errorCount() == errorsBefore))
        form_.error(
            node.keyPlace,
            "the code " + inQuotes(node.key) +
                " must do one thing; give it exactly one of play, game, hunt, quiz, command and language");
    if (form_.errorCount() != errorsBefore + missing)
        return std::nullopt;
    item.action = std::move(actions.front());
    readBarcodesAndReferences(node, item);
    return item;
}

} // namespace curio::content
