#include "app/show/loaded_show.h"

#include "activities/catalogue.h"
#include "common/text/text.h"
#include "games/catalogue.h"
#include "ui/tunes/notation.h"

namespace curio::show {

media::Clip clipOf(const content::Media& media)
{
    media::Clip clip{.file = media.file,
                     .from = media.from,
                     .to = media.to,
                     .gain = media.volume,
                     .levelled = media.levelled,
                     .original = media.original,
                     .keepsStillTime = media.stillTime.has_value()};
    if (!media.captions.empty()) {
        clip.captions = media.captions.front();
        clip.translatedCaptions.assign(media.captions.begin() + 1, media.captions.end());
    }
    clip.stillTime = media.stillTime.value_or(clip.stillTime);
    return clip;
}

ui::Sounds standardSoundsOf(const games::GameKind& kind)
{
    ui::Sounds sounds = kind.sounds;
    sounds.merge(ui::arcadeSounds());
    return sounds;
}

ui::Sounds standardSounds()
{
    using ui::compose;
    using namespace ui::instrument;
    return {
        {"chime", compose(300, {{celesta, 88, 0.4, "G5 D6:2.5"}})},
        {"volume", compose(120, {{marimba, 100, 0.3, "E5"}})},
        {"ring", compose(120, {{kalimba, 90, 0.3, "A4>5"}})},
        {"pop", compose(120, {{kalimba, 96, 0.16, "E5>12"}, {woodblock, 60, 0.1, "C6"}})},
        {"found", compose(320, {{glockenspiel, 98, 0.5, "C5 E5 G5 C6 - E6+G6:4"}})},
        {"try_again", compose(190, {{marimba, 92, 0.5, "E5 C5 D5:2"}})},
        {"congratulations", ui::arcadeSounds().at("congratulations")},
    };
}

namespace {

ui::Phrases calibrationPhrases()
{
    return {{
        {"calibrate_ring", "Hold the ball still in the ring"},
        {"calibrate_view", "What shows in colour is what Curio takes for the ball"},
        {"calibrate_left", "Now move it to the left"},
        {"calibrate_right", "Now to the right"},
        {"calibrate_up", "Now up"},
        {"calibrate_down", "And down"},
        {"calibrate_hold", "Go as far as a child can easily reach, and hold it there"},
        {"calibrate_second", "Now hold the second ball in the ring"},
        {"calibrate_done", "All set!"},
        {"calibrate_dark", "The room is too dark for the camera"},
        {"calibrate_dull", "This ball is too dull to follow well"},
        {"calibrate_empty", "No brightly coloured ball is in the ring"},
        {"calibrate_common", "The room has a lot of this colour"},
        {"try_light", "Put more light on the player"},
        {"try_pink", "Try a bright pink ball"},
        {"try_green", "Try a bright green ball"},
        {"try_blue", "Try a bright blue ball"},
        {"try_yellow", "Try a bright yellow ball"},
        {"try_purple", "Try a bright purple ball"},
    }};
}

} // namespace

ui::Phrases standardPhrases()
{
    ui::Phrases phrases{{
        {"idle_title", "Curio"},
        {"idle_hint", "Show me something with a tag!"},
        {"idle_hint_untagged", "Show me something!"},
        {"wave_hint", "Wave to pop the bubbles!"},
        {"find_this", "Can you find this?"},
        {"ball_hint", "Or hold up the ball to play"},
        {"play_hint", "Hold up the ball to play!"},
        {"ring_hint", "Move the ball into the ring"},
        {"code_closer", "Bring it closer"},
        {"code_into_view", "Move it into view"},
        {"code_still", "Hold it still"},
        {"code_tilt", "Tilt it a little"},
        {"unknown", "I don't know that one. Try another!"},
        {"paused", "Paused"},
        {"time_out", "{n, plural, one {Still there? # second left} other {Still there? # seconds left}}"},
        {"described_on", "Audio description is on"},
        {"described_off", "Audio description is off"},
        {"card_reset", "Start again"},
        {"card_stop", "Stop"},
        {"card_pause", "Pause"},
        {"card_volume_up", "Louder"},
        {"card_volume_down", "Quieter"},
        {"card_mute", "Sound off"},
        {"card_scores", "Best scores"},
        {"card_view", "Change view"},
        {"card_restart", "Restart"},
        {"card_describe", "Audio description"},
        {"card_large_text", "Large text"},
        {"camera_fault", "Camera not working"},
        {"show_ball", "Hold up the ball"},
        {"go", "Go!"},
        {"you_win", "You win!"},
        {"game_over", "Game over"},
        {"score", "Score"},
        {"top_score", "Top score!"},
        {"your_initials", "Rest on the arrows to spell your name"},
        {"initials_with_pad", "Press the arrows to spell your name"},
        {"other_letters", "Please pick other letters"},
        {"alphabet", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
        {"ok", "OK"},
        {"today", "Today"},
        {"this_week", "This week"},
        {"all_time", "All time"},
        {"invitation", "Play {name}!"},
        {"pick_game", "Pick a game"},
        {"pick_course", "Pick one"},
        {"try_again", "Try again?"},
        {"choose_with_ball", "Rest the ball on a picture"},
        {"choose_with_pad", "Move to a picture and press"},
        {"best_time", "Best time"},
    }};
    phrases.byKey.merge(calibrationPhrases().byKey);
    for (games::GameKind& kind : games::catalogue())
        phrases.byKey.merge(kind.phrases.byKey);
    for (activities::ActivityKind& kind : activities::catalogue())
        phrases.byKey.merge(kind.phrases);
    return phrases;
}

const content::Item* LoadedShow::find(std::string_view code, std::size_t language) const
{
    const std::vector<content::Item>& items = show.in(language).items;
    auto item = std::ranges::find(items, code, &content::Item::code);
    // Code generators and spreadsheets add these unseen.
    if (const std::string_view bare = trimmed(withoutByteOrderMark(trimmed(code)));
        item == items.end() && bare != code)
        item = std::ranges::find(items, bare, &content::Item::code);
    return item == items.end() ? nullptr : &*item;
}

const LoadedActivity* LoadedShow::activityOf(const content::Item& item) const
{
    const auto* card = std::get_if<content::ActivityCard>(&item.action);
    const auto activity =
        card ? std::ranges::find(activities, *card, &LoadedActivity::card) : activities.end();
    return activity == activities.end() ? nullptr : &*activity;
}

bool LoadedShow::hasTags() const
{
    return std::ranges::any_of(show.items, [](const content::Item& item) {
        return item.presentation() || std::holds_alternative<content::GameCard>(item.action);
    });
}

std::vector<games::Board> LoadedShow::boards() const
{
    std::vector<std::string> names = show.ballGames;
    for (const content::Item& item : show.items)
        if (const auto* card = std::get_if<content::GameCard>(&item.action);
            card && std::ranges::count(names, card->game) == 0)
            names.push_back(card->game);
    std::vector<games::Board> all;
    for (const std::string& name : names)
        std::ranges::copy(games.at(name).configured.boards, std::back_inserter(all));
    return all;
}

} // namespace curio::show
