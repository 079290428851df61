#include "app/kiosk/screens/show/clip_view.h"

#include "app/kiosk/widgets/text_stack.h"
#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr double panelPadding = 44;

bool isBlank(const std::vector<Words>& words)
{
    return std::ranges::all_of(words, &std::string::empty, &Words::text);
}

/// The text panel is on the side where reading starts, or below the picture on an upright screen.
struct Split {
    explicit Split(const Context& context)
    {
        const Rect& stage = context.stage();
        const bool roomy = context.languagesShown().size() > 1 || context.visit().preferences.largeText ||
                           context.theme().textScale > 1.2;
        if (stage.height > stage.width) {
            picture = {0, 0, stage.width, std::round(stage.height * (roomy ? 0.42 : 0.55))};
            panel = {0, picture.bottom(), stage.width, stage.height - picture.height};
        } else {
            const double width = std::max(440.0, std::round(stage.width * (roomy ? 0.48 : 0.38)));
            const bool mirrored = context.readsRightToLeft();
            panel = {mirrored ? stage.width - width : 0, 0, width, stage.height};
            picture = {mirrored ? 0 : width, 0, stage.width - width, stage.height};
        }
        panel = panel.inset(panelPadding);
    }

    Rect picture;
    Rect panel;
};

/// Each language has its label and its text together. The credit comes last.
TextStack panelText(const Context& context, const ItemWords& words, const Rect& panel)
{
    const Theme& theme = context.theme();
    const auto inPanel = [&](const Words& some, double size) {
        return Text{.text = some.text,
                    .at = panel.at(some.rightToLeft ? 1 : 0, 0),
                    .size = size,
                    .align = some.rightToLeft ? Text::Align::Right : Text::Align::Left,
                    .maxWidth = panel.width,
                    .language = some.language};
    };
    const auto addCredits = [&](TextStack& stack) {
        for (const Words& credit : words.credit)
            if (&credit == &words.credit.front() || credit.text != words.credit.front().text) {
                Text text = inPanel(credit, smallestText);
                text.colour = theme.secondaryText;
                stack.add(text, 0.12 * panel.height, &credit == &words.credit.front() ? 20 : 2);
            }
    };
    TextStack credits(context);
    addCredits(credits);
    const bool two = words.label.size() > 1 && (words.label[0].text != words.label[1].text ||
                                                words.about[0].text != words.about[1].text);
    const double share =
        (panel.height - credits.height() - 20 - (two ? TextStack::ruleHeight + 16 : 0)) / (two ? 2 : 1);

    const auto addLabel = [&](TextStack& stack, std::size_t index, double maxSize) {
        Text label = inPanel(words.label[index], two ? 38 : 50);
        label.heading = true;
        label.minSize = 27;
        label.colour = theme.isGallery() ? theme.text : theme.accent;
        stack.add(label, (isBlank(words.about) ? 1 : 0.55) * share, 8, maxSize);
        return stack.sizeOfLast();
    };
    TextStack trial(context); // both labels get the size that the longer needs
    const double ofFirst = addLabel(trial, 0, stageShortSide);
    const double labelSize = two ? std::min(ofFirst, addLabel(trial, 1, ofFirst)) : ofFirst;

    TextStack stack(context);
    for (std::size_t index = 0; index < (two ? 2 : 1); ++index) {
        if (const Text aligned = inPanel(words.label[index], 0); index > 0)
            stack.addRule(aligned.at.x, aligned.align);
        const double top = stack.height();
        addLabel(stack, index, labelSize);
        Text about = inPanel(words.about[index], two ? 25 : 28);
        about.minSize = about.size;
        stack.add(about, share - (stack.height() - top) - 8);
    }
    addCredits(stack);
    return stack;
}

void drawPanel(const Context& context, const ClipScene& scene, const Rect& panel, DrawList& list)
{
    const TextStack stack = panelText(context, scene.words, panel);
    stack.draw(list, panel.top + std::round((panel.height - stack.height()) / 2), 1, scene.read);
    constexpr int maxDots = 20;
    const int pages = std::min(stack.pages(), maxDots);
    for (int page = 0; pages > 1 && page < pages; ++page) {
        const double along = 6 + 18.0 * page;
        const bool current = page == std::min(pages - 1, static_cast<int>(scene.read * pages));
        list.add(Disc{
            {context.readsRightToLeft() ? panel.right() - along : panel.left + along, panel.bottom() + 16},
            5,
            current ? list.theme.accent : list.theme.outline});
    }
}

void drawProgress(const ClipScene& scene, const Rect& area, DrawList& list)
{
    const double height = list.theme.isGallery() ? 10 : 14;
    const Rect track =
        Rect::around({area.centre().x, area.bottom() - margin / 2}, area.width - 2 * margin, height);
    Rect done = track.inset(3);
    done.width = std::round(std::lerp(done.height, done.width, scene.played));
    list.add(Box{track, list.theme.corner(track.height / 2), list.theme.plate()}, scene.detailsShown);
    list.add(Box{done, list.theme.corner(done.height / 2), list.theme.accent}, scene.detailsShown);
}

void drawCornerLabel(const Context& context, const ClipScene& scene, DrawList& list)
{
    const Rect& stage = context.stage();
    const bool mirrored = context.readsRightToLeft();
    TextStack stack(context);
    stack.addEach(scene.words.label,
                  {.at = stage.inset(margin).at(mirrored ? 1 : 0, 0),
                   .size = 36,
                   .align = mirrored ? Text::Align::Right : Text::Align::Left,
                   .maxWidth = stage.width * 0.6,
                   .plate = list.theme.plate(),
                   .heading = true},
                  0.36 * stage.height);
    stack.draw(list, margin, scene.detailsShown);
}

/// A ring that fills as the sound plays, round bars that move only in the playful style.
void drawSoundSign(const ClipScene& scene, Point centre, double radius, DrawList& list)
{
    constexpr std::array colours{palette::teal, palette::sky, palette::violet, palette::pink, palette::coral};
    const Theme& theme = list.theme;
    const double unit = radius / 156;
    const bool quiet = theme.isGallery();
    list.add(Disc{centre, 140 * unit, theme.background});
    drawProgressRing(list, {centre, radius, quiet ? 3 : 12 * unit, theme.accent},
                     std::round(scene.played * 200) / 200);
    for (int bar = 0; bar < 5; ++bar) {
        const double swing =
            wave(quiet ? 0s : scene.clip.position, Seconds(0.9 + 0.17 * (bar * 3 % 5)), bar * 0.31);
        const double height = 2 * std::round(unit * (52 - 10 * std::abs(bar - 2) + 18 * swing));
        const double width = quiet ? 4 : 26 * unit;
        list.add(Box{Rect::around(centre + Point{(quiet ? 26 : 42) * unit * (bar - 2), 0}, width, height),
                     width / 2,
                     quiet                   ? theme.text
                     : theme.hasOwnColours() ? theme.accent
                                             : colours[bar]});
    }
}

void drawSoundOnly(const Context& context, const ClipScene& scene, Rect area, DrawList& list)
{
    if (!scene.words.hasPanel())
        drawStars(context, list);
    area.height *= scene.captioned ? 1 - captionShare : 1;
    TextStack label(context);
    if (!scene.words.hasPanel())
        label.addEach(isBlank(scene.words.label) ? std::vector<Words>{{scene.soundName}} : scene.words.label,
                      {.at = area.centre(),
                       .size = 68,
                       .maxWidth = area.width - 2 * margin,
                       .plate = list.theme.isGallery() ? palette::clear : list.theme.background,
                       .heading = true,
                       .minSize = 26},
                      0.55 * area.height);
    constexpr double gap = 22;
    const double radius = std::min(156.0, (area.height - 2 * margin - gap - label.height()) / 2);
    const double top =
        std::max(area.top + margin, area.centre().y - radius - (gap + label.height()) / 2 - 40);
    drawSoundSign(scene, {area.centre().x, top + radius}, radius, list);
    label.draw(list, top + 2 * radius + gap);
}

void drawPauseSign(Point centre, DrawList& list)
{
    list.add(Disc{centre, 60, list.theme.plate()});
    list.add(Ring{centre, 50, list.theme.isGallery() ? 2.0 : 5.0, list.theme.accent});
    for (const double side : {-13.0, 13.0})
        list.add(Box{Rect::around(centre + Point{side, 0}, 15, 46), list.theme.corner(5), list.theme.text});
}

/// Photos move in and out by turns, each towards another corner.
Rect movedCrop(std::size_t photo, double progress)
{
    constexpr double travel = 0.06;
    constexpr std::array<Point, 4> corners{{{0.3, 0.3}, {0.7, 0.6}, {0.7, 0.3}, {0.3, 0.6}}};
    const double cut = travel * (photo % 2 == 0 ? progress : 1 - progress);
    const Point towards = corners[photo % corners.size()];
    return {cut * towards.x, cut * towards.y, 1 - cut, 1 - cut};
}

} // namespace

bool ItemWords::hasPanel() const
{
    return !isBlank(about) || !isBlank(credit);
}

Seconds ItemWords::readingTime() const
{
    constexpr double bytesPerSecond = 14; // about 140 words a minute
    std::size_t longest = 0;
    for (const Words& words : about)
        longest = std::max(longest, words.text.size());
    return Seconds(static_cast<double>(longest) / bytesPerSecond);
}

int pagesOf(const Context& context, const ItemWords& words)
{
    return words.hasPanel() ? panelText(context, words, Split(context).panel).pages() : 1;
}

void drawClipScene(const Context& context, const ClipScene& scene, DrawList& list)
{
    const Split split(context);
    const Rect area = scene.words.hasPanel() ? split.picture : context.stage();
    if (scene.words.hasPanel())
        list.clipFrame = area.inset(list.theme.isGallery() ? panelPadding : 0);
    if (scene.photo && scene.clip.stillProgress)
        list.clipCrop = movedCrop(*scene.photo, *scene.clip.stillProgress);
    if (!scene.clip.picture)
        drawSoundOnly(context, scene, area, list);
    else if (scene.clip.length > 0s)
        drawProgress(scene, area, list);
    if (scene.words.hasPanel())
        drawPanel(context, scene, split.panel, list);
    else if (scene.clip.picture)
        drawCornerLabel(context, scene, list);
    drawCaptions(context, list, {area.centre().x, area.bottom() - margin},
                 area.width - (scene.words.hasPanel() ? 2 : 4) * margin, captionShare * area.height - margin);
    if (scene.paused)
        drawPauseSign(area.inset(margin + 60).at(context.readsRightToLeft() ? 0 : 1, 0), list);
}

} // namespace curio::kiosk
