#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/scanning_menu.h"
#include "app/kiosk/widgets/score_rows.h"
#include "app/kiosk/widgets/staff_panel.h"
#include "ui/easing.h"

#include <ranges>
#include <set>

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr Seconds confirmationTime = 15s;
constexpr Seconds savingTimeout = 20s;
constexpr Seconds outcomeTime = 6s;

/// A change to the scores, with the words that ask for its confirmation.
struct ScoreEdit {
    store::Record record;
    std::string question;
    std::string detail;

    bool isUndo() const { return std::holds_alternative<store::UndoRemoval>(record); }
};

ScoreEdit undoEdit(const Context& context)
{
    const content::Translator& tr = context.loaded().translator;
    return {store::UndoRemoval{},
            tr("{0, plural, one {Bring back # score} other {Bring back # scores}}",
               context.players().scores.restorable),
            tr("This undoes the last removal.")};
}

ScreenPtr confirmationScreen(ScoreEdit edit);

/// What the steps of editing share. The undo card means the scores here, and not the show.
class EditStep : public Screen {
public:
    EditStep() : Screen({ScreenId::EditScores, "edit-scores", Interruptible::ByCommandsOnly}) {}

    bool handleCode(Context& context, const content::Item* item) final
    {
        if (item && item->gives(content::Command::EditScores))
            cardShown(context);
        else if (item && item->gives(content::Command::Undo))
            undoCardShown(context);
        else
            return false;
        return true;
    }

private:
    virtual void cardShown(Context& context) = 0;

    virtual void undoCardShown(Context& context)
    {
        if (context.players().scores.restorable > 0)
            context.go(confirmationScreen(undoEdit(context)));
    }
};

/// Makes the edit, and says that it is done only once the store has.
class OutcomeStep final : public EditStep {
public:
    explicit OutcomeStep(ScoreEdit edit) : edit_(std::move(edit)) {}

    void enter(Context& context) override { context.record(edit_.record); }

    void scoresEdited(Context& context, store::ScoresEdited edit) override
    {
        count_ = edit.count;
        savedAt_ = context.now();
    }

    void step(Context& context) override
    {
        if (count_ && context.now() - savedAt_ >= outcomeTime)
            context.go(editScoresScreen());
        else if (!count_ && context.screenAge() >= savingTimeout)
            context.go(idleScreen(context.loaded()));
    }

    void draw(const Context& context, DrawList& list) const override
    {
        const content::Translator& tr = context.loaded().translator;
        const StaffPanel panel(context, list, 380);
        std::string detail = tr("If this stays, the disk has a fault. Show the status card.");
        if (!count_) {
            panel.sign(StaffPanel::Icon::Alert, palette::gold);
            panel.headline(tr("Not saved yet"));
        } else if (edit_.isUndo()) {
            panel.sign(StaffPanel::Icon::Tick, palette::leaf);
            panel.headline(tr("{0, plural, one {# score is back} other {# scores are back}}", *count_));
            detail.clear();
        } else {
            panel.sign(StaffPanel::Icon::Tick, palette::leaf);
            panel.headline(tr("{0, plural, one {Removed # score} other {Removed # scores}}", *count_));
            detail = tr("Not what you meant? Choose “Bring back” in the next list.");
        }
        panel.line(detail, 290, 32, palette::mist, 2);
    }

private:
    void cardShown(Context& context) override
    {
        if (count_)
            context.go(editScoresScreen());
    }

    ScoreEdit edit_;
    std::optional<int> count_;
    Instant savedAt_;
};

class ConfirmationStep final : public EditStep {
public:
    explicit ConfirmationStep(ScoreEdit edit) : edit_(std::move(edit)) {}

    void step(Context& context) override
    {
        if (context.screenAge() >= confirmationTime)
            context.go(editScoresScreen());
    }

    void draw(const Context& context, DrawList& list) const override
    {
        const content::Translator& tr = context.loaded().translator;
        const StaffPanel panel(context, list, 520);
        panel.sign(edit_.isUndo() ? StaffPanel::Icon::Undo : StaffPanel::Icon::Alert, palette::gold,
                   1 - progress(context.screenAge(), confirmationTime));
        panel.headline(edit_.question);
        panel.line(edit_.detail, 280, 32, palette::cream, 2);
        panel.line(tr("Or just wait, and nothing changes."), 370, 30, palette::mist);
        panel.advice(tr("Hide the card for 3 seconds, then show it"), palette::gold);
    }

private:
    void cardShown(Context& context) override { context.go(std::make_unique<OutcomeStep>(edit_)); }

    void undoCardShown(Context& context) override
    {
        if (edit_.isUndo())
            cardShown(context);
    }

    ScoreEdit edit_;
};

ScreenPtr confirmationScreen(ScoreEdit edit)
{
    return std::make_unique<ConfirmationStep>(std::move(edit));
}

/// The boards, or what can be done to one of them.
class MenuStep final : public EditStep {
public:
    explicit MenuStep(std::optional<games::Board> board) : board_(std::move(board)) {}

    void enter(Context& context) override
    {
        context.stopClip();
        const std::string title = board_ ? listEdits(context, *board_) : listBoards(context);
        std::vector<std::string> labels(choices_.size());
        std::ranges::transform(choices_, labels.begin(), &Choice::label);
        menu_.emplace(title, std::move(labels), context.now());
    }

    void step(Context& context) override
    {
        if (menu_->expired(context.now()))
            context.go(idleScreen(context.loaded()));
    }

    void draw(const Context& context, DrawList& list) const override { menu_->draw(context, list); }

private:
    struct Choice {
        std::string label;
        std::function<ScreenPtr(const Context&)> next;
    };

    void cardShown(Context& context) override
    {
        context.go(choices_[menu_->highlighted(context.now())].next(context));
    }

    void offer(std::string label, ScoreEdit edit)
    {
        choices_.push_back({std::move(label),
                            [edit = std::move(edit)](const Context&) { return confirmationScreen(edit); }});
    }

    /// Each of these two returns the menu's title.
    std::string listBoards(const Context& context)
    {
        const content::Translator& tr = context.loaded().translator;
        const store::ScoreBook& book = context.players().scores;
        for (const games::Board& board : boardsWorthShowing(context))
            if (!book.allTime(board).scores.empty())
                choices_.push_back({boardTitle(context, board),
                                    [board](const Context&) { return std::make_unique<MenuStep>(board); }});
        const bool anyScores = !choices_.empty();
        if (book.restorable > 0)
            offer(undoEdit(context).question, undoEdit(context));
        choices_.push_back({tr("Finish"), [](const Context& later) { return idleScreen(later.loaded()); }});
        return anyScores ? tr("Edit the scores") : tr("The boards are empty");
    }

    std::string listEdits(const Context& context, const games::Board& board)
    {
        const content::Translator& tr = context.loaded().translator;
        std::string title = boardTitle(context, board);
        choices_.push_back({tr("Back"), [](const Context&) { return editScoresScreen(); }});
        offer(tr("Clear this board"), {store::RemoveScores{board}, tr("Clear this board?"),
                                       tr("Every score goes from {0}. This can be undone.", title)});
        std::set<std::string> listed{""};
        const std::vector<store::Score>& scores = context.players().scores.scores;
        for (const store::Score& score : std::views::reverse(scores))
            if (score.board == board && listed.insert(score.name).second)
                offer(tr("Remove {0}", score.name),
                      {store::RemoveScores{score.name}, tr("Remove {0}?", score.name),
                       tr("Every score with this name goes, from every board. This can be undone.")});
        return title;
    }

    std::optional<games::Board> board_;
    std::vector<Choice> choices_;
    std::optional<ScanningMenu> menu_;
};

} // namespace

ScreenPtr editScoresScreen()
{
    return std::make_unique<MenuStep>(std::nullopt);
}

} // namespace curio::kiosk
