// An activity is played by holding up the show's items. It is rules only: it says what to show and what to
// do, and the kiosk has one screen that presents any of them.
#pragma once

#include "common/form/form.h"
#include "ui/draw_list.h"

#include <map>
#include <memory>
#include <set>

namespace curio::activities {

/// An owner's text, in each of the show's languages.
using Wording = std::vector<std::string>;

/// One of the owner's pictures, sounds or clips.
enum class ClipId : std::size_t {};

/// What a visitor is given to go on. Any part may be missing.
struct Clue {
    Wording text{};
    std::optional<ClipId> picture{};
    std::optional<ClipId> sound{};

    bool empty() const { return text.empty() && !picture && !sound; }
};

/// One thing to find or one question, in the row that shows progress.
struct Tile {
    enum class State { Open, Current, Done, Missed };

    State state = State::Open;
    std::string item{}; ///< whose picture it shows
    std::optional<ClipId> picture{};
};

struct View {
    enum class Mood { Asking, Cheering, Consoling };

    Mood mood = Mood::Asking;
    std::string_view phrase{}; ///< the headline, unless the clue has text
    Clue clue{};
    std::string pictured{}; ///< the item whose picture shows, unless the clue has one
    bool partlyHidden = false;
    std::string named{}; ///< the item whose label shows
    std::optional<int> score{};
    std::vector<Tile> tiles{};
};

/// A line for the event log.
struct Report {
    std::string_view phase;
    std::vector<std::pair<std::string_view, int>> numbers{};
};

/// One of the kiosk's own.
struct PlaySound {
    std::string_view name;
};

/// Time stands still for the activity until it has ended.
struct PlayClue {
    ClipId sound;
};

/// These two leave the activity's screen until the clip has ended.
struct PlayItem {
    std::string code;
};
struct PlayFinale {
    ClipId clip;
};

/// To be given back at the activity's next start, whenever that is.
struct Remember {
    std::set<std::string> codes;
};

/// It was played to its end. A score goes on the activity's board.
struct Complete {
    std::optional<int> score{};
};

/// It comes last.
struct End {};

using Effect = std::variant<Report, PlaySound, PlayClue, PlayItem, PlayFinale, Remember, Complete, End>;
using Effects = std::vector<Effect>;

class Activity {
public:
    virtual ~Activity() = default;

    virtual Effects begin() = 0;

    /// A visitor has held up an item. Nothing if the item should just play as usual.
    virtual std::optional<Effects> show(const std::string& code) = 0;

    /// Time passes only while the activity is on screen.
    virtual Effects advance(Seconds elapsed) = 0;

    virtual View view() const = 0;

    /// It is abandoned if nothing is held up for this long.
    virtual Seconds timeout() const = 0;

    /// What a visitor who knows the answer would hold up now.
    virtual std::optional<std::string> wanted() const = 0;
};

struct Start {
    std::uint64_t seed = 0;
    std::set<std::string> remembered{};
};

/// An item of the show that plays something.
struct Item {
    std::string code;
    std::string label;
    bool hasPicture = false;
};

/// What a kind of activity is given to read one of its entries in the map. Whatever will not do is noted in
/// the form.
struct Entry {
    Form& form;
    const Node& node;
    std::span<const Item> items;

    /// Form::fields on the entry, which may also have a label.
    std::function<void(std::vector<Form::Field>)> fields;
    std::function<std::optional<std::string>(const Node&)> itemCode;
    std::function<std::optional<ClipId>(const Node&)> clip;
    /// A text, a file's name, or a map of `text`, `picture` and `sound`.
    std::function<Clue(const Node&)> clue;
};

/// Empty if the entry has nothing to play.
using Starter = std::function<std::unique_ptr<Activity>(const Start&)>;

struct ActivityKind {
    std::string name;   ///< its key in a card, its event, and the key of the phrase that names it
    std::string mapKey; ///< under which a map lists those of this kind
    bool keepsScores = false;
    std::map<std::string, std::string, std::less<>> phrases;
    std::function<Starter(const Entry&)> read;
    std::function<void(ui::DrawList&, ui::Rect, Colour)> drawEmblem;
};

} // namespace curio::activities
