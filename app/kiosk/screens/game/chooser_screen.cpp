// A choice of game, or of a game's lot or track, made by resting the crosshair on its picture.
#include "app/kiosk/input/dwell.h"
#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/score_rows.h"
#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr Seconds choosingTime = 1300ms;
constexpr Seconds idleTimeout = 10s;
constexpr Seconds longestChoice = 40s;

/// The ball that opened the chooser is in the middle, so nothing can be chosen there.
constexpr double clearMiddle = 104;
constexpr double tileShape = 1.25;

/// More would be too small to rest a ball on. Further activities still have their cards.
constexpr std::size_t maxChoices = 10;

struct Choice {
    std::string name;
    std::function<void(DrawList&, Rect, Seconds)> drawPreview;
    std::function<void(Context&)> take;
};

/// `count` tiles in an area with room for `places`, in however many columns makes them largest.
void layTiles(const Rect& area, int count, int places, std::vector<Dwell::Button>& tiles)
{
    const auto cellFor = [&](int columns) {
        const int rows = (places + columns - 1) / columns;
        return Rect{0, 0, area.width / columns, area.height / rows}.fitting(tileShape);
    };
    int columns = 1;
    for (int more = 2; more <= places; ++more)
        columns = cellFor(more).width >= cellFor(columns).width ? more : columns;
    const Rect cell = cellFor(columns);
    const int rows = (count + columns - 1) / columns;
    for (int tile = 0; tile < count; ++tile) {
        const int row = tile / columns;
        const int inRow = std::min(columns, count - row * columns);
        const Point offset{(tile % columns - (inRow - 1) / 2.0) * cell.width,
                           (row - (rows - 1) / 2.0) * cell.height};
        tiles.push_back(
            {Rect::around(area.centre() + offset, cell.width, cell.height).inset(10), choosingTime});
    }
}

bool fitsOneRow(const Rect& stage, std::size_t count)
{
    return count <= 3 && stage.width > stage.height;
}

std::vector<Dwell::Button> tilesFor(const Rect& stage, std::size_t count)
{
    const bool oneRow = fitsOneRow(stage, count);
    const Rect above{12, 12, stage.width - 24, stage.height / 2 - 12 - (oneRow ? 12 : clearMiddle / 2)};
    const auto first = static_cast<int>(oneRow ? count : (count + 1) / 2);
    std::vector<Dwell::Button> tiles;
    layTiles(above, first, first, tiles);
    if (!oneRow)
        layTiles({above.left, stage.height - above.bottom(), above.width, above.height},
                 static_cast<int>(count) - first, first, tiles);
    return tiles;
}

class ChooserScreen final : public Screen {
public:
    /// Left alone, it takes the first choice for someone who is there to play, unless `optional`.
    ChooserScreen(const Context& context, ScreenId id, std::string_view question, std::vector<Choice> choices,
                  bool optional)
        : Screen({id, nameOf(id)}),
          question_(question),
          choices_(std::move(choices)),
          dwell_(context.stage(), tilesFor(context.stage(), choices_.size()), 1500ms),
          optional_(optional),
          busyAt_(context.now())
    {}

    void enter(Context& context) override { context.stopClip(); }

    void step(Context& context) override
    {
        const auto chosen = dwell_.step(context);
        if (dwell_.filled(context.now()) > 0 || context.input().pad.lastUsed() > busyAt_)
            busyAt_ = context.now();
        if (chosen) {
            context.sound("chime");
            choices_[*chosen].take(context);
        } else if (timeLeft(context) <= 0s) {
            optional_ || !context.playerPresent() ? context.go(idleScreen(context.loaded()))
                                                  : choices_.front().take(context);
        }
    }

    std::optional<Seconds> timeLeft(const Context& context) const override
    {
        return std::min(busyAt_ + idleTimeout - context.now(), longestChoice - context.screenAge());
    }

    void draw(const Context& context, DrawList& list) const override
    {
        const Rect& stage = context.stage();
        list.backdrop = DrawList::Backdrop::DimMirror;
        for (std::size_t index = 0; index < choices_.size(); ++index)
            drawTile(context, list, index);
        const bool oneRow = fitsOneRow(stage, choices_.size());
        Text words{.text = context.phrases()(question_),
                   .at = stage.centre() + Point{0, oneRow ? 130.0 : -22},
                   .size = oneRow ? 96.0 : 56,
                   .colour = list.theme.accent,
                   .maxWidth = stage.width - 2 * margin,
                   .heading = true};
        list.add(words);
        words.heading = false;
        words.text = context.phrases()(!context.playerPresent() ? "show_ball"
                                       : context.padInCharge()  ? "choose_with_pad"
                                                                : "choose_with_ball");
        words.at.y += oneRow ? 96 : 52;
        words.size = oneRow ? 46 : 34;
        words.colour = list.theme.text;
        list.add(words);
        dwell_.drawCrosshair(list, context.players().ballColours.front());
    }

    std::optional<games::Steer> autopilotTarget(const Context& /*context*/) const override
    {
        return optional_ ? std::nullopt : std::optional(dwell_.steerFor(dwell_.button(0).area.centre()));
    }

private:
    void drawTile(const Context& context, DrawList& list, std::size_t index) const
    {
        const bool under = dwell_.restsOn(index);
        const Rect tile = dwell_.button(index).area;
        const double nameHeight = 0.19 * tile.height;
        list.add(Box{tile.inset(under ? -6 : 0), list.theme.corner(28), list.theme.raised, list.theme.surface,
                     under ? 8.0 : 3.0,
                     under                        ? list.theme.accent
                     : list.theme.hasOwnColours() ? list.theme.outline
                                                  : palette::violet});
        choices_[index].drawPreview(
            list, Rect{tile.left, tile.top, tile.width, tile.height - nameHeight + 10}.inset(14),
            context.screenAge());
        list.add(Text{.text = choices_[index].name,
                      .at = {tile.centre().x, tile.bottom() - 0.62 * nameHeight},
                      .size = 0.8 * nameHeight,
                      .maxWidth = tile.width - 28});
        if (const double filled = dwell_.filled(context.now()); under && filled > 0) {
            list.add(Disc{tile.centre(), 74, list.theme.plate()}, 4 * filled);
            drawProgressRing(list, {tile.centre(), 60, 14, list.theme.accent}, filled);
        }
    }

    std::string_view question_;
    std::vector<Choice> choices_;
    Dwell dwell_;
    bool optional_;
    Instant busyAt_;
};

} // namespace

ScreenPtr gameChooserScreen(const Context& context)
{
    std::vector<std::string> names = context.show().ballGames;
    if (names.size() == 1 && context.loaded().activities.empty())
        return titleScreen(names.front());
    std::ranges::stable_sort(names, {},
                             [&](const std::string& name) { return context.loaded().games.at(name).rank; });
    std::vector<Choice> choices;
    choices.reserve(names.size());
    for (const std::string& name : names)
        choices.push_back({context.phrases()(name),
                           [draw = context.loaded().games.at(name).configured.drawHowToPlay,
                            ball = context.players().ballColours.front()](
                               DrawList& list, Rect area, Seconds age) { draw(list, area, age, ball); },
                           [name](Context& later) { later.go(titleScreen(name)); }});
    for (const show::LoadedActivity& activity : context.loaded().activities)
        if (choices.size() < maxChoices)
            choices.push_back(
                {activityName(context, activity),
                 [draw = activity.kind.drawEmblem](DrawList& list, Rect area, Seconds) {
                     draw(list, area, list.theme.accent);
                 },
                 [card = activity.card()](Context& later) { RunningActivity::start(later, card); }});
    return std::make_unique<ChooserScreen>(context, ScreenId::Chooser, "pick_game", std::move(choices),
                                           false);
}

ScreenPtr courseChooserScreen(const Context& context, const std::string& game, CourseChoice why)
{
    const games::ConfiguredGame& configured = context.loaded().games.at(game).configured;
    std::vector<Choice> choices;
    choices.reserve(configured.boards.size());
    for (std::size_t course = 0; course < configured.boards.size(); ++course)
        choices.push_back(
            {boardName(context, configured.boards[course]),
             [draw = configured.drawCourse, course, ball = context.players().ballColours.front()](
                 DrawList& list, Rect area, Seconds) { draw(list, area, course, ball); },
             [game, course](Context& later) { startRound(later, game, course); }});
    const bool again = why == CourseChoice::Again;
    return std::make_unique<ChooserScreen>(context, ScreenId::Courses, again ? "try_again" : "pick_course",
                                           std::move(choices), again);
}

} // namespace curio::kiosk
