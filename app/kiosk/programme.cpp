#include "app/kiosk/programme.h"

#include "games/catalogue.h"
#include "games/sound/notation.h"

namespace curio::kiosk {

namespace {

games::Sounds kioskSounds()
{
    using games::compose;
    using namespace games::instrument;
    return {
        {"chime", compose(300, {{celesta, 88, 0.4, "G5 D6:2.5"}})},
        {"volume", compose(120, {{marimba, 100, 0.3, "E5"}})},
        {"ring", compose(120, {{kalimba, 90, 0.3, "A4>5"}})},
    };
}

} // namespace

games::Phrases standardPhrases()
{
    games::Phrases phrases{{
        {"idle_title", "Curio"},
        {"idle_hint", "Show me something with a tag!"},
        {"ball_hint", "Or hold up the ball to play"},
        {"play_hint", "Hold up the ball to play!"},
        {"ring_hint", "Move the ball into the ring"},
        {"unknown", "I don't know that one. Try another!"},
        {"paused", "Paused"},
        {"camera_fault", "Camera not working"},
        {"show_ball", "Hold up the ball"},
        {"go", "Go!"},
        {"you_win", "You win!"},
        {"game_over", "Game over"},
        {"score", "Score"},
    }};
    for (games::GameKind& kind : games::catalogue())
        phrases.byKey.merge(kind.phrases.byKey);
    return phrases;
}

const content::Item* Programme::find(std::string_view code) const
{
    const auto item = std::ranges::find(show.items, code, &content::Item::code);
    return item == show.items.end() ? nullptr : &*item;
}

Programme programmeOf(content::Show show, Problems& problems)
{
    Programme programme{.phrases = standardPhrases(), .sounds = kioskSounds()};
    if (!show.title.empty())
        programme.phrases.byKey["idle_title"] = show.title;
    for (const auto& [key, phrase] : show.text)
        programme.phrases.byKey[key] = phrase;

    Form form(show.mapFile.filename(), problems);
    for (games::GameKind& kind : games::catalogue()) {
        kind.sounds.merge(games::arcadeSounds());
        programme.games[kind.name] = {kind.setUp(show.gameOptions[kind.name], form), std::move(kind.sounds)};
    }
    programme.show = std::move(show);
    return programme;
}

} // namespace curio::kiosk
