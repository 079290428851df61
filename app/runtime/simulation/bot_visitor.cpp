#include "app/kiosk/input/start_ring.h"
#include "app/runtime/simulation/visitor.h"
#include "ui/easing.h"

namespace curio::runtime {

namespace {

constexpr Seconds thinkingTime = 1s;
constexpr Seconds showingTime = 4s; // then it gives up on that card
constexpr Seconds raisingTime = 700ms;

constexpr MirrorPoint ballAtRest{0.14, 0.7};
constexpr double topHandSpeed = 1.6; // pictures a second
constexpr Seconds handLag = 70ms;

class BotVisitor final : public Visitor {
public:
    explicit BotVisitor(Colour ball) : ballColour_(ball) {}

    vision::Scene pose(const kiosk::Kiosk& kiosk, Instant now) override
    {
        const Seconds elapsed = std::min<Seconds>(now - lastPosed_, 100ms);
        lastPosed_ = now;
        if (kiosk.screenId() != screen_) {
            screen_ = kiosk.screenId();
            since_ = now;
            wantsGame_ = screen_ == kiosk::ScreenId::Item || (wantsGame_ && screen_ == kiosk::ScreenId::Idle);
            turn_ += screen_ == kiosk::ScreenId::Item ? 1 : 0;
        }
        if (const auto advice = kiosk.autopilotTarget())
            return holdBall(*advice, elapsed);
        if (screen_ == kiosk::ScreenId::Idle && now - since_ >= thinkingTime)
            return tryIdle(kiosk.show(), now, elapsed);
        ball_ = ballAtRest;
        return {};
    }

private:
    vision::Scene tryIdle(const content::Show& show, Instant now, Seconds elapsed)
    {
        std::vector<const content::Item*> cards;
        for (const content::Item& item : show.items)
            if (std::holds_alternative<content::Presentation>(item.action))
                cards.push_back(&item);
        const Seconds trying = now - since_ - thinkingTime;
        if (!show.ballGames.empty() && (wantsGame_ || cards.empty())) {
            // Out to the side first, again and again if need be: the ring only takes a ball that comes from
            // outside.
            const bool raising = std::fmod(trying.count(), 6) < raisingTime.count();
            return holdBall(raising ? ballAtRest : kiosk::StartRing::centre, elapsed);
        }
        if (cards.empty())
            return {};
        if (trying > showingTime) {
            since_ = now + thinkingTime;
            wantsGame_ = true;
            ++turn_;
        }
        return {.card = cardOf(*cards[turn_ % cards.size()])};
    }

    /// Moves like a hand: a little behind its aim, and no faster than an arm.
    vision::Scene holdBall(MirrorPoint aim, Seconds elapsed)
    {
        const MirrorPoint step = (aim - ball_) * ui::progress(elapsed, handLag);
        const double furthest = topHandSpeed * elapsed.count();
        ball_ += length(step) > furthest ? step * (furthest / length(step)) : step;
        return {.balls = {{ball_, ballColour_}}};
    }

    Colour ballColour_;

    std::size_t turn_ = 0;
    bool wantsGame_ = false;
    std::optional<kiosk::ScreenId> screen_;
    Instant since_;
    Instant lastPosed_;
    MirrorPoint ball_ = ballAtRest;
};

} // namespace

std::unique_ptr<Visitor> botVisitor(Colour ball)
{
    return std::make_unique<BotVisitor>(ball);
}

} // namespace curio::runtime
