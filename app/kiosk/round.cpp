#include "app/kiosk/round.h"

#include "app/kiosk/context.h"
#include "app/kiosk/widgets.h"

namespace curio::kiosk {

namespace {

constexpr int stepsPerSteerReport = 24; // ten a second
constexpr int stepsPerHum = 8;

} // namespace

Round::Round(Context& context, std::string game, std::size_t course)
    : name_(std::move(game)), startedAt_(context.now)
{
    const games::Cabinet& cabinet = context.programme.games.at(name_).cabinet;
    course_ = std::min(course, cabinet.boards.size() - 1); // the show may have changed since it was chosen
    steering_ = cabinet.steering;
    game_ = cabinet.start({context.stage(), context.random.seed(), context.setup.ballColours, course_,
                           context.keepsakes[cabinet.boards[course_].key()]});
    context.pad.recentre();
    context.record(CountPlay{CountPlay::Kind::Game, name_});
}

void Round::wait(Context& context)
{
    const games::Controls controls = context.controls();
    game_->steer(controls);
    if (steps_ == 0)
        context.report(news(GameMoved::Phase::Start));
    if (steps_++ % stepsPerSteerReport == 0)
        for (std::size_t player = 0; player < context.setup.ballColours.size(); ++player)
            context.report(Steered{static_cast<int>(player) + 1, controls[player]});
}

games::StepReport Round::play(Context& context)
{
    wait(context);
    const int scoreBefore = game_->score();
    games::StepReport report = game_->step();
    for (const games::Cue& cue : report.cues)
        context.gameSound(name_, cue);
    if (report.hum && steps_ % stepsPerHum == 0)
        context.issue(*report.hum);
    if (game_->score() != scoreBefore)
        context.report(news(GameMoved::Phase::Score));
    if (report.levelEnded) {
        GameMoved level = news(GameMoved::Phase::Level);
        level.success = report.levelEnded->success;
        level.levelTime = report.levelEnded->took;
        context.report(level);
    }
    return report;
}

bool Round::abandoned(const Context& context) const
{
    return context.stillFor(startedAt_) >= context.setup.settings.gameTimeout;
}

void Round::nextView()
{
    if (!game_->nextView())
        playersShown_ = !playersShown_;
}

void Round::close(Context& context) const
{
    GameMoved over = news(GameMoved::Phase::Over);
    over.success = game_->result().value_or(games::Result{}).won;
    context.report(over);
}

void Round::draw(const Context& context, games::DrawList& list) const
{
    const std::optional<games::Rect> inset = game_->mirrorInset();
    if (playersShown_ && !inset)
        drawPlayers(context, list);
    game_->draw(list, context.phrases());
    if (playersShown_ && inset && context.seen.cameraAspect) {
        list.add(games::Mirror{*inset});
        drawBallRings(context, list, {*inset, *context.seen.cameraAspect}, inset->inset(12));
        list.add(games::Box{inset->inset(-4), 12, games::palette::clear, {}, 5, games::palette::dusk});
    }
}

} // namespace curio::kiosk
