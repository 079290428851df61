#pragma once

#include "app/kiosk/kiosk.h"
#include "tests/support/files.h"

namespace curio::test {

/// The pure kiosk, with a made-up clock, camera and player round it.
class KioskRig {
public:
    /// The map may name any of a.mp4, b.mp4, intro.mp4, idle-1.mp4, idle-2.mp4 and sorry.mp4.
    explicit KioskRig(std::string_view map, kiosk::Setup setup = {}, double framesPerSecond = 60);

    /// Where the ball is, asked for each camera frame. By default nobody is there.
    std::function<std::optional<MirrorPoint>()> ballAt;

    void wait(Seconds duration);

    /// Returns whether that screen came in time.
    bool waitFor(std::string_view screen, Seconds timeout = 30s);

    /// Holds a card up for a moment, after long enough without it for it to count again.
    void showCard(const std::string& text);

    void holdBall(MirrorPoint at);
    void holdBallOver(Point onStage);
    void followAdvice();
    void putBallAway();

    /// Of the clip that was last asked for, as the player would show it.
    media::ClipView& clip() { return clip_.value(); }
    void endClip(media::ClipEvent::Kind how = media::ClipEvent::Kind::Ended);
    void tell(const kiosk::Event& event);
    void saveMap(std::string_view map);

    const std::string& map() const { return map_; }
    const kiosk::Kiosk& kiosk() const { return kiosk_; }
    std::string screen() const { return std::string(nameOf(kiosk_.screenId())); }
    Instant now() const { return now_; }
    std::string lastClip() const;

    /// Whether any text on screen holds these words.
    bool says(std::string_view words) const;

    /// Every command, record or report of one type so far.
    template <typename Wanted>
    std::vector<Wanted> all() const
    {
        std::vector<Wanted> found;
        for (const kiosk::Command& command : commands_)
            collect(command, found);
        return found;
    }

private:
    template <typename Wanted, typename Thing>
    static void collect(const Thing& thing, std::vector<Wanted>& found)
    {
        if constexpr (std::is_same_v<Thing, Wanted>)
            found.push_back(thing);
        else if constexpr (requires { thing.valueless_by_exception(); })
            std::visit([&found](const auto& inner) { collect(inner, found); }, thing);
    }

    void perform(kiosk::Commands commands);
    void passFrame();

    ScratchFolder folder_;
    std::string map_;

    kiosk::Setup setup_;
    Instant start_{1000s};
    Instant now_ = start_;
    kiosk::Kiosk kiosk_;
    Seconds frameTime_;
    std::int64_t frames_ = 0;
    std::int64_t cameraFrames_ = 0;
    std::vector<vision::Code> cards_;
    std::optional<media::ClipView> clip_;
    kiosk::Commands commands_;
};

} // namespace curio::test
