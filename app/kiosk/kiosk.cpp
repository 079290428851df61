#include "app/kiosk/kiosk.h"

#include "app/kiosk/corner_mirror.h"
#include "app/kiosk/score_rows.h"
#include "app/kiosk/screens/screens.h"
#include "app/kiosk/screens/staff_screens.h"
#include "common/overloaded.h"
#include "content/staff_codes.h"

#include <utility>

namespace curio::kiosk {

namespace {

const content::Command* commandOf(const content::Item* item)
{
    return item ? std::get_if<content::Command>(&item->action) : nullptr;
}

CodeGate::Kind kindOf(const content::Item* item)
{
    const content::Command* command = commandOf(item);
    if (command && (*command == content::Command::VolumeUp || *command == content::Command::VolumeDown))
        return CodeGate::Kind::Repeating;
    return item ? CodeGate::Kind::Listed : CodeGate::Kind::Foreign;
}

} // namespace

Kiosk::Kiosk(Programme programme, Setup setup, Instant now)
    : context_(std::move(programme), std::move(setup), now),
      clock_(now),
      gate_([this](const std::string& text) { return kindOf(context_.programme.find(text)); })
{
    volume_.restore(context_);
    context_.record(CountedShow::of(show()));
    if (context_.setup.firstGame.empty() || context_.programme.unreadable) {
        context_.go(introScreen(context_.programme));
    } else {
        startRound(context_, context_.setup.firstGame);
    }
    changeScreen();
}

Commands Kiosk::handle(Instant at, const Event& event)
{
    while (const auto step = clock_.nextStep(at)) {
        context_.now = *step;
        screen_->step(context_);
        context_.pad.step(context_.round ? context_.round->steering() : games::Steering::Pointing, *step);
        if (context_.stick.phase == StickNotice::Phase::Waiting &&
            screen_->traits().yields == Screen::Yields::ToAnyCode)
            context_.go(stickScreen());
        changeScreen();
        if (volume_.forgotten(context_.now) && screen_->traits().yields == Screen::Yields::ToAnyCode)
            volume_.restore(context_);
    }
    std::visit(Overloaded{[this](const Tick& tick) { context_.seen = tick; },
                          [this](const vision::BallSighting& sighting) { context_.hands.see(sighting); },
                          [this](const vision::CodeSighting& sighting) { see(sighting); },
                          [this](const media::ClipNews& news) { hear(news); },
                          [this](content::Command command) { obey(command); },
                          [this](const PadState& pad) {
                              if (const auto command = context_.pad.feel(pad, context_.now))
                                  obey(*command);
                          },
                          [this](const ScoreBook& scores) { context_.scores = scores; },
                          [this](const Checkup& checkup) { context_.checkup = checkup; },
                          [this](const StickNotice& notice) { noteStick(context_, *screen_, notice); },
                          [this](const UndoOffer& offer) { context_.undoOffer = offer; },
                          [this](const CameraHealth& health) { signs_.noteCamera(health.working); }},
               event);
    changeScreen();
    return std::exchange(context_.commands, {});
}

Commands Kiosk::offer(Programme programme, const Problems& problems)
{
    const Programme& running = context_.programme;
    const auto error = std::ranges::find_if(problems, [&](const Problem& problem) {
        return problem.level == Problem::Level::Error &&
               (running.unreadable || programme.unreadable ||
                programme.mistakes.count(problem.identity()) > running.mistakes.count(problem.identity()));
    });
    const bool refused = error != problems.end() && !running.unreadable;
    context_.report(Reloaded{error == problems.end()});
    signs_.noteRefusal(refused ? std::optional(*error) : std::nullopt, context_.now);
    if (!refused) {
        context_.adopt(std::move(programme));
        screen_->showChanged(context_);
        changeScreen();
    }
    return std::exchange(context_.commands, {});
}

games::DrawList Kiosk::draw() const
{
    games::DrawList list{.scene = std::string(screen_->traits().scene)};
    screen_->draw(context_, list);
    if (screen_->traits().yields != Screen::Yields::ToAnyCode && !context_.round)
        drawPartingMirror(context_, list);
    volume_.draw(context_, list);
    signs_.draw(context_, *screen_, list);
    return list;
}

std::optional<MirrorPoint> Kiosk::advice() const
{
    const auto steer = screen_->advice(context_);
    return steer ? std::optional(context_.setup.reach.pointFor(*steer)) : std::nullopt;
}

void Kiosk::see(const vision::CodeSighting& sighting)
{
    context_.viewfinder.see(sighting, context_.now);
    for (const vision::Code& read : sighting.codes)
        if (const content::Item* item = context_.programme.find(read.text);
            item && context_.playlist.noteRead(*item, context_.now))
            context_.issue(PrepareClips{context_.playlist.likelyClips(context_.now)});
    const auto code = gate_.admit(sighting);
    if (!code)
        return;
    const content::Item* item = context_.programme.find(code->text);
    if (item && item->isForStaff())
        context_.report(CodeAccepted{true, {}, *commandOf(item)});
    else
        context_.report(CodeAccepted{item != nullptr, item ? std::optional(item->code) : std::nullopt});
    const bool acted = welcome(item);
    if (acted)
        context_.viewfinder.accept(*code, sighting.frameSize, context_.now);
    changeScreen(); // first, or it would cut the chime short
    if (acted && kindOf(item) == CodeGate::Kind::Listed)
        context_.sound("chime");
}

/// Acts on a code (null for a foreign one) if this screen yields to it. Returns whether it did.
bool Kiosk::welcome(const content::Item* item)
{
    using Yields = Screen::Yields;
    using content::WhilePlaying;
    const Yields yields = screen_->traits().yields;
    const WhilePlaying rule = yields == Yields::AsTheShowSays    ? context_.programme.show.whilePlaying
                              : yields == Yields::ToCommandsOnly ? WhilePlaying::Ignore
                                                                 : WhilePlaying::Interrupt;
    const bool secret = item && item->isForStaff() && !content::isGuessable(item->code);
    if (context_.stick.phase == StickNotice::Phase::Waiting &&
        (secret || (item && item->isForStaff() && context_.stick.takesGuessableCard)))
        context_.issue(StaffRequest{StaffRequest::Kind::ConfirmStick});
    else if (item && screen_->takeCode(context_, *item))
        return true;
    else if (const content::Command* command = commandOf(item))
        obey(*command, secret);
    else if (!item && yields == Yields::ToAnyCode)
        context_.go(unknownScreen(context_.programme));
    else if (item && rule == WhilePlaying::Interrupt)
        context_.go(screenFor(*item));
    else if (item && rule == WhilePlaying::Queue)
        context_.playlist.enqueue(*item);
    else
        return false;
    return true;
}

void Kiosk::obey(content::Command command, bool bySecretCard)
{
    using enum content::Command;
    switch (command) {
    case Reset:
        context_.playlist.clearQueue();
        volume_.restore(context_);
        return context_.go(introScreen(context_.programme));
    case Stop:
        return context_.go(idleScreen(context_.programme));
    case Pause:
        return screen_->togglePause(context_);
    case VolumeUp:
        return volume_.turn(context_, +1);
    case VolumeDown:
        return volume_.turn(context_, -1);
    case Mute:
        return volume_.toggleMute(context_);
    case Restart:
        if (context_.round)
            startRound(context_, context_.round->name(), context_.round->course());
        return;
    case View:
        if (context_.round)
            context_.round->nextView();
        return;
    case Calibrate:
        return context_.go(calibrationScreen());
    case Status:
        volume_.restore(context_);
        return context_.go(statusScreen());
    case Export:
        return context_.issue(StaffRequest{StaffRequest::Kind::Export, bySecretCard});
    case Shutdown:
        return context_.go(shutdownScreen());
    case Undo:
        return context_.go(undoScreen());
    case Scores:
        if (auto boards = boardsWorthShowing(context_); !boards.empty())
            context_.go(boardScreen(std::move(boards)));
        return;
    }
}

void Kiosk::hear(const media::ClipNews& news)
{
    using Kind = media::ClipNews::Kind;
    if (!context_.requested || news.play != context_.requested->play)
        return;
    if (news.kind != Kind::Ended)
        context_.report(ClipFault{context_.requested->name + ": " + news.message});
    if (news.kind != Kind::Warning)
        screen_->clipOver(context_, news.kind == Kind::Failed);
}

void Kiosk::changeScreen()
{
    while (context_.nextScreen) {
        const Screen::Traits next = context_.nextScreen->traits();
        if (context_.round && next.scene != Screen::gameScene) {
            context_.round->close(context_);
            context_.round.reset();
        }
        if (!screen_ || next.scene != screen_->traits().scene) {
            context_.issue(StopNotes{});
            context_.issue(SpareTheScanner{next.scene == Screen::gameScene});
        }
        if (next.yields == Screen::Yields::ToAnyCode)
            volume_.restore(context_);
        if (screen_)
            screen_->leave(context_);
        screen_ = std::move(context_.nextScreen);
        context_.screenSince = context_.now;
        context_.report(ScreenChanged{next.name});
        screen_->enter(context_);
    }
}

} // namespace curio::kiosk
