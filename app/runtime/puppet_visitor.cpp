#include "app/runtime/visitor.h"

#include <fmt/core.h>

namespace curio::runtime {

namespace {

constexpr std::size_t numberKeys = 9;

/// A tap of a key holds its card up for this long.
constexpr Seconds shortestShowing = 600ms;

class PuppetVisitor final : public Visitor {
public:
    PuppetVisitor(const content::Show& show, Colour ball) : show_(show), ballColour_(ball) {}

    void feel(const display::InputEvent& event, Instant now) override
    {
        if (const auto* mouse = std::get_if<display::MouseMoved>(&event))
            ball_ = mouse->at;
        const auto* key = std::get_if<display::KeyMoved>(&event);
        const auto card = key ? cardFor(key->key) : std::nullopt;
        if (card && key->down) {
            card_ = card;
            keyDown_ = true;
            pressedAt_ = now;
        } else if (card && card == card_) {
            keyDown_ = false;
        }
    }

    vision::Scene pose(const kiosk::Kiosk& /*kiosk*/, Instant now) override
    {
        if (keyDown_ || now - pressedAt_ < shortestShowing)
            return {.card = card_};
        if (ball_)
            return {.balls = {{*ball_, ballColour_}}};
        return {};
    }

    std::string instructions() const override
    {
        std::string keys;
        for (std::size_t i = 0; i < std::min(show_.items.size(), numberKeys); ++i) {
            const content::Item& item = show_.items[i];
            keys += fmt::format("{}\u00a0{}  ·  ", i + 1, item.label.empty() ? item.code : item.label);
        }
        return "Pretend camera. The mouse moves the ball: rest it mid-screen to play. Number keys hold up "
               "cards:\n" +
               keys + "0\u00a0a stranger's code";
    }

private:
    std::optional<std::string> cardFor(char key) const
    {
        if (key == '0')
            return "A code that is in no show";
        const auto index = static_cast<std::size_t>(key - '1');
        return index < std::min(show_.items.size(), numberKeys) ? std::optional(show_.items[index].code)
                                                                : std::nullopt;
    }

    const content::Show& show_;
    Colour ballColour_;
    std::optional<MirrorPoint> ball_;
    std::optional<std::string> card_;
    bool keyDown_ = false;
    Instant pressedAt_;
};

} // namespace

std::unique_ptr<Visitor> puppetVisitor(const content::Show& show, Colour ball)
{
    return std::make_unique<PuppetVisitor>(show, ball);
}

} // namespace curio::runtime
