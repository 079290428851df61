#include "app/authoring/cards/face.h"

#include "app/paint/text_layout.h"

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

struct HeadingLayout {
    HeadingLayout(const FaceLayout& face, const Theme& paper)
    {
        const Rect area = face.heading;
        const double gap = 3.5 * face.unit;
        if (area.aspect() < 1.5) {
            picture = {area.left, area.top, area.width, std::min(0.5 * area.height, area.width)};
            words = {area.left, picture.bottom() + gap, area.width, area.height - picture.height - gap};
        } else {
            picture = {area.left, area.top, std::min(area.height * 4 / 3, 0.38 * area.width), area.height};
            words = {picture.right() + gap, area.top, area.width - picture.width - gap, area.height};
            align = Text::Align::Left;
        }
        constexpr double shortestWithLogo = 45; // points: a sticker has no room
        if (paper.logo && area.height >= shortestWithLogo) {
            logo = {words.left, words.top, words.width, std::min(0.24 * words.height, 9 * face.unit)};
            words.top += logo->height + face.unit;
            words.height -= logo->height + face.unit;
        }
    }

    /// Each language has an equal band.
    Rect bandOf(std::size_t line, std::size_t lines) const
    {
        const double height = words.height / static_cast<double>(lines);
        const double gap = lines > 1 ? 2 : 0;
        return {words.left, words.top + height * static_cast<double>(line) + gap / 2, words.width,
                height - gap};
    }

    Rect picture;
    Rect words;
    std::optional<Rect> logo;
    Text::Align align = Text::Align::Centre;
};

Text labelText(const LabelLine& line, double size, double minSize, Text::Align align, const Theme& paper)
{
    return themed({.text = line.text,
                   .size = size,
                   .align = align,
                   .heading = true,
                   .minSize = minSize,
                   .language = line.language},
                  paper);
}

void drawCardHeading(PageCanvas& canvas, const Card& card, const FaceLayout& face)
{
    const HeadingLayout layout(face, card.theme);
    const double corner =
        card.theme.isGallery() ? 0 : 0.14 * std::min(layout.picture.width, layout.picture.height);
    if (card.thumbnail) {
        canvas.drawPhoto(card.thumbnail, layout.picture, corner);
    } else {
        canvas.draw(Box{layout.picture, corner, palette::lighter(card.accent, 0.88)});
        canvas.drawScaled(card.emblem, emblemStage, layout.picture);
    }
    if (layout.logo)
        drawLogo(canvas, card.theme, *layout.logo, layout.align == Text::Align::Left ? 0 : 0.5);
    for (std::size_t line = 0; line < card.label.size(); ++line) {
        const Rect band = layout.bandOf(line, card.label.size());
        canvas.write(labelText(card.label[line], card.labelSize, card.labelSize, layout.align, card.theme),
                     band);
        if (line > 0)
            canvas.draw(Line{{band.inset(-1).at(0.01, 0), band.inset(-1).at(0.99, 0)}, 0.3, card.accent});
    }
}

} // namespace

std::optional<double> labelSizeFor(const std::vector<LabelLine>& label, const Theme& paper, Rect cut)
{
    const FaceLayout face = layOutFace(cut);
    const HeadingLayout layout(face, paper);
    double size = std::max(smallestLabel, (paper.isGallery() ? 7.5 : 9.5) * face.unit);
    for (const LabelLine& line : label) {
        const TextFit fit = paint::TextLayout(labelText(line, size, smallestLabel, layout.align, paper),
                                              layout.bandOf(0, label.size()))
                                .fit();
        if (fit.pages > 1)
            return std::nullopt;
        size = fit.size;
    }
    return size;
}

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
                    .corner = card.theme.isGallery() ? 0 : 8 * layout.unit,
                    .borderWidth = (card.theme.isGallery() ? 0.3 : 1) * layout.unit,
                    .border = card.accent});
    drawCardHeading(canvas, card, layout);
    canvas.drawModules(card.modules, layout.code.inset(quiet));

    // In the outer half of the white, and pale, so that no reader takes it for part of the code.
    const double size = std::min(3.4 * layout.unit, 0.36 * quiet);
    if (size >= smallestPrint)
        canvas.write({.text = card.note,
                      .size = size,
                      .colour = palette::lighter(card.theme.text, 0.4),
                      .font = card.theme.bodyFont},
                     {layout.code.left + quiet, layout.code.bottom() - 0.6 * quiet,
                      layout.code.width - 2 * quiet, 0.5 * quiet});
}

} // namespace curio::authoring
