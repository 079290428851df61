#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"
#include "ui/mascot.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr Seconds winTime = 7s;
constexpr Seconds lossTime = 4500ms;
constexpr Seconds partTime = 600ms; // between the lines of the score appearing

/// Congratulations, or game over.
class ResultScreen final : public Screen {
public:
    explicit ResultScreen(const Round& finished)
        : Screen({ScreenId::Result, "result"}),
          game_(finished.name()),
          result_(*finished.game().result()),
          score_(finished.game().score())
    {}

    void enter(Context& context) override
    {
        context.gameMusic(game_, result_.won ? "congratulations" : "game_over", false);
        context.record(store::CountPlay{store::gameKind, game_, true});
        if (result_.carryOver) {
            context.players().scores.carryOvers[result_.board.key()] = *result_.carryOver;
            context.record(*result_.carryOver);
        }
        if (context.players().scores.earnsPlace(result_.board, result_.mark)) {
            context.players().scores.scores.push_back(
                {result_.board, "", result_.mark, context.players().scores.today});
            context.record(store::SaveScore{context.players().scores.scores.back()});
            withNewScore_ = context.players().scores;
        }
    }

    void step(Context& context) override
    {
        if (context.screenAge() < (result_.won ? winTime : lossTime))
            return;
        if (withNewScore_)
            context.go(initialsScreen(context, *withNewScore_));
        else if (!result_.won && context.loaded().games.at(game_).configured.drawCourse)
            context.go(courseChooserScreen(context, game_, CourseChoice::Again));
        else
            context.go(boardScreen({result_.board}));
    }

    void draw(const Context& context, DrawList& list) const override
    {
        const Rect& stage = context.stage();
        const bool portrait = stage.height > stage.width;
        const Point middle = stage.centre() + Point{0, 70};
        const Point apart = portrait ? Point{0, 215} : Point{std::max(218.0, stage.width * 0.21), 0};
        const Rect figure = Rect::around(middle - apart * (portrait ? 1 : 1.15), 380, 420);
        const bool hasFigure =
            !list.theme.isGallery() || (result_.won && !context.loaded().games.at(game_).dancer.empty());
        if (result_.won) {
            drawConfetti(context, list);
            if (hasFigure)
                drawDancer(context, list, figure);
        } else {
            drawStars(context, list);
            if (hasFigure)
                drawMascotWaving(list, figure, context.screenAge());
        }
        const std::string_view usual = result_.won ? "you_win" : "game_over";
        drawHeadline(context, list, context.phrases()(result_.headline.empty() ? usual : result_.headline),
                     {stage.centre().x, figure.top - 110},
                     result_.won || list.theme.hasOwnColours() ? list.theme.text : palette::coral);
        drawScore(context, list, hasFigure ? middle + apart : middle);
    }

private:
    void drawDancer(const Context& context, DrawList& list, Rect area) const
    {
        const std::vector<ArtworkPtr>& poses = context.loaded().games.at(game_).dancer;
        if (poses.empty())
            return drawMascotDancing(list, area, context.screenAge());
        // It hops as well, so that even a single picture dances.
        area.top -= 26 * std::abs(wave(context.screenAge(), 2 * danceBeat));
        list.add(
            Image{poses[static_cast<std::size_t>(context.screenAge() / danceBeat) % poses.size()], area});
    }

    void drawScore(const Context& context, DrawList& list, Point centre) const
    {
        constexpr double rowHeight = 58;
        const auto rows = static_cast<double>(result_.parts.size());
        const Rect card = Rect::around(centre, 480, 230 + rows * rowHeight);
        list.add(Box{card, list.theme.corner(36), list.theme.background, {}, 3, list.theme.outline});

        int shown = score_;
        double row = 0;
        for (const games::Result::Part& part : result_.parts) {
            const double arrived = progress(context.screenAge() - (row + 1) * partTime, partTime);
            const double y = card.top + 52 + row++ * rowHeight;
            list.add(Text{.text = context.phrases()(part.phrase),
                          .at = {card.left + 40, y},
                          .size = 40,
                          .colour = list.theme.secondaryText,
                          .align = Text::Align::Left,
                          .maxWidth = 280},
                     3 * arrived);
            list.add(Text{std::to_string(part.points),
                          {card.right() - 40, y},
                          40,
                          list.theme.text,
                          Text::Align::Right},
                     3 * arrived);
            shown -= static_cast<int>(part.points * (1 - arrived));
        }
        const bool timed = result_.board.ranking == games::Board::Ranking::LeastTime;
        list.add(Text{.text = context.phrases()(timed ? "best_time" : "score"),
                      .at = {centre.x, card.bottom() - 172},
                      .size = 44,
                      .maxWidth = card.width - 80});
        list.add(Text{.text = timed && shown == 0 ? "–" : result_.board.format(shown),
                      .at = {centre.x, card.bottom() - 88},
                      .size = 124,
                      .colour = list.theme.accent,
                      .maxWidth = card.width - 60});
    }

    std::string game_;
    games::Result result_;
    int score_;
    std::optional<store::ScoreBook> withNewScore_;
};

} // namespace

ScreenPtr resultScreen(const Round& finished)
{
    return std::make_unique<ResultScreen>(finished);
}

} // namespace curio::kiosk
