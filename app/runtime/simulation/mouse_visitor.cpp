#include "app/runtime/simulation/visitor.h"

#include <fmt/core.h>

namespace curio::runtime {

namespace {

constexpr std::size_t numberKeys = 9;

/// A tap of a key holds its card up for this long.
constexpr Seconds shortestShowing = 1s;

class MouseVisitor final : public Visitor {
public:
    explicit MouseVisitor(Colour ball) : ballColour_(ball) {}

    void handleInput(const display::InputEvent& event, Instant now) override
    {
        if (const auto* mouse = std::get_if<display::MouseMoved>(&event))
            ball_ = mouse->at;
        const auto* key = std::get_if<display::KeyChanged>(&event);
        if (key && key->down && key->key >= '0' && key->key <= '9') {
            digit_ = key->key;
            keyDown_ = true;
            pressedAt_ = now;
        } else if (key && key->key == digit_) {
            keyDown_ = false;
        }
    }

    vision::Scene pose(const kiosk::Kiosk& kiosk, Instant now) override
    {
        if (keyDown_ || now - pressedAt_ < shortestShowing)
            return {.card = cardFor(digit_, kiosk.show())};
        if (ball_)
            return {.balls = {{*ball_, ballColour_}}};
        return {};
    }

    std::string instructions(const content::Show& show) const override
    {
        std::string keys;
        for (std::size_t i = 0; i < std::min(show.items.size(), numberKeys); ++i) {
            const content::Item& item = show.items[i];
            keys += fmt::format("{}\u00a0{}  ·  ", i + 1, item.label.empty() ? item.code : item.label);
        }
        return "Pretend camera. The mouse is the ball: move it from the side into the ring. "
               "Number keys hold up cards:\n" +
               keys + "0\u00a0a stranger's code";
    }

private:
    static std::optional<vision::Scene::Card> cardFor(char key, const content::Show& show)
    {
        if (key == '0')
            return {{.text = "A code that is in no show"}};
        const auto index = static_cast<std::size_t>(key - '1');
        return index < std::min(show.items.size(), numberKeys) ? std::optional(cardOf(show.items[index]))
                                                               : std::nullopt;
    }

    Colour ballColour_;
    std::optional<MirrorPoint> ball_;
    char digit_ = 0;
    bool keyDown_ = false;
    Instant pressedAt_;
};

} // namespace

std::unique_ptr<Visitor> mouseVisitor(Colour ball)
{
    return std::make_unique<MouseVisitor>(ball);
}

} // namespace curio::runtime
