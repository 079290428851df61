#include "app/kiosk/input/dwell.h"
#include "app/kiosk/screens/game/initials.h"
#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr Seconds letterPressTime = 550ms;
constexpr Seconds okPressTime = 1100ms;
constexpr Seconds rollTime = 130ms;
constexpr Seconds refusalTime = 2500ms;
constexpr Seconds walkedAwayTime = 8s;
constexpr Seconds longestEntry = 75s;

constexpr double wheelPitch = 196;
constexpr double buttonReach = 176; // from a letter to its buttons
constexpr double arrowRadius = 62;
constexpr double okRadius = 104;

/// Buttons 0 and 1 turn the first wheel up and down, and so on.
constexpr std::size_t okButton = 2 * Initials::length;

struct EntryLayout {
    explicit EntryLayout(const Rect& stage)
        : portrait(stage.height > stage.width),
          middleWheel(stage.centre() + (portrait ? Point{0, -50} : Point{-140, 76})),
          ok(middleWheel + (portrait ? Point{0, 440} : Point{450, 0})),
          heading{stage.centre().x, middleWheel.y - (portrait ? 430 : 376)}
    {}

    Point wheel(std::size_t index) const
    {
        return middleWheel + Point{wheelPitch * (static_cast<double>(index) - 1), 0};
    }

    std::vector<Dwell::Button> buttons() const
    {
        std::vector<Dwell::Button> buttons;
        for (std::size_t index = 0; index < Initials::length; ++index)
            for (const double down : {-buttonReach, buttonReach})
                buttons.push_back(
                    {Rect::around(wheel(index) + Point{0, down}, 160, 150), letterPressTime, true});
        buttons.push_back({Rect::around(ok, 2 * okRadius, 2 * okRadius), okPressTime});
        return buttons;
    }

    bool portrait;
    Point middleWheel;
    Point ok;
    Point heading;
};

/// The score is already saved. This puts a name to it.
class InitialsScreen final : public Screen {
public:
    InitialsScreen(const Context& context, store::ScoreBook withNewScore)
        : Screen({ScreenId::Initials, "initials"}),
          book_(std::move(withNewScore)),
          layout_(context.stage()),
          dwell_(context.stage(), layout_.buttons()),
          initials_(context.loaded().phrases[context.language()]("alphabet")),
          ballSeenAt_(context.now())
    {}

    void step(Context& context) override
    {
        if (context.playerPresent())
            ballSeenAt_ = context.now();
        const auto pressed = dwell_.step(context);
        if (pressed == okButton)
            confirm(context);
        else if (pressed)
            turn(context, *pressed / 2, *pressed % 2 == 0 ? 1 : -1);
        else if (timeLeft(context) <= 0s)
            finish(context, lastTurn_ && !rude(context));
    }

    /// Letters fill the wheels from the left, and leave the crosshair on OK for the Enter key.
    bool handleTyping(Context& context, const Typed& typed) override
    {
        const std::size_t wheel = std::min(lettersTyped_.value_or(0), Initials::length - 1);
        if (typed.character == Typed::backspace) {
            lettersTyped_ = std::max<std::size_t>(lettersTyped_.value_or(0), 1) - 1;
        } else if (lettersTyped_ != Initials::length && initials_.turnTo(wheel, typed.character)) {
            lettersTyped_ = wheel + 1;
            noteTurn(context, wheel, 1);
        } else {
            return false;
        }
        dwell_.jumpTo(okButton);
        return true;
    }

    std::optional<Seconds> timeLeft(const Context& context) const override
    {
        return std::min({ballSeenAt_ + walkedAwayTime - context.now(), longestEntry - context.screenAge(),
                         context.setup().settings.gameTimeout - context.stillFor(context.screenSince())});
    }

    void draw(const Context& context, DrawList& list) const override
    {
        list.backdrop = DrawList::Backdrop::DimMirror;
        drawHeading(context, list);
        for (std::size_t wheel = 0; wheel < Initials::length; ++wheel)
            drawWheel(context, list, wheel);
        for (std::size_t button = 0; button < okButton; ++button)
            list.add(arrowhead(drawButton(context, list, button, arrowRadius,
                                          list.theme.hasOwnColours() ? list.theme.text : palette::sky),
                               36, list.theme.background, button % 2 == 0 ? 0 : 0.5));
        list.add(Text{.text = context.phrases()("ok"),
                      .at = drawButton(context, list, okButton, okRadius,
                                       list.theme.hasOwnColours() ? list.theme.accent : palette::leaf),
                      .size = 92,
                      .colour = list.theme.background,
                      .maxWidth = 1.6 * okRadius});
        dwell_.drawCrosshair(list, context.players().ballColours.front());
    }

    /// Spells BOT.
    std::optional<games::Steer> autopilotTarget(const Context& context) const override
    {
        constexpr std::array wanted{1, 14, 19};
        if (context.screenAge() < 700ms)
            return dwell_.steerFor(layout_.wheel(0));
        std::size_t button = okButton;
        for (std::size_t wheel = Initials::length; wheel-- > 0;)
            if (const int way = initials_.wayTo(wheel, wanted[wheel]); way != 0)
                button = 2 * wheel + (way > 0 ? 0 : 1);
        return dwell_.steerFor(dwell_.button(button).area.centre());
    }

private:
    struct Turn {
        std::size_t wheel;
        int way;
        Instant at;
    };

    const store::Score& score() const { return book_.scores.back(); }
    bool rude(const Context& context) const { return isRude(name(), context.show().rudeInitials); }

    void turn(Context& context, std::size_t wheel, int way)
    {
        initials_.turn(wheel, way);
        if (lettersTyped_)
            lettersTyped_ = std::max(*lettersTyped_, wheel + 1);
        noteTurn(context, wheel, way);
    }

    /// Once typing has begun, the wheels that it has not reached are blank.
    std::size_t lettersShown() const { return lettersTyped_.value_or(Initials::length); }
    std::string name() const { return initials_.name(lettersShown()); }

    void noteTurn(Context& context, std::size_t wheel, int way)
    {
        lastTurn_ = {wheel, way, context.now()};
        context.gameSound(score().board.game, {"letter", 0.4 * (static_cast<double>(wheel) - 1)});
    }

    void confirm(Context& context)
    {
        if (!rude(context))
            return finish(context, true);
        refusedAt_ = context.now();
        context.gameSound(score().board.game, {"refused"});
    }

    void finish(Context& context, bool named)
    {
        if (named) {
            const auto known = std::find(context.players().scores.scores.rbegin(),
                                         context.players().scores.scores.rend(), score());
            book_.scores.back().name = name();
            if (known != context.players().scores.scores.rend())
                *known = score();
            context.record(store::NameScore{score().name});
        }
        context.go(boardScreen({score().board}, book_));
    }

    void drawHeading(const Context& context, DrawList& list) const
    {
        const bool refused = refusedAt_ && context.now() - *refusedAt_ < refusalTime;
        const double maxWidth = context.stage().width - 2 * margin;
        list.add(Text{.text = context.phrases()("top_score") + "  " + score().board.format(score().value),
                      .at = layout_.heading,
                      .size = 66,
                      .colour = list.theme.accent,
                      .maxWidth = maxWidth});
        const bool lost = !context.playerPresent();
        list.add(Text{.text = context.phrases()(refused                 ? "other_letters"
                                                : lost                  ? "show_ball"
                                                : context.padInCharge() ? "initials_with_pad"
                                                                        : "your_initials"),
                      .at = layout_.heading + Point{0, 82},
                      .size = 42,
                      .colour = refused ? palette::night : list.theme.text,
                      .maxWidth = maxWidth,
                      .plate = refused ? palette::coral : palette::clear});
    }

    void drawWheel(const Context& context, DrawList& list, std::size_t wheel) const
    {
        const Seconds sinceRefusal = context.now() - refusedAt_.value_or(Instant{-1h});
        const Point centre = layout_.wheel(wheel) +
                             Point{16 * (1 - progress(sinceRefusal, 900ms)) * wave(sinceRefusal, 340ms), 0};
        list.add(Box{Rect::around(centre, 164, 184), list.theme.corner(28), list.theme.text,
                     list.theme.secondaryText});
        const bool rolling = lastTurn_ && lastTurn_->wheel == wheel;
        const double left = rolling ? 1 - easeOut(progress(context.now() - lastTurn_->at, rollTime)) : 0;
        list.add(Text{.text = wheel < lettersShown() ? initials_.letter(wheel) : "_",
                      .at = centre + Point{0, -4 - (rolling ? 28.0 * lastTurn_->way * left : 0)},
                      .size = 150,
                      .colour = list.theme.background,
                      .maxWidth = 150});
    }

    /// Returns its centre.
    Point drawButton(const Context& context, DrawList& list, std::size_t button, double radius,
                     Colour colour) const
    {
        const Point centre = dwell_.button(button).area.centre();
        const bool under = dwell_.restsOn(button);
        list.add(Disc{centre, radius,
                      under
                          ? mix(colour, list.theme.hasOwnColours() ? list.theme.outline : rgb(0xffffff), 0.45)
                          : colour});
        if (under)
            drawProgressRing(list, {centre, radius + 11, 12, list.theme.accent},
                             dwell_.filled(context.now()));
        return centre;
    }

    store::ScoreBook book_; ///< a copy, so that its last score stays this player's
    EntryLayout layout_;
    Dwell dwell_;
    Initials initials_;
    Instant ballSeenAt_;
    std::optional<std::size_t> lettersTyped_; ///< nothing until a key is used
    std::optional<Turn> lastTurn_;
    std::optional<Instant> refusedAt_;
};

} // namespace

ScreenPtr initialsScreen(const Context& context, store::ScoreBook withNewScore)
{
    return std::make_unique<InitialsScreen>(context, std::move(withNewScore));
}

} // namespace curio::kiosk
