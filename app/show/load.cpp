#include "app/show/load.h"

#include "app/show/game_files.h"
#include "content/load_show.h"
#include "games/catalogue.h"

namespace curio::show {

namespace {

LoadedGame setUpGame(const games::GameKind& kind, const Node& options, GameFiles& files, Form& form)
{
    LoadedGame game{.sounds = kind.sounds};
    game.sounds.merge(ui::arcadeSounds());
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

LoadedShow withGames(content::Show show, Problems& problems)
{
    LoadedShow loaded{.phrases = standardPhrases(), .sounds = standardSounds()};
    if (!show.title.empty())
        loaded.phrases.byKey["idle_title"] = show.title;
    for (const auto& [key, phrase] : show.text)
        loaded.phrases.byKey[key] = phrase;

    Form form(show.mapFile.filename(), problems);
    GameFiles files(show.mapFile.parent_path(), form);
    files.replaceSounds(show.sounds, loaded.sounds);
    for (const games::GameKind& kind : games::catalogue()) {
        LoadedGame game = setUpGame(kind, show.gameOptions[kind.name], files, form);
        game.rank = loaded.games.size();
        loaded.games[kind.name] = std::move(game);
    }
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

    const auto read = content::loadShow(show, vocabulary, problems);
    LoadedShow loaded = withGames(read.value_or(content::Show{}), problems);
    if (!read)
        loaded.unreadable = problems.back();
    for (const Problem& problem : problems)
        if (problem.level == Problem::Level::Error)
            loaded.mistakes.insert(problem.identity());
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.place.line; });
    return loaded;
}

} // namespace curio::show
