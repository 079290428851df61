#pragma once

#include "app/authoring/cards/card.h"
#include "app/authoring/cards/page_canvas.h"

namespace curio::authoring {

/// Draws a card within its cut lines. Any shape will do: a tall one has its picture and label above the code,
/// a wide one beside it, and a square one has a single small line.
void drawCard(PageCanvas& canvas, const Card& card, Rect cut);

/// The largest type, in points, in which a label fits such a card. Nothing if even the smallest readable is
/// too large.
std::optional<double> labelSizeFor(const std::vector<LabelLine>& label, const ui::Theme& paper, Rect cut);
constexpr double smallestLabel = 5.5;

/// The side of one of the code's squares on such a card.
double moduleSize(const Card& card, Rect cut);

} // namespace curio::authoring
