#include "app/kiosk/widgets/widgets.h"

#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::kiosk {

using namespace ui;

void drawPlayers(const Context& context, DrawList& list)
{
    list.backdrop = DrawList::Backdrop::DimMirror;
    if (context.input().latest.cameraAspect)
        drawBallRings(context, list, {context.stage(), *context.input().latest.cameraAspect},
                      context.stage());
}

void drawBallRings(const Context& context, DrawList& list, const MirrorOnStage& mirror, const Rect& within)
{
    for (std::size_t player = 0; player < context.players().ballColours.size(); ++player) {
        const auto ball = context.input().balls.ball(player, context.now());
        if (!ball || !within.contains(mirror.place(ball->at)))
            continue;
        // Sized in steps, so that a wavering radius does not have it drawn afresh each frame.
        const double radius = 4 * std::ceil(mirror.scale(ball->radius) / 4) + 5;
        list.add(Ring{mirror.place(ball->at), radius, 5,
                      palette::lighter(context.players().ballColours[player], 0.5)},
                 0.9);
    }
}

void drawStars(const Context& context, DrawList& list)
{
    constexpr std::array colours{palette::cream, palette::gold, palette::sky, palette::violet};
    Random sky(7);
    for (int i = 0; i < 44; ++i) {
        const Point at = context.stage().at(sky.uniform(), sky.uniform());
        const Seconds period(sky.between(3, 7));
        const double glow = 0.4 + 0.3 * wave(context.now().time_since_epoch(), period, sky.uniform());
        if (i % 5 == 0)
            list.add(star(at, 12, colours[i % 4]), glow);
        else
            list.add(Disc{at, 2.0 + i % 3, colours[i % 4]}, glow);
    }
}

void drawConfetti(const Context& context, DrawList& list)
{
    constexpr std::array colours{palette::gold, palette::cream, palette::teal, palette::sky, palette::leaf};
    const Rect& stage = context.stage();
    list.add(Box{stage, 0, palette::darker(palette::violet, 0.18), palette::darker(palette::pink, 0.1)});
    Random sky(11);
    for (int i = 0; i < 60; ++i) {
        const Seconds fallTime(sky.between(7, 13) * stage.height / stageShortSide);
        const double fallen = std::fmod(sky.uniform() + context.screenAge() / fallTime, 1);
        const Point at = stage.inset(-30).at(sky.uniform(), fallen) +
                         Point{18 * wave(context.screenAge(), 3s, sky.uniform()), 0};
        if (i % 3 == 0)
            list.add(star(at, 14.0 + 4 * (i % 4), colours[i % 5], i % 4 / 20.0), 0.85);
        else
            list.add(Disc{at, 4.0 + 2 * (i % 4), colours[i % 5]}, 0.7);
    }
}

void drawTag(DrawList& list, Point centre, double side)
{
    const double module = side / 13;
    const Point origin = centre - Point{4, 4} * module;
    list.add(Disc{centre, side * 1.05, palette::violet.withOpacity(0.55), true});
    list.add(Box{Rect::around(centre, side, side), module * 1.4, palette::cream});
    for (const Point finder : {Point{1, 1}, {7, 1}, {1, 7}}) {
        const Point at = origin + finder * module;
        list.add(Box{Rect::around(at, 4 * module, 4 * module),
                     module,
                     palette::clear,
                     {},
                     module * 0.7,
                     palette::night});
        list.add(Box{Rect::around(at, 1.5 * module, 1.5 * module), module * 0.4, palette::night});
    }
    for (const Point dot : {Point{4, 0},
                            {4, 2},
                            {0, 4},
                            {2, 4},
                            {4, 4},
                            {6.5, 4.3},
                            {8.5, 4.3},
                            {5.5, 6},
                            {7.5, 6.2},
                            {4.3, 7.5},
                            {6.4, 8.3},
                            {8.5, 8.3}})
        list.add(Box{Rect::around(origin + dot * module, module, module), module * 0.3, palette::night});
}

void drawHeadline(const Context& context, DrawList& list, const std::string& text, Point at, Colour colour)
{
    const double arrived = progress(context.screenAge(), 550ms);
    Text words{.text = text,
               .at = at + Point{0, 7 - 70 * (1 - easeOutBack(arrived))},
               .size = 116,
               .colour = palette::night,
               .maxWidth = context.stage().width - 2 * margin};
    list.add(words, 0.6 * arrived); // its shadow
    words.at.y -= 7;
    words.colour = colour;
    list.add(words, 2 * arrived);
}

void drawCaption(const Context& context, DrawList& list, Point bottom, double maxWidth)
{
    if (const media::ClipView* clip = context.clipInView())
        list.add(Text{.text = clip->caption,
                      .at = bottom,
                      .size = 40,
                      .verticalAlign = Text::VerticalAlign::Bottom,
                      .maxWidth = maxWidth,
                      .maxLines = 4,
                      .plate = palette::plate});
}

void drawFootnote(const Context& context, DrawList& list)
{
    const Rect& stage = context.stage();
    list.add(Text{.text = context.setup().footnote,
                  .at = {stage.centre().x, 14},
                  .size = 22,
                  .verticalAlign = Text::VerticalAlign::Top,
                  .maxWidth = stage.width - 2 * margin,
                  .maxLines = 3,
                  .plate = palette::plate});
}

} // namespace curio::kiosk
