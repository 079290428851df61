#include "app/kiosk/input/start_ring.h"
#include "app/runtime/simulation/visitor.h"
#include "ui/easing.h"

namespace curio::runtime {

namespace {

using kiosk::ScreenId;

constexpr Seconds thinkingTime = 1s;
constexpr Seconds showingTime = 4s; // then it puts that card down
constexpr Seconds restingTime = 2s; // long enough for the same card to act again
constexpr Seconds raisingTime = 700ms;

constexpr MirrorPoint ballAtRest{0.14, 0.7};
constexpr double topHandSpeed = 1.6; // pictures a second
constexpr Seconds handLag = 70ms;

/// Items take turns with the things to do: first the ball's game, and then each card for an activity or a
/// game. Null stands for the ball.
std::vector<const content::Item*> tourOf(const content::Show& show)
{
    std::vector<const content::Item*> items;
    std::vector<const content::Item*> others;
    for (const content::Item& item : show.items)
        if (item.presentation())
            items.push_back(&item);
        else if (std::holds_alternative<content::ActivityCard>(item.action))
            others.push_back(&item);
    for (const content::Item& item : show.items)
        if (const auto* card = std::get_if<content::GameCard>(&item.action);
            card && (show.ballGames.empty() || card->game != show.ballGames.front()))
            others.push_back(&item);
    if (!show.ballGames.empty())
        others.insert(others.begin(), nullptr);

    std::vector<const content::Item*> tour;
    for (std::size_t turn = 0; turn < std::max(items.size(), others.size()); ++turn) {
        if (!items.empty())
            tour.push_back(items[turn % items.size()]);
        if (!others.empty())
            tour.push_back(others[turn % others.size()]);
    }
    return tour;
}

class BotVisitor final : public Visitor {
public:
    explicit BotVisitor(Colour ball) : ballColour_(ball) {}

    vision::Scene pose(const kiosk::Kiosk& kiosk, Instant now) override
    {
        const Seconds elapsed = std::min<Seconds>(now - lastPosed_, 100ms);
        lastPosed_ = now;
        const std::optional<std::string> wanted = kiosk.autopilotCode();
        if (kiosk.screenId() != screen_ || wanted != wanted_) {
            turn_ += screen_ == ScreenId::Idle && kiosk.screenId() != ScreenId::Idle ? 1 : 0;
            screen_ = kiosk.screenId();
            wanted_ = wanted;
            since_ = now;
        }
        if (const auto advice = kiosk.autopilotTarget())
            return holdBall(*advice, elapsed);
        const Seconds trying = now - since_ - thinkingTime;
        if (screen_ == ScreenId::Idle && trying >= 0s)
            return tryIdle(kiosk.show(), trying, elapsed);
        ball_ = ballAtRest;
        const auto item = std::ranges::find(kiosk.show().items, wanted, &content::Item::code);
        const bool isShowing =
            trying >= 0s &&
            std::fmod(trying.count(), (showingTime + restingTime).count()) < showingTime.count();
        return item != kiosk.show().items.end() && isShowing ? vision::Scene{.card = cardOf(*item)}
                                                             : vision::Scene();
    }

private:
    vision::Scene tryIdle(const content::Show& show, Seconds trying, Seconds elapsed)
    {
        const std::vector<const content::Item*> tour = tourOf(show);
        if (tour.empty())
            return {};
        const content::Item* item = tour[turn_ % tour.size()];
        if (!item) {
            // Out to the side first, again and again if need be: the ring only takes a ball that comes from
            // outside.
            const bool raising = std::fmod(trying.count(), 6) < raisingTime.count();
            return holdBall(raising ? ballAtRest : kiosk::StartRing::centre, elapsed);
        }
        if (trying > showingTime) {
            since_ = lastPosed_ + thinkingTime;
            ++turn_;
        }
        return {.card = cardOf(*item)};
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
    std::optional<ScreenId> screen_;
    std::optional<std::string> wanted_;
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
