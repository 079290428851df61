#include "app/kiosk/visit/round.h"

#include "app/kiosk/context.h"
#include "app/kiosk/widgets/widgets.h"

namespace curio::kiosk {

namespace {

constexpr int stepsPerSteerReport = 24; // ten a second
constexpr int stepsPerHum = 8;

} // namespace

Round::Round(Context& context, std::string game, std::size_t course)
    : name_(std::move(game)), startedAt_(context.now())
{
    const games::ConfiguredGame& configured = context.loaded().games.at(name_).configured;
    course_ = std::min(course, configured.boards.size() - 1); // the show may have changed since it was chosen
    steering_ = configured.steering;
    game_ = configured.start({context.stage(), context.visit().random.seed(), context.players().ballColours,
                              course_,
                              context.players().scores.carryOvers[configured.boards[course_].key()].text});
    context.recentrePad();
    context.countStart(store::gameKind, name_);
}

void Round::applyControls(Context& context)
{
    const games::Controls controls = context.controls();
    game_->steer(controls);
    if (steps_ == 0)
        context.report(gameEvent(GameEvent::Phase::Start));
    if (steps_++ % stepsPerSteerReport == 0)
        for (std::size_t player = 0; player < context.players().ballColours.size(); ++player)
            context.report(Steered{static_cast<int>(player) + 1, controls[player]});
}

games::StepReport Round::play(Context& context)
{
    applyControls(context);
    const int scoreBefore = game_->score();
    games::StepReport report = game_->step();
    for (const games::SoundCue& cue : report.cues)
        context.gameSound(name_, cue);
    if (report.hum && steps_ % stepsPerHum == 0)
        context.issue(*report.hum);
    if (game_->score() != scoreBefore)
        context.report(gameEvent(GameEvent::Phase::Score));
    if (report.levelEnded) {
        GameEvent level = gameEvent(GameEvent::Phase::Level);
        level.success = report.levelEnded->success;
        level.levelTime = report.levelEnded->took;
        context.report(level);
    }
    return report;
}

Seconds Round::timeLeft(const Context& context) const
{
    return context.setup().settings.gameTimeout - context.stillFor(startedAt_);
}

void Round::nextView()
{
    if (!game_->nextView())
        playersShown_ = !playersShown_;
}

void Round::close(Context& context) const
{
    GameEvent over = gameEvent(GameEvent::Phase::Over);
    over.success = game_->result().value_or(games::Result{}).won;
    context.report(over);
}

void Round::draw(const Context& context, ui::DrawList& list) const
{
    const std::optional<ui::Rect> inset = game_->mirrorInset();
    if (playersShown_ && !inset)
        drawPlayers(context, list);
    game_->draw(list, context.phrases());
    if (playersShown_ && inset && context.input().latest.cameraAspect) {
        list.add(ui::Mirror{*inset});
        drawBallRings(context, list, {*inset, *context.input().latest.cameraAspect}, inset->inset(12));
        list.add(
            ui::Box{inset->inset(-4), list.theme.corner(12), ui::palette::clear, {}, 5, list.theme.outline});
    }
}

} // namespace curio::kiosk
