#include "app/kiosk/round.h"

#include "app/kiosk/context.h"
#include "app/kiosk/widgets.h"

namespace curio::kiosk {

namespace {

constexpr int stepsPerSteerReport = 24; // ten a second

} // namespace

Round::Round(Context& context, std::string game)
    : name_(std::move(game)),
      game_(context.programme.games.at(name_).cabinet.start(
          {context.stage(), context.random.seed(), context.setup.ballColours})),
      startedAt_(context.now)
{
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
    if (playersShown_)
        drawPlayers(context, list);
    game_->draw(list, context.phrases());
}

} // namespace curio::kiosk
