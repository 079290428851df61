#include "tests/app/kiosk/kiosk_rig.h"

#include "app/paint/text_layout.h"
#include "app/show/load.h"

namespace curio::test {

namespace {

constexpr PixelSize cameraSize{640, 480};
constexpr Seconds cameraFrameTime{1.0 / 30};

show::LoadedShow programmeFrom(std::string_view map, const ScratchFolder& folder)
{
    for (const char* clip : {"a.mp4", "b.mp4", "intro.mp4", "idle-1.mp4", "idle-2.mp4", "sorry.mp4"})
        folder.write(clip, "not played");
    Problems problems;
    show::LoadedShow loaded = show::load(folder.write("content.yaml", map), problems);
    if (anyError(problems) && !loaded.unreadable)
        throw std::invalid_argument(problems.front().describe());
    return loaded;
}

kiosk::Setup measuring(kiosk::Setup setup)
{
    setup.measure = paint::textMeasurer();
    return setup;
}

} // namespace

KioskRig::KioskRig(std::string_view map, kiosk::Setup setup, double framesPerSecond)
    : map_(map),
      setup_(measuring(std::move(setup))),
      kiosk_(programmeFrom(map, folder_), setup_, now_),
      frameTime_(1 / framesPerSecond)
{
    putBallAway();
    tell(store::ScoreBook{.today = "2030-01-02"});
    tell(kiosk::Tick{clip_, 4.0 / 3});
}

void KioskRig::tell(const kiosk::Event& event)
{
    perform(kiosk_.handle(now_, event));
}

void KioskRig::saveMap(std::string_view map)
{
    map_ = map;
    Problems problems;
    show::LoadedShow loaded = show::load(folder_.write("content.yaml", map), problems);
    perform(kiosk_.reload(std::move(loaded), problems));
}

void KioskRig::perform(kiosk::Commands commands)
{
    for (kiosk::Command& command : commands) {
        if (const auto* play = std::get_if<kiosk::PlayClip>(&command))
            clip_ = {.play = play->play, .length = 10s};
        else if (std::holds_alternative<kiosk::StopClip>(command))
            clip_.reset();
        commands_.push_back(std::move(command));
    }
}

void KioskRig::passFrame()
{
    const Instant frameAt = start_ + frameTime_ * static_cast<double>(++frames_);
    // Off the grid of game steps, as a real camera is.
    const auto cameraAt = [this] {
        return start_ + 1ms + cameraFrameTime * static_cast<double>(cameraFrames_);
    };
    for (; cameraAt() <= frameAt; ++cameraFrames_) {
        now_ = cameraAt();
        tell(vision::CodeObservation{now_, cameraSize, cards_});
        std::optional<vision::Ball> ball;
        if (const auto at = ballAt())
            ball = {{(1 - at->x) * cameraSize.width - 0.5, at->y * cameraSize.height - 0.5}, 36};
        tell(vision::BallObservation{now_, now_, cameraSize, {ball}});
    }
    now_ = frameAt;
    tell(kiosk::Tick{clip_, 4.0 / 3});
}

void KioskRig::wait(Seconds duration)
{
    for (const Instant end = now_ + duration; now_ < end;)
        passFrame();
}

bool KioskRig::waitFor(std::string_view screen, Seconds timeout)
{
    for (const Instant end = now_ + timeout; now_ < end && nameOf(kiosk_.screenId()) != screen;)
        passFrame();
    return nameOf(kiosk_.screenId()) == screen;
}

void KioskRig::showCard(const std::string& text)
{
    wait(2s);
    cards_ = {{text, {{{220, 140}, {420, 160}, {400, 360}, {200, 340}}}}};
    wait(200ms);
    cards_.clear();
}

void KioskRig::holdBall(MirrorPoint at)
{
    ballAt = [at] { return at; };
}

void KioskRig::holdBallOver(Point onStage)
{
    holdBall(setup_.reach.pointFor({onStage.x / setup_.stage.width, onStage.y / setup_.stage.height}));
}

void KioskRig::followAdvice()
{
    ballAt = [this] { return kiosk_.autopilotTarget(); };
}

void KioskRig::putBallAway()
{
    ballAt = [] { return std::nullopt; };
}

void KioskRig::endClip(media::ClipEvent::Kind how)
{
    tell(media::ClipEvent{clip_.value().play, how, "it is broken"});
}

std::string KioskRig::lastClip() const
{
    const auto plays = all<kiosk::PlayClip>();
    return plays.empty() ? "" : plays.back().name;
}

bool KioskRig::says(std::string_view words) const
{
    return std::ranges::any_of(kiosk_.draw().items, [words](const ui::DrawList::Item& item) {
        const auto* text = std::get_if<ui::Text>(&item.shape);
        return text && text->text.find(words) != std::string::npos;
    });
}

} // namespace curio::test
