#include "app/show/load.h"

#include "activities/catalogue.h"
#include "app/show/game_files.h"
#include "app/show/read_activities.h"
#include "app/show/read_theme.h"
#include "content/load_show.h"
#include "games/catalogue.h"
#include "ui/tunes/notation.h"

namespace curio::show {

namespace {

LoadedGame setUpGame(const games::GameKind& kind, const Node& options, GameFiles& files, Form& form)
{
    LoadedGame game{.sounds = standardSoundsOf(kind)};
    const auto read = [&](std::vector<Form::Field> fields) {
        fields.push_back(
            {"title_picture", [&](const Node& node) { game.titlePicture = files.picture(node); }});
        fields.push_back({"dancer", [&](const Node& node) { game.dancer = files.pictures(node); }});
        fields.push_back({"sounds", [&](const Node& node) { files.replaceSounds(node, game.sounds); }});
        form.fields(options, fields);
    };
    game.configured = kind.setUp({form, read, [&files](const Node& node) { return files.picture(node); }});
    return game;
}

ui::Phrases phrasesOf(const content::Show& show, const std::string& language)
{
    ui::Phrases phrases = standardPhrases();
    for (const auto& [key, phrase] : content::Translator::of(language).phrases)
        phrases.byKey[key] = phrase;
    const auto isUntagged = [](const content::Item& item) {
        return !item.barcodes.empty() || !item.references.empty();
    };
    if (2 * std::ranges::count_if(show.items, isUntagged) >
        std::ranges::count_if(show.items, &content::Item::presentation))
        phrases.byKey["idle_hint"] = show.text.contains("idle_hint_untagged")
                                         ? show.text.at("idle_hint_untagged")
                                         : phrases("idle_hint_untagged");
    if (!show.title.empty())
        phrases.byKey["idle_title"] = show.title;
    for (const auto& [key, phrase] : show.text)
        phrases.byKey[key] = phrase;
    phrases.choosePlural = [language](const std::string& phrase, int number) {
        const bool hasForms = phrase.find("plural,") != std::string::npos;
        return hasForms ? formatMessage(phrase, language, {{"n", number}}).value_or(phrase) : phrase;
    };
    return phrases;
}

ui::Phrases paired(ui::Phrases first, const ui::Phrases& second)
{
    for (auto& [key, phrase] : first.byKey)
        if (const std::string& other = second(key); other != phrase && !other.empty() && key != "speed")
            phrase += std::string(phrase.empty() ? "" : ui::languageSeparator) + other;
    return first;
}

LoadedShow withGames(content::Show show, Problems& problems)
{
    Form form(show.mapFile.filename(), problems);
    GameFiles files(show.mapFile.parent_path(), form);
    LoadedShow loaded{.theme = readTheme(show.theme, files, form),
                      .translator = content::Translator::of(show.languages.front()),
                      .sounds = standardSounds()};
    for (std::size_t language = 0; language < show.languages.size(); ++language) {
        const std::string& tag = show.languages[language];
        loaded.phrases.push_back(phrasesOf(show.in(language), tag));
        if (baseLanguageOf(tag) != "en" && content::Translator::of(tag).phrases.empty() &&
            show.in(language).text.empty())
            form.warning({}, "Curio's own phrases have no translation into " + languageName(tag, "en") +
                                 ", so they are in English; give yours under \"text\"");
    }
    if (show.twoLanguages)
        loaded.pairedPhrases = paired(loaded.phrases[0], loaded.phrases[1]);
    if (loaded.theme.isGallery()) {
        loaded.sounds["chime"] = loaded.sounds["ring"] = loaded.sounds["pop"] =
            ui::compose(120, {{0, 1, 0.1, "-"}});
        loaded.sounds["congratulations"] = loaded.sounds["found"];
    }
    files.replaceSounds(show.sounds, loaded.sounds);
    for (const games::GameKind& kind : games::catalogue()) {
        LoadedGame game = setUpGame(kind, show.gameOptions[kind.name], files, form);
        game.rank = loaded.games.size();
        loaded.games[kind.name] = std::move(game);
    }
    loaded.activities = readActivities(show, form);
    loaded.gameFiles = files.used();
    show.searchedFolders.merge(files.searchedFolders());
    loaded.show = std::move(show);
    return loaded;
}

} // namespace

LoadedShow load(const std::filesystem::path& show, Problems& problems)
{
    content::Vocabulary vocabulary{.games = games::gameNames()};
    for (const auto& [key, phrase] : standardPhrases().byKey)
        vocabulary.phrases.push_back(key);
    for (const activities::ActivityKind& kind : activities::catalogue())
        vocabulary.activities[kind.name] = kind.mapKey;

    const auto read = content::loadShow(show, vocabulary, problems);
    LoadedShow loaded = withGames(read.value_or(content::Show{}), problems);
    if (!read)
        loaded.unreadable = problems.back();
    std::set<std::string> seen; // a mistake is found once for each language
    std::erase_if(problems,
                  [&seen](const Problem& problem) { return !seen.insert(problem.describe()).second; });
    for (const Problem& problem : problems)
        if (problem.level == Problem::Level::Error)
            loaded.mistakes.insert(problem.identity());
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.place.line; });
    return loaded;
}

} // namespace curio::show
