#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/score_rows.h"
#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"

namespace curio::kiosk {

using namespace ui;

namespace {

/// Any narrower, and three cards side by side are too small to read.
constexpr double minWidthForThreeCards = 1140;

bool fitsThreeCards(const Rect& stage)
{
    return stage.width >= minWidthForThreeCards;
}

Seconds boardTime(const Rect& stage)
{
    return fitsThreeCards(stage) ? 8s : 10s;
}

std::vector<Rect> layOutCards(const Rect& stage)
{
    const Point middle = stage.centre() + Point{0, 40};
    if (stage.height > stage.width) {
        const double height = std::min(600.0, stage.height / 2 - 68);
        const Point apart{0, height / 2 + 8};
        return {Rect::around(middle - apart, 560, height), Rect::around(middle + apart, 560, height)};
    }
    const int count = fitsThreeCards(stage) ? 3 : 2;
    const double pitch = std::min(530.0, (stage.width - margin) / count);
    std::vector<Rect> cards(count);
    for (int card = 0; card < count; ++card)
        cards[card] =
            Rect::around(middle + Point{pitch * (card - (count - 1) / 2.0), 0}, pitch - margin, 600);
    return cards;
}

/// The best of today, of this week and of all time, for each board in turn. Where only two cards fit, the
/// second shows the week and then all time.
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

        const std::vector<Rect> cards = layOutCards(stage);
        const bool firstHalf = std::fmod(context.screenAge() / boardTime(stage), 1) < 0.5;
        drawCard(context, list, cards[0], "today", book.ofToday(board));
        if (fitsThreeCards(stage) || firstHalf)
            drawCard(context, list, cards[1], "this_week", book.ofThisWeek(board));
        if (fitsThreeCards(stage) || !firstHalf)
            drawCard(context, list, cards.back(), "all_time", book.allTime(board));
    }

private:
    static std::size_t page(const Context& context)
    {
        return static_cast<std::size_t>(context.screenAge() / boardTime(context.stage()));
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
