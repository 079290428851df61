// What the kiosk asks to have kept for good.
#pragma once

#include "app/store/score_book.h"
#include "content/model/show.h"

#include <variant>

namespace curio::store {

struct SetValue {
    std::string key;
    std::string value;
};

/// Issued as soon as a game ends, so that the score is safe before its player has a name.
struct SaveScore {
    Score score;
};

/// For the score that was last saved.
struct NameScore {
    std::string name;
};

/// Takes out of sight every score on a board, or every score with a name.
struct RemoveScores {
    std::variant<games::Board, std::string> which;
};

/// Brings back the scores that were removed last.
struct UndoRemoval {};

/// What is counted is of one of these kinds, or of a kind of activity.
inline constexpr const char* itemKind = "item";
inline constexpr const char* gameKind = "game";

/// An item's clip, a game or an activity began, or came to its proper end.
struct CountPlay {
    std::string kind = itemKind;
    std::string name; ///< the item's code, the game, or the activity's name
    bool finished = false;
    std::string language{}; ///< in which it began
};

/// Something that happened so many times, for the visitor report.
struct Tally {
    enum class Kind { Visit, Hour, Language, Watched };

    Kind kind = Kind::Visit;
    std::string name{};   ///< the hour, the language, or the item's code
    std::int64_t sum = 0; ///< of the percentages watched
    int times = 1;
};

/// The show that plays are counted for from now on.
struct CountedShow {
    std::filesystem::path mapFile;
    std::string title;
    std::map<std::string, std::string> labels; ///< of the items, by code

    static CountedShow of(const content::Show& show)
    {
        CountedShow counted{show.mapFile, show.title};
        for (const content::Item& item : show.items)
            if (item.presentation())
                counted.labels[item.code] = item.label;
        return counted;
    }
};

using Record = std::variant<SetValue, SaveScore, NameScore, RemoveScores, UndoRemoval, games::CarryOver,
                            CountPlay, Tally, CountedShow>;

} // namespace curio::store
