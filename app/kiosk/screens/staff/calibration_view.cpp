#include "app/kiosk/screens/staff/calibration_view.h"

#include "app/kiosk/screens/staff/calibration_record.h"
#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr std::array stepPhrases{"calibrate_ring", "calibrate_left",   "calibrate_right", "calibrate_up",
                                 "calibrate_down", "calibrate_second", "calibrate_done"};
constexpr std::array warningPhrases{"calibrate_dark", "calibrate_dull", "calibrate_common"};

/// Where each step's arrow points, in turns.
constexpr std::array stepHeadings{0.0, 0.75, 0.25, 0.0, 0.5};

/// One column, in the middle of the stage.
struct CalibrationLayout {
    Rect steps, instruction, mirror, note;

    CalibrationLayout(const Rect& stage, double cameraAspect)
    {
        const Rect room = stage.inset(margin);
        const bool tall = stage.height > stage.width;
        const double gap = tall ? 36 : 14;
        steps = {room.left, 0, room.width, 48};
        instruction = {room.left, 0, room.width, tall ? 130.0 : 56};
        note = Rect::around(room.centre(), std::min(room.width, 860.0), tall ? 150 : 92);
        const double taken = steps.height + instruction.height + note.height + 3 * gap;
        mirror = Rect::around(room.centre(), room.width - 12, room.height - taken - 12).fitting(cameraAspect);

        double top = room.centre().y - (taken + mirror.height + 12) / 2;
        mirror = mirror.inset(-6);
        for (Rect* part : {&steps, &instruction, &mirror, &note}) {
            part->top = top;
            top += part->height + gap;
        }
        mirror = mirror.inset(6);
    }
};

Colour ballColourOf(const Calibration& calibration)
{
    return calibration.colour() ? brightened(*calibration.colour()) : palette::cream;
}

/// A ring for each ball and four arrows, which light up in turn.
void drawSteps(DrawList& list, Point middle, const Calibration& calibration)
{
    constexpr double spacing = 76;
    const auto current = static_cast<std::size_t>(calibration.step());
    const std::size_t count = stepHeadings.size() + (calibration.hasSecondBall() ? 1 : 0);
    for (std::size_t step = 0; step < count; ++step) {
        const Point at = middle + Point{(step - (count - 1) / 2.0) * spacing, 0};
        const Colour ink = step <= current ? palette::night : palette::mist;
        if (step > 0)
            list.add(Line{{at - Point{spacing - 30, 0}, at - Point{30, 0}},
                          4,
                          step <= current ? palette::teal : palette::dusk});
        list.add(Disc{at, 23,
                      step < current    ? palette::teal
                      : step == current ? palette::gold
                                        : palette::dusk});
        if (step == 0 || step == stepHeadings.size())
            list.add(Ring{at, 10, 4.5, ink});
        else
            list.add(arrowhead(at, 13, ink, stepHeadings[step]));
    }
}

void drawTargetRing(const Context& context, DrawList& list, const Rect& view, const Calibration& calibration)
{
    const Ring ring{view.centre(), vision::calibrationRingRadius * std::min(view.width, view.height), 12,
                    ballColourOf(calibration)};
    list.add(Ring{ring.centre, ring.radius, 20, palette::night}, 0.6);
    list.add(Ring{ring.centre, ring.radius, 5, palette::cream},
             0.75 + 0.25 * wave(context.screenAge(), 1400ms));
    if (calibration.held(context.now()) > 0)
        drawProgressRing(list, ring, calibration.held(context.now()));
}

/// Shades what lies beyond the sides that have been set.
void drawReach(DrawList& list, const Rect& view, const Reach& reach)
{
    const Point from = view.at(reach.topLeft.x, reach.topLeft.y);
    const Point to = view.at(reach.bottomRight.x, reach.bottomRight.y);
    const Rect within{from.x, from.y, to.x - from.x, to.y - from.y};
    for (const Rect& beyond : {Rect{view.left, view.top, from.x - view.left, view.height},
                               Rect{to.x, view.top, view.right() - to.x, view.height},
                               Rect{from.x, view.top, within.width, from.y - view.top},
                               Rect{from.x, to.y, within.width, view.bottom() - to.y}})
        if (beyond.width >= 1 && beyond.height >= 1)
            list.add(Box{beyond, 0, palette::night}, 0.55);
    list.add(Box{within.inset(-4), 6, palette::clear, {}, 4, palette::teal});
}

void drawWay(const Context& context, DrawList& list, const Rect& view, const Calibration& calibration)
{
    const double turns = stepHeadings[static_cast<std::size_t>(calibration.step())];
    for (int arrow = 0; arrow < 3; ++arrow) {
        const double glow = 0.65 + 0.35 * wave(calibration.stepAge(context.now()), 1100ms, -arrow / 4.0);
        list.add(arrowhead(view.centre() + heading(turns) * (46.0 * (arrow - 1)), 26, palette::gold, turns),
                 glow);
    }
}

void drawHeldBalls(const Context& context, DrawList& list, const Rect& view, const Calibration& calibration)
{
    for (std::size_t player = 0; player < context.players().ballColours.size(); ++player) {
        const auto ball = context.input().balls.ball(player, context.now());
        if (!ball)
            continue;
        const double radius = 4 * std::ceil(ball->radius * view.height / 4) + 10;
        const Point at = view.at(ball->at.x, ball->at.y);
        list.add(Ring{at, radius, 4, palette::cream});
        if (player == 0 && calibration.held(context.now()) > 0)
            drawProgressRing(list, {at, radius, 10, palette::gold}, calibration.held(context.now()));
    }
}

void drawWarning(const Context& context, DrawList& list, const Rect& card, const Calibration& calibration)
{
    const bool isDark = calibration.warning() == vision::RingInspection::Trouble::DarkRoom;
    const std::string better(calibration.betterColour());
    const Point sign{card.left + 52, card.centre().y};
    list.add(Box{card, 26, palette::panel, {}, 3, palette::gold});
    list.add(Disc{sign, 28, palette::gold});
    list.add(Text{"!", sign - Point{0, 1}, 42, palette::night});
    const auto line = [&](std::string_view key, double down, Colour colour) {
        list.add(Text{.text = context.phrases()(key),
                      .at = {sign.x + 48, card.at(0, down).y},
                      .size = 29,
                      .colour = colour,
                      .align = Text::Align::Left,
                      .maxWidth = card.width - 190});
    };
    const double apart = 19 / card.height;
    const bool isEmpty =
        calibration.warning() == vision::RingInspection::Trouble::DullBall && !calibration.colour();
    line(isEmpty ? "calibrate_empty" : warningPhrases[static_cast<std::size_t>(*calibration.warning())],
         0.5 - apart, palette::gold);
    line(isDark ? "try_light" : "try_" + better, 0.5 + apart, palette::cream);
    if (!isDark)
        drawBall(list, {card.right() - 50, sign.y}, 28, *parseColour(better));
}

} // namespace

void drawCalibration(const Context& context, DrawList& list, const Calibration& calibration)
{
    using Step = Calibration::Step;
    const Step step = calibration.step();
    const CalibrationLayout layout(context.stage(), context.input().latest.cameraAspect.value_or(4.0 / 3));
    const auto write = [&](std::string_view key, const Rect& place, double size, Colour colour) {
        list.add(Text{.text = context.phrases()(key),
                      .at = place.centre(),
                      .size = size,
                      .colour = colour,
                      .maxWidth = place.height > 4 * size ? 0.85 * place.width : place.width,
                      .maxLines = static_cast<int>(place.height / (1.25 * size))},
                 progress(calibration.stepAge(context.now()), 250ms));
    };
    drawStars(context, list);
    drawSteps(list, layout.steps.centre(), calibration);
    write(stepPhrases[static_cast<std::size_t>(step)], layout.instruction, 44,
          step == Step::Done ? palette::leaf : palette::cream);

    list.add(Box{layout.mirror, 0, palette::night});
    list.add(Mirror{layout.mirror});
    if (calibration.isRingStep())
        drawTargetRing(context, list, layout.mirror, calibration);
    else
        drawReach(list, layout.mirror, calibration.reach());
    list.add(Box{layout.mirror.inset(-6), 16, palette::clear, {}, 7, palette::cream});
    if (!calibration.isRingStep() && step != Step::Done && calibration.held(context.now()) == 0)
        drawWay(context, list, layout.mirror, calibration);
    if (!calibration.isRingStep())
        drawHeldBalls(context, list, layout.mirror, calibration);

    if (calibration.warning() && (calibration.isRingStep() || step == Step::Done))
        drawWarning(context, list, layout.note, calibration);
    else if (calibration.isRingStep() || step == Step::Done)
        write("calibrate_view", layout.note, 30, palette::mist);
    else
        write(context.input().balls.ball(0, context.now()) ? "calibrate_hold" : "show_ball", layout.note, 30,
              palette::mist);
}

} // namespace curio::kiosk
