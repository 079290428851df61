#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/score_rows.h"
#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr Seconds boardTime = 8s;

/// Today's best beside the best of all time, for each board in turn.
class BoardScreen final : public Screen {
public:
    BoardScreen(std::vector<games::Board> boards, std::optional<store::ScoreBook> withNewScore)
        : Screen({ScreenId::Scores, "scores"}),
          boards_(std::move(boards)),
          withNewScore_(std::move(withNewScore))
    {}

    void enter(Context& context) override
    {
        context.stopClip();
        if (withNewScore_)
            context.gameSound(boards_.front().game, {"board"});
    }

    void step(Context& context) override
    {
        if (page(context) >= boards_.size())
            context.go(idleScreen(context.loaded()));
    }

    void draw(const Context& context, DrawList& list) const override
    {
        const Rect& stage = context.stage();
        const games::Board& board = boards_[std::min(page(context), boards_.size() - 1)];
        const store::ScoreBook& book = withNewScore_ ? *withNewScore_ : context.players().scores;
        list.scene += std::to_string(page(context));
        drawConfetti(context, list);
        list.add(Text{.text = boardTitle(context, board),
                      .at = {stage.centre().x, 50},
                      .size = 62,
                      .maxWidth = stage.width - 2 * margin,
                      .heading = true});

        const bool portrait = stage.height > stage.width;
        const Point middle = stage.centre() + Point{0, 40};
        const double width = portrait ? 560 : std::min(500.0, stage.width / 2 - 2 * margin);
        const double height = portrait ? std::min(600.0, stage.height / 2 - 68) : 600;
        const Point apart = portrait ? Point{0, height / 2 + 8} : Point{width / 2 + margin * 0.75, 0};
        drawCard(context, list, Rect::around(middle - apart, width, height), "today", book.ofToday(board));
        drawCard(context, list, Rect::around(middle + apart, width, height), "all_time", book.allTime(board));
    }

private:
    static std::size_t page(const Context& context)
    {
        return static_cast<std::size_t>(context.screenAge() / boardTime);
    }

    void drawCard(const Context& context, DrawList& list, Rect card, std::string_view title,
                  store::Ranks ranks) const
    {
        card.top += 60 * (1 - easeOut(progress(context.screenAge(), 450ms)));
        if (!withNewScore_)
            ranks.newest.reset();
        list.add(Box{card, list.theme.corner(36), list.theme.background, {}, 3, list.theme.outline});
        list.add(Text{.text = context.phrases()(title),
                      .at = {card.centre().x, card.top + 42},
                      .size = 46,
                      .colour = list.theme.accent,
                      .maxWidth = card.width - 2 * margin});
        drawScoreRows(context, list, ranks,
                      {card.left + 34, card.top + 80, card.width - 60, card.height - 100},
                      store::boardPlaces);
    }

    std::vector<games::Board> boards_;
    std::optional<store::ScoreBook> withNewScore_;
};

} // namespace

ScreenPtr boardScreen(std::vector<games::Board> boards, std::optional<store::ScoreBook> withNewScore)
{
    return std::make_unique<BoardScreen>(std::move(boards), std::move(withNewScore));
}

} // namespace curio::kiosk
