#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr Seconds shortestTime = 4s;
constexpr Seconds longestTime = 7s; // for someone who showed a card and has yet to find the ball

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(std::string game) : Screen({ScreenId::Title, "title"}), game_(std::move(game)) {}

    void enter(Context& context) override
    {
        context.stopClip();
        context.gameMusic(game_, "title", true);
    }

    void step(Context& context) override
    {
        if (context.screenAge() < (context.playerPresent() ? shortestTime : longestTime))
            return;
        if (context.loaded().games.at(game_).configured.drawCourse)
            context.go(courseChooserScreen(context, game_, CourseChoice::First));
        else
            startRound(context, game_);
    }

    void draw(const Context& context, DrawList& list) const override
    {
        const Rect& stage = context.stage();
        const Rect picture = Rect::around(stage.centre() + Point{0, 50}, 560, 440);
        drawConfetti(context, list);
        drawHeadline(context, list, context.phrases()(game_), {stage.centre().x, picture.top - 98},
                     list.theme.text);
        const show::LoadedGame& game = context.loaded().games.at(game_);
        if (game.titlePicture)
            list.add(Image{game.titlePicture,
                           Rect::around(picture.centre(), stage.width - 4 * margin, picture.height)});
        else
            game.configured.drawHowToPlay(list, picture, context.screenAge(),
                                          context.players().ballColours.front());
        if (!context.playerPresent())
            list.add(Text{.text = context.phrases()("show_ball"),
                          .at = {stage.centre().x, picture.bottom() + 42},
                          .size = 38,
                          .maxWidth = stage.width - 2 * margin,
                          .plate = list.theme.plate()});
    }

    std::optional<games::Steer> autopilotTarget(const Context& context) const override
    {
        return games::Steer{0.5 + 0.2 * wave(context.screenAge(), 3s), 0.5};
    }

private:
    std::string game_;
};

} // namespace

ScreenPtr titleScreen(std::string game)
{
    return std::make_unique<TitleScreen>(std::move(game));
}

} // namespace curio::kiosk
