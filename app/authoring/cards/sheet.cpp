#include "app/authoring/cards/sheet.h"

#include <fmt/core.h>

namespace curio::authoring {

using namespace ui;

namespace {

constexpr double millimetre = pointsPerMillimetre;

/// In millimetres: room for the cut marks and the footer, inside what an office printer can reach.
constexpr double pageMargin = 13;
constexpr double smallestSide = 15;

} // namespace

Sheet::Sheet(const content::CardLayout& layout)
    : page_{0, 0, layout.paper.width * millimetre, layout.paper.height * millimetre}
{
    const content::PrintSize room{layout.paper.width - 2 * pageMargin, layout.paper.height - 2 * pageMargin};
    const auto [width, height] = layout.card;
    if (std::min(width, height) < smallestSide || width > room.width || height > room.height)
        throw std::invalid_argument(
            fmt::format("on this paper a card can be from {0} x {0} to {1:.0f} x {2:.0f} mm", smallestSide,
                        std::floor(room.width), std::floor(room.height)));
    columns_ = static_cast<std::size_t>(room.width / width);
    rows_ = static_cast<std::size_t>(room.height / height);
    const Rect grid =
        Rect::around(page_.centre(), columns_ * width * millimetre, rows_ * height * millimetre);
    first_ = {grid.left, grid.top, width * millimetre, height * millimetre};
}

Rect Sheet::cutOf(std::size_t place) const
{
    const std::size_t row = place / columns_;
    const Point corner = first_.at(place % columns_, row);
    return {corner.x, corner.y, first_.width, first_.height};
}

void Sheet::drawCutMarks(PageCanvas& canvas, std::size_t cards) const
{
    const std::size_t rows = (cards + columns_ - 1) / columns_;
    const std::size_t columns = std::min(cards, columns_);
    const auto mark = [&canvas](Point corner, Point way, double from, double to) {
        canvas.draw(Line{
            {corner + way * (from * millimetre), corner + way * (to * millimetre)}, 0.35, palette::dusk});
    };
    // Lines outside the cards for a guillotine, and a small cross at each corner for scissors.
    for (std::size_t row = 0; row <= rows; ++row)
        for (std::size_t column = 0; column <= columns; ++column) {
            const Point corner = first_.at(column, row);
            mark(corner, {1, 0}, column == 0 ? -4.5 : -0.8, column == columns ? 4.5 : 0.8);
            mark(corner, {0, 1}, row == 0 ? -4.5 : -0.8, row == rows ? 4.5 : 0.8);
        }
}

void Sheet::drawFooter(PageCanvas& canvas, const std::string& left, const std::string& right) const
{
    constexpr double size = 7;
    const Rect line{(pageMargin + 2) * millimetre, page_.bottom() - 8.8 * millimetre,
                    page_.width / 2 - (pageMargin + 2) * millimetre, 3.4 * millimetre};
    canvas.write({.text = left, .size = size, .colour = palette::dusk, .align = Text::Align::Left}, line);
    canvas.write({.text = right, .size = size, .colour = palette::dusk, .align = Text::Align::Right},
                 {line.right(), line.top, line.width, line.height});
}

} // namespace curio::authoring
