#pragma once

#include "activities/activity.h"
#include "common/form/problem.h"
#include "content/model/show.h"
#include "content/translations/translator.h"
#include "games/game.h"
#include "media/clip.h"

#include <set>

namespace curio::show {

struct LoadedGame {
    games::ConfiguredGame configured;
    std::size_t rank = 0;               ///< its place in the catalogue, and so in the chooser
    ui::Sounds sounds;                  ///< its own, and those of the screens round it
    ui::ArtworkPtr titlePicture;        ///< the owner's, in place of the picture of how to play
    std::vector<ui::ArtworkPtr> dancer; ///< the owner's, in place of the mascot
};

struct LoadedActivity {
    activities::ActivityKind kind;
    std::string name;
    activities::Wording label{}; ///< empty if it has none
    activities::Starter start{};

    content::ActivityCard card() const { return {kind.name, name}; }
    games::Board board() const { return {kind.name, name}; }
    std::string key() const { return board().key(); }
};

/// A show made ready to run: its games set up, and its phrases and sounds filled in.
struct LoadedShow {
    content::Show show;
    ui::Theme theme;
    std::vector<ui::Phrases> phrases; ///< for each of its languages
    ui::Phrases pairedPhrases;        ///< each in its first two languages
    content::Translator translator;   ///< for staff, into its default language
    ui::Sounds sounds;
    std::map<std::string, LoadedGame, std::less<>> games;
    std::vector<LoadedActivity> activities;
    std::vector<std::filesystem::path> gameFiles; ///< the owner's pictures and tunes that were read
    std::optional<Problem> unreadable;            ///< why there is no show, if there is none
    std::multiset<std::string> mistakes; ///< the identities of the errors that it was loaded in spite of

    /// `language` is a place in the show's list.
    const content::Item* find(std::string_view code, std::size_t language = 0) const;
    /// Null unless the item starts one.
    const LoadedActivity* activityOf(const content::Item& item) const;
    /// Whether a visitor has any card that starts something.
    bool hasTags() const;
    /// Of every game that the ball or a card can start.
    std::vector<games::Board> boards() const;
};

/// The kiosk's own, outside its games.
ui::Sounds standardSounds();

/// A game's own, and those of the screens round it.
ui::Sounds standardSoundsOf(const games::GameKind& kind);

/// Every phrase of the kiosk and its games, in English.
ui::Phrases standardPhrases();

media::Clip clipOf(const content::Media& media);

} // namespace curio::show
