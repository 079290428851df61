#include "app/runtime/load_programme.h"

#include "app/runtime/game_files.h"
#include "content/load_show.h"
#include "games/catalogue.h"

namespace curio::runtime {

namespace {

kiosk::GameOnOffer setUpGame(const games::GameKind& kind, const Node& options, GameFiles& files, Form& form)
{
    kiosk::GameOnOffer game{.sounds = kind.sounds};
    game.sounds.merge(games::arcadeSounds());
    const auto read = [&](std::vector<Form::Field> fields) {
        fields.push_back(
            {"title_picture", [&](const Node& node) { game.titlePicture = files.picture(node); }});
        fields.push_back({"dancer", [&](const Node& node) { game.dancer = files.pictures(node); }});
        fields.push_back({"sounds", [&](const Node& node) { files.replaceSounds(node, game.sounds); }});
        form.fields(options, fields);
    };
    game.cabinet = kind.setUp({form, read, [&files](const Node& node) { return files.picture(node); }});
    return game;
}

kiosk::Programme programmeOf(content::Show show, Problems& problems)
{
    kiosk::Programme programme{.phrases = kiosk::standardPhrases(), .sounds = kiosk::standardSounds()};
    if (!show.title.empty())
        programme.phrases.byKey["idle_title"] = show.title;
    for (const auto& [key, phrase] : show.text)
        programme.phrases.byKey[key] = phrase;

    Form form(show.mapFile.filename(), problems);
    GameFiles files(show.mapFile.parent_path(), form);
    files.replaceSounds(show.sounds, programme.sounds);
    for (const games::GameKind& kind : games::catalogue()) {
        kiosk::GameOnOffer game = setUpGame(kind, show.gameOptions[kind.name], files, form);
        game.rank = programme.games.size();
        programme.games[kind.name] = std::move(game);
    }
    programme.gameFiles = files.used();
    show.searchedFolders.merge(files.searchedFolders());
    programme.show = std::move(show);
    return programme;
}

} // namespace

kiosk::Programme loadProgramme(const std::filesystem::path& show, Problems& problems)
{
    content::Vocabulary vocabulary{.games = games::gameNames()};
    for (const auto& [key, phrase] : kiosk::standardPhrases().byKey)
        vocabulary.phrases.push_back(key);

    const auto loaded = content::loadShow(show, vocabulary, problems);
    kiosk::Programme programme = programmeOf(loaded.value_or(content::Show{}), problems);
    if (!loaded)
        programme.unreadable = problems.back();
    for (const Problem& problem : problems)
        if (problem.level == Problem::Level::Error)
            programme.mistakes.insert(problem.identity());
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) { return problem.place.line; });
    return programme;
}

} // namespace curio::runtime
