#pragma once

#include "app/authoring/cards/draw_cards.h"
#include "app/authoring/cards/page_canvas.h"

namespace curio::authoring {

/// Cards on a page, edge to edge, so that one cut serves two.
class Sheet {
public:
    /// Throws std::invalid_argument if no card fits.
    explicit Sheet(const content::CardLayout& layout);

    std::size_t capacity() const { return columns_ * rows_; }
    Rect page() const { return page_; }
    Rect cutOf(std::size_t place) const;

    /// Round the first `cards` places.
    void drawCutMarks(PageCanvas& canvas, std::size_t cards) const;
    void drawFooter(PageCanvas& canvas, const std::string& left, const std::string& right) const;

private:
    Rect page_;
    Rect first_;
    std::size_t columns_ = 0;
    std::size_t rows_ = 0;
};

} // namespace curio::authoring
