#include "app/authoring/cards/face.h"

namespace curio::authoring {

using namespace ui;

namespace {

/// The white that a code needs round it, in its own squares.
constexpr int quietModules = 4;

struct FaceLayout {
    double unit = 0; ///< a hundredth of the card's shorter side
    Rect frame;
    Rect code; ///< with its white
    Rect heading;
};

FaceLayout layOutFace(Rect cut)
{
    constexpr double minHeadingShare = 0.17;
    constexpr double wideAspect = 1.3;
    const double unit = std::min(cut.width, cut.height) / 100;
    const Rect frame = cut.inset(3.5 * unit); // room for unsteady scissors
    const double padding = 4.5 * unit;
    if (cut.aspect() >= wideAspect) {
        const double side = std::min(frame.height, 0.62 * frame.width);
        return {unit,
                frame,
                {frame.right() - side, frame.centre().y - side / 2, side, side},
                {frame.left + padding, frame.top + padding, frame.width - side - padding,
                 frame.height - 2 * padding}};
    }
    const double side = std::min(frame.width, (1 - minHeadingShare) * frame.height);
    return {unit,
            frame,
            {frame.centre().x - side / 2, frame.bottom() - side, side, side},
            {frame.left + padding, frame.top + padding, frame.width - 2 * padding,
             frame.height - side - padding}};
}

void drawCardPicture(PageCanvas& canvas, const Card& card, Rect area)
{
    const double corner = 0.14 * std::min(area.width, area.height);
    if (!card.thumbnail.empty())
        return canvas.drawPhoto(card.thumbnail, area, corner);
    canvas.draw(Box{area, corner, palette::lighter(card.accent, 0.84)});
    canvas.drawScaled(card.emblem, emblemStage, area);
}

void drawCardHeading(PageCanvas& canvas, const Card& card, const FaceLayout& layout)
{
    const Rect area = layout.heading;
    const double gap = 3.5 * layout.unit;
    const double size = 9.5 * layout.unit;
    if (area.aspect() < 1.5) {
        const double height = std::min(0.6 * area.height, area.width);
        drawCardPicture(canvas, card, {area.left, area.top, area.width, height});
        canvas.write(card.label, {area.left, area.top + height + gap, area.width, area.height - height - gap},
                     size, palette::panel);
    } else {
        const double width = std::min(area.height * 4 / 3, 0.42 * area.width);
        drawCardPicture(canvas, card, {area.left, area.top, width, area.height});
        canvas.write(card.label, {area.left + width + gap, area.top, area.width - width - gap, area.height},
                     size, palette::panel, Text::Align::Left);
    }
}

} // namespace

double moduleSize(const Card& card, Rect cut)
{
    return layOutFace(cut).code.width / (card.modules.side + 2 * quietModules);
}

void drawCard(PageCanvas& canvas, const Card& card, Rect cut)
{
    constexpr double smallestPrint = 4.5; // points
    const FaceLayout layout = layOutFace(cut);
    const double quiet = quietModules * moduleSize(card, cut);
    canvas.draw(Box{.rect = layout.frame.inset(-layout.unit),
                    .corner = 8 * layout.unit,
                    .borderWidth = layout.unit,
                    .border = card.accent});
    drawCardHeading(canvas, card, layout);
    canvas.drawModules(card.modules, layout.code.inset(quiet));

    // In the outer half of the white, and pale, so that no reader takes it for part of the code.
    const double size = std::min(3.4 * layout.unit, 0.36 * quiet);
    if (size >= smallestPrint)
        canvas.write(card.note,
                     {layout.code.left + quiet, layout.code.bottom() - 0.6 * quiet,
                      layout.code.width - 2 * quiet, 0.5 * quiet},
                     size, palette::lighter(palette::dusk, 0.3));
}

} // namespace curio::authoring
