#include "app/runtime/loop.h"

#include "common/overloaded.h"

#include <utility>

namespace curio::runtime {

namespace {

/// About how long a picture takes to reach the screen. The kiosk is stepped to that moment, which also lets a
/// sighting that has only just arrived move the paddle.
constexpr Seconds drawingTime = 5ms;

/// How often to look whether a clip's next frame is due.
constexpr Seconds pollTime = 4ms;

/// The first picture that counts is the first clip's, if that comes within this time; by then the show's
/// title is up.
constexpr Seconds longestOpening = 1200ms;

} // namespace

Ending Loop::run(std::optional<Seconds> duration)
{
    const auto timeIsUp = [&] { return duration && readyAt_ && Clock::now() - *readyAt_ >= *duration; };
    std::optional<Ending> ending;
    while (!ending && !stopAsked() && !timeIsUp()) {
        const Instant wokeAt = Clock::now();
        listen();
        show(compose());
        if (parts_.visitor)
            parts_.eyes.pose(parts_.visitor->pose(parts_.kiosk, Clock::now()));
        sleep(wokeAt);
        ending = parts_.caretaker.takeEnding();
    }
    summary_.ranFor = Clock::now() - readyAt_.value_or(startedAt_);
    summary_.camera = parts_.eyes.counts();
    parts_.events.summary(summary_);
    return ending.value_or(Ending::Stopped);
}

bool Loop::stopAsked()
{
    for (const display::InputEvent& event : parts_.input.poll()) {
        if (std::holds_alternative<display::StopAsked>(event))
            return true;
        if (const auto* key = std::get_if<display::KeyMoved>(&event); key && key->down && key->key == 'c')
            tell(Clock::now(), content::Command::Calibrate);
        if (const auto* pad = std::get_if<PadState>(&event))
            tell(Clock::now(), *pad);
        if (parts_.visitor)
            parts_.visitor->feel(event, Clock::now());
    }
    return false;
}

void Loop::listen()
{
    const Instant now = Clock::now();
    for (const vision::Observation& observation : parts_.eyes.collect())
        std::visit(Overloaded{[&](const vision::BallSighting& sighting) {
                                  tell(sighting.arrivedAt, sighting);
                                  const auto seen = [](const auto& ball) { return ball.has_value(); };
                                  if (parts_.kiosk.steered() && std::ranges::any_of(sighting.balls, seen))
                                      unshownSighting_ = sighting.arrivedAt;
                              },
                              [&](const vision::CodeSighting& sighting) { tell(now, sighting); },
                              [&](const DeviceNews& news) {
                                  parts_.events.deviceNews(news);
                                  tell(now, kiosk::CameraHealth{news.working});
                              }},
                   observation);
    for (const DeviceNews& news : parts_.speaker.collectNews())
        parts_.events.deviceNews(news);

    for (const store::Keeper::News& news : parts_.keeper.collect())
        std::visit(Overloaded{[&](const kiosk::ScoreBook& scores) { tell(now, scores); },
                              [&](const DeviceNews& health) { parts_.events.deviceNews(health); }},
                   news);

    for (Reload& reload : parts_.watch.collect()) {
        parts_.events.showLoaded(reload.problems);
        for (const kiosk::Command& command : parts_.kiosk.offer(std::move(reload.programme), reload.problems))
            perform(command);
    }

    for (const kiosk::Event& event : parts_.caretaker.makeRound()) {
        const auto* stick = std::get_if<kiosk::StickNotice>(&event);
        if (stick && stick->phase == kiosk::StickNotice::Phase::Done)
            parts_.watch.hurry();
        tell(now, event);
    }

    // News of one clip may start the next, whose first frame belongs in this very picture.
    for (auto news = parts_.player.update(); !news.empty(); news = parts_.player.update())
        for (const media::ClipNews& piece : news)
            tell(now, piece);
}

void Loop::tell(Instant at, const kiosk::Event& event)
{
    for (const kiosk::Command& command : parts_.kiosk.handle(at, event))
        perform(command);
}

void Loop::perform(const kiosk::Command& command)
{
    using namespace kiosk;
    std::visit(Overloaded{
                   [this](const PlayClip& play) {
                       clipTimer_.asked(play, Clock::now());
                       parts_.player.play(play.play, play.clip);
                   },
                   [this](const StopClip&) {
                       clipTimer_.stopped();
                       parts_.player.stop();
                   },
                   [this](const PrepareClips& prepare) { parts_.player.prepare(prepare.clips); },
                   [this](const PauseClip& pause) { parts_.player.setPaused(pause.paused); },
                   [this](const PlayEffect& effect) { parts_.speaker.playEffect(*effect.tune, effect.pan); },
                   [this](const PlayMusic& music) { parts_.speaker.playMusic(*music.tune, music.loop); },
                   [this](const Hum& hum) { parts_.speaker.hum(hum); },
                   [this](const StopNotes&) { parts_.speaker.stopNotes(); },
                   [this](const SetVolume& set) { parts_.speaker.setVolume(set.volume); },
                   [this](const SpareTheScanner& scanner) {
                       parts_.eyes.setScanEffort(scanner.spare ? vision::ScanEffort::Light
                                                               : vision::ScanEffort::Full);
                   },
                   [this](const vision::Lesson& lesson) { parts_.eyes.teach(lesson); },
                   [this](const StaffRequest& request) {
                       parts_.caretaker.run(request, parts_.eyes, parts_.speaker);
                   },
                   [this](const Record& record) { parts_.keeper.keep(record); },
                   [this](const Report& line) { report(line); },
               },
               command);
}

void Loop::report(const kiosk::Report& report)
{
    if (readyAt_)
        parts_.events.report(report);
    else
        earlyReports_.push_back(report);
}

display::Composition Loop::compose()
{
    display::Composition composition;
    kiosk::Tick tick{.clip = parts_.player.view()};
    if (tick.clip) {
        composition.clip = tick.clip->picture;
        composition.play = tick.clip->play;
        composition.looped = tick.clip->looped;
    }
    if (const auto frame = parts_.eyes.newestFrame()) {
        composition.camera = frame->picture;
        tick.cameraAspect = frame->picture.aspect();
    }
    tell(Clock::now() + drawingTime, tick);
    composition.list = parts_.kiosk.draw();
    return composition;
}

void Loop::show(display::Composition composition)
{
    using Lead = FramePacer::Lead;
    const Instant now = Clock::now();
    const Lead lead = unshownSighting_                             ? Lead::Ball
                      : parts_.display.newClipFrameIn(composition) ? Lead::Clip
                                                                   : Lead::None;
    if (lead == Lead::None && (now < pacer_.due() || !parts_.display.wouldChange(composition)))
        return;

    parts_.display.show(std::move(composition), now);
    pacer_.drew(now, lead);

    const Instant shownAt = Clock::now();
    summary_.drawing.add(shownAt - now);
    if (const auto arrivedAt = std::exchange(unshownSighting_, std::nullopt))
        summary_.steering.add(shownAt - *arrivedAt);
    const std::optional<media::ClipView>& clip = parts_.player.view();
    if (!readyAt_ && (clip || !clipTimer_.waiting() || shownAt - startedAt_ >= longestOpening))
        becomeReady(shownAt);
    if (clip)
        clipTimer_.shown(*clip, shownAt);
}

void Loop::becomeReady(Instant now)
{
    readyAt_ = now;
    parts_.caretaker.ready(parts_.display);
    parts_.events.ready();
    parts_.eyes.start();
    parts_.input.welcomeControllers();
    for (const kiosk::Report& early : std::exchange(earlyReports_, {}))
        report(early);
}

void Loop::sleep(Instant wokeAt)
{
    const Instant due = pacer_.due();
    const bool watchingClip = parts_.player.view().has_value();
    const bool nothingToDraw = due < wokeAt;
    parts_.doorbell.waitUntil(watchingClip || nothingToDraw ? wokeAt + pollTime : due);
}

} // namespace curio::runtime
