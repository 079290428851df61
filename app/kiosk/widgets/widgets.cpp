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
    if (list.theme.isGallery())
        return;
    const std::array colours{list.theme.text, list.theme.accent, palette::sky, palette::violet};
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
    if (list.theme.isGallery())
        return;
    const std::array colours{list.theme.accent, list.theme.text, palette::teal, palette::sky, palette::leaf};
    const Rect& stage = context.stage();
    if (!list.theme.hasOwnColours())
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
    const Theme& theme = list.theme;
    const Colour ink = isLight(theme.text) ? theme.background : theme.text;
    list.add(
        Box{Rect::around(centre, side, side), theme.corner(side / 9), rgb(0xffffff), {}, side / 30, ink});
    for (const Point corner : {Point{-1, -1}, {1, -1}, {-1, 1}})
        list.add(Box{Rect::around(centre + corner * (0.19 * side), 0.28 * side, 0.28 * side),
                     theme.corner(side / 16),
                     palette::clear,
                     {},
                     side / 14,
                     ink});
    list.add(Box{Rect::around(centre + Point{0.19, 0.19} * side, 0.14 * side, 0.14 * side),
                 theme.corner(side / 30), ink});
}

void drawHeadline(const Context& context, DrawList& list, const std::string& text, Point at, Colour colour)
{
    const double arrived = progress(context.screenAge(), 550ms);
    const bool quiet = list.theme.isGallery();
    Text words{.text = text,
               .at = at + Point{0, quiet ? 7 : 7 - 70 * (1 - easeOutBack(arrived))},
               .size = quiet ? 88.0 : 116.0,
               .colour = list.theme.background,
               .maxWidth = context.stage().width - 2 * margin,
               .heading = true,
               .minSize = 36};
    list.add(words, quiet ? 0 : 0.6 * arrived); // its shadow
    words.at.y -= 7;
    words.colour = colour;
    list.add(words, 2 * arrived);
}

TextStack showTitle(const Context& context, const Rect& area, double maxHeight)
{
    const Theme& theme = context.theme();
    const std::vector<Words> words = context.say("idle_title");
    Text text{.at = area.centre(),
              .size = theme.isGallery() ? 64.0 : 104.0,
              .colour = theme.isGallery() ? theme.text : theme.accent,
              .maxWidth = area.width,
              .heading = true,
              .minSize = 26};
    TextStack title(context);
    if (words.size() > 1 && words[0].text != words[1].text) { // two short ones share a line
        Text line = text;
        line.text = words[0].text + "  |  " + words[1].text;
        line.minSize = line.size = 52;
        if (context.setup().measure(themed(line, theme)).pages == 1) {
            title.add(line, maxHeight);
            return title;
        }
    }
    title.addEach(words, text, maxHeight);
    return title;
}

void drawCaptions(const Context& context, DrawList& list, Point bottom, double maxWidth, double maxHeight)
{
    const media::ClipView* clip = context.clipInView();
    if (!clip)
        return;
    std::vector<Words> captions;
    for (const std::size_t language : context.languagesShown())
        captions.push_back(context.wordsIn(language, clip->caption(language)));
    TextStack stack(context);
    stack.addEach(
        captions,
        {.at = bottom, .size = 40, .maxWidth = maxWidth, .plate = list.theme.plate(), .minSize = 24},
        maxHeight);
    constexpr Seconds pageTime = 1500ms;
    stack.draw(list, bottom.y - stack.height(), 1, std::fmod(clip->position / (pageTime * stack.pages()), 1));
}

double drawFootnote(const Context& context, DrawList& list)
{
    const Rect& stage = context.stage();
    const Text note{.text = context.setup().footnote,
                    .at = {stage.centre().x, 14},
                    .size = 22,
                    .verticalAlign = Text::VerticalAlign::Top,
                    .maxWidth = stage.width - 2 * margin,
                    .maxLines = 3,
                    .plate = list.theme.plate()};
    list.add(note);
    return note.text.empty() ? 0 : context.setup().measure(themed(note, list.theme)).bounds.bottom();
}

} // namespace curio::kiosk
