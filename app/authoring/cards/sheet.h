#pragma once

#include "app/authoring/cards/pen.h"
#include "app/authoring/write_cards.h"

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
    void drawCutMarks(Pen& pen, std::size_t cards) const;
    void drawFooter(Pen& pen, const std::string& left, const std::string& right) const;

private:
    Rect page_;
    Rect first_;
    std::size_t columns_ = 0;
    std::size_t rows_ = 0;
};

} // namespace curio::authoring
