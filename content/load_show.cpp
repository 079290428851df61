#include "content/load_show.h"

#include "common/form/suggestion.h"
#include "common/text/text.h"
#include "content/barcodes.h"
#include "content/entry_reader.h"
#include "content/map_tree.h"
#include "content/model/staff_codes.h"
#include "content/yaml/file.h"

#include <algorithm>
#include <utility>

namespace curio::content {

namespace fs = std::filesystem;

namespace {

/// Each takes 60 kB of memory.
constexpr std::size_t maxReferences = 10'000;

constexpr std::size_t maxActivities = 200;

class MapReader {
public:
    MapReader(const fs::path& mapFile, const Vocabulary& vocabulary, const Languages& languages, Form& form)
        : vocabulary_(vocabulary),
          form_(form),
          files_(fs::absolute(mapFile).parent_path()),
          entries_(form, files_, vocabulary, languages),
          show_{.mapFile = fs::absolute(mapFile), .languages = languages}
    {}

    Show read(const Node& root)
    {
        files_.neverSuggest(filesUsedBy(root, files_));
        retiredCodes_ = retiredCodesOf(root);
        const auto whilePlaying = [this](const Node& node) {
            keep(show_.whilePlaying, form_.choiceOf<WhilePlaying>(node, {"interrupt", "queue", "ignore"}));
        };
        std::vector<Form::Field> fields{
            {"version", [this](const Node& node) { readVersion(node); }},
            {"languages", [](const Node&) {}},
            {"two_languages", [this](const Node& node) { readTwoLanguages(node); }},
            {"theme", [this](const Node& node) { show_.theme = node; }},
            {"title", [this](const Node& node) { keep(show_.title, form_.wording(node)); }},
            {"intro", [this](const Node& node) { show_.intro = entries_.media(node); }},
            {"idle", [this](const Node& node) { readIdle(node); }},
            {"unknown", [this](const Node& node) { show_.unknown = entries_.media(node); }},
            {"finale", [this](const Node& node) { show_.finale = entries_.media(node); }},
            {"while_playing", whilePlaying},
            {"level_sound", [this](const Node& node) { show_.levelSound = form_.yesOrNo(node); }},
            {"games", [this](const Node& node) { readGames(node); }},
            {"sounds", [this](const Node& node) { show_.sounds = node; }},
            {"rude_initials", [this](const Node& node) { readRudeInitials(node); }},
            {"text", [this](const Node& node) { readText(node); }},
            {"codes", [this](const Node& node) { readCodes(node); }},
            {"retired_codes", [](const Node&) {}},
            {"known_files", [](const Node&) {}},
            {"known_sheet", [](const Node&) {}},
            {"adds_only", [this](const Node& node) { form_.yesOrNo(node); }}};
        for (const auto& [kind, key] : vocabulary_.activities)
            fields.push_back({key, std::bind_front(&MapReader::readActivities, this, kind)});
        form_.fields(root, fields);
        for (Media* media : mediaOf(show_))
            media->levelled = show_.levelSound.value_or(!media->hasOwnVolume);
        show_.searchedFolders = files_.searchedFolders();
        return std::move(show_);
    }

private:
    void readVersion(const Node& node)
    {
        if (form_.wholeNumber(node, 1, 1000) > mapVersion)
            form_.error(node.place,
                        "this map is for a newer Curio, so parts of it may not work; update Curio");
    }

    void readTwoLanguages(const Node& node)
    {
        const bool wanted = form_.yesOrNo(node).value_or(false);
        show_.twoLanguages = wanted && show_.languages.size() > 1;
        if (wanted && !show_.twoLanguages)
            form_.warning(node.place, "the show has one language; list two, as in \"languages: [cy, en]\"");
    }

    void readIdle(const Node& node)
    {
        for (const Node& clip : Form::oneOrMany(node))
            if (auto media = entries_.media(clip))
                show_.idle.push_back(std::move(*media));
    }

    /// `breakout`, `[breakout]`, `{breakout: {...}}`, or a list that mixes names and such maps.
    void readGames(const Node& node)
    {
        const std::size_t errorsBefore = form_.errorCount();
        std::vector<std::string> games;
        const auto add = [&](const Node& name, const Node& options) {
            const auto index = form_.choice(name, vocabulary_.games);
            if (!index)
                return;
            const std::string& game = vocabulary_.games[*index];
            if (show_.gameOptions.emplace(game, options).second)
                games.push_back(game);
            else
                form_.error(name.place, inQuotes(game) + " is listed twice; remove one of the two");
        };
        for (const Node& listed : Form::oneOrMany(node)) {
            if (listed.kind != Node::Kind::Map)
                add(listed, {});
            else
                for (const Node& entry : listed.children)
                    add({.kind = Node::Kind::Text,
                         .place = entry.keyPlace,
                         .text = entry.key,
                         .key = node.key},
                        entry);
        }
        if (!games.empty() || form_.errorCount() == errorsBefore)
            show_.ballGames = games;
    }

    void readActivities(const std::string& kind, const Node& node)
    {
        for (const Node& entry : form_.entries(node))
            if (std::ranges::count(show_.activities, ActivityCard{kind, entry.key}, &ActivityEntry::card) > 0)
                form_.error(entry.keyPlace,
                            inQuotes(entry.key) + " is listed twice; give one of them another name");
            else if (show_.activities.size() == maxActivities)
                return form_.error(entry.keyPlace, "a show may have " + std::to_string(maxActivities) +
                                                       " hunts and quizzes; remove some");
            else
                show_.activities.push_back({{kind, entry.key}, entry});
    }

    void readRudeInitials(const Node& node)
    {
        for (const Node& listed : Form::oneOrMany(node)) {
            std::string words = form_.text(listed).value_or("");
            std::ranges::replace(words, ',', ' ');
            for (const std::string_view word : split(words, ' '))
                if (!trimmed(word).empty())
                    show_.rudeInitials.emplace_back(trimmed(word));
        }
    }

    void readText(const Node& node)
    {
        std::vector<Form::Field> fields;
        fields.reserve(vocabulary_.phrases.size());
        for (const std::string& key : vocabulary_.phrases)
            fields.push_back({key, [this, key](const Node& phrase) {
                                  // "" is how an owner hides a phrase.
                                  if ((phrase.kind == Node::Kind::Text && trimmed(phrase.text).empty()) ||
                                      form_.wording(phrase))
                                      show_.text[key] = phrase.text;
                              }});
        form_.fields(node, fields);
    }

    void readCodes(const Node& node)
    {
        std::map<std::string, int> firstLines;
        for (const Node& entry : form_.entries(node)) {
            const auto [first, fresh] = firstLines.emplace(entry.key, entry.keyPlace.line);
            if (!fresh)
                form_.error(entry.keyPlace, "the code " + inQuotes(entry.key) + " on line " +
                                                std::to_string(entry.keyPlace.line) +
                                                " is already used on line " + std::to_string(first->second) +
                                                "; give one of them another code");
            if (trimmed(entry.key).empty())
                form_.error(entry.keyPlace, "this code is blank; write the text that its QR code holds");
            else if (retiredCodes_.contains(entry.key) && isStaffEntry(entry))
                form_.warning(entry.keyPlace,
                              "this staff card has been retired, so it does nothing; remove it");
            else if (auto item = entries_.item(entry); item && fresh)
                show_.items.push_back(std::move(*item));
        }
        interpretBarcodes(show_.items, form_);
        std::size_t references = 0;
        for (Item& item : show_.items)
            if (references += item.references.size();
                references > maxReferences && !std::exchange(item.references, {}).empty())
                form_.error(node.keyPlace, "a show may have " + std::to_string(maxReferences) +
                                               " pictures under \"looks_like\"; remove some");
    }

    const Vocabulary& vocabulary_;
    Form& form_;
    FileFinder files_;
    EntryReader entries_;
    std::set<std::string> retiredCodes_;
    Show show_;
};

} // namespace

fs::path mapFileOf(const fs::path& show)
{
    if (std::error_code failure; !fs::is_directory(show, failure))
        return show;
    // Notepad adds .txt unasked, and hides that it has.
    return show /
           FileFinder(show).sibling("content", {".yaml", ".yml", ".yaml.txt"}).value_or("content.yaml");
}

bool holdsMap(const fs::path& folder)
{
    std::error_code failure;
    return is_directory(folder, failure) && is_regular_file(mapFileOf(folder), failure);
}

std::optional<Show> loadShow(const fs::path& show, const Vocabulary& vocabulary, Problems& problems)
{
    const fs::path mapFile = mapFileOf(show);
    Form form(mapFile.filename(), problems);
    if (std::error_code failure; fs::is_directory(show, failure) && !fs::exists(mapFile, failure)) {
        form.error({}, "the folder " + inQuotes(show.string()) + " has no map; \"curio new\" writes one");
        return std::nullopt;
    }
    const auto root = readYamlFile(mapFile, form);
    std::optional<Show> loaded;
    const Languages languages = root ? readLanguages(*root, form) : Languages();
    for (const std::string& language : languages) {
        Show read = MapReader(mapFile, vocabulary, languages, form)
                        .read(inLanguage(*root, language, languages, form));
        if (loaded) {
            loaded->searchedFolders.merge(read.searchedFolders);
            loaded->translations.push_back(std::move(read));
        } else {
            loaded = std::move(read);
        }
    }
    std::set<std::string> seen; // a mistake is found once for each language
    std::erase_if(problems,
                  [&seen](const Problem& problem) { return !seen.insert(problem.describe()).second; });
    hideStaffCodes(problems, root.value_or(Node()));
    return loaded;
}

} // namespace curio::content
