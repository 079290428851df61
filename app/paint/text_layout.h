#pragma once

#include "app/paint/canvas.h"

#include <functional>

using PangoLayout = struct _PangoLayout;

namespace curio::paint {

/// Plain text, shrunk by steps until it fits, but not below its smallest size.
class TextLayout {
public:
    /// For the screen: within its `maxWidth` and `maxLines`, in whole pixels. Text that is too long for those
    /// is divided into pages.
    explicit TextLayout(const ui::Text& text);

    /// For paper: within an area, and centred in it from top to bottom. Text that is too long for that ends
    /// in an ellipsis, and counts as two pages.
    TextLayout(const ui::Text& text, const ui::Rect& area);

    const ui::TextFit& fit() const { return fit_; }

    /// What its letters cover.
    ui::Rect ink() const;

    void draw(Canvas& canvas) const;

private:
    bool shrinkUntil(const std::function<bool()>& fits, bool wholePixels);
    void turnToPage();

    ui::Text text_;
    std::shared_ptr<PangoLayout> layout_;
    ui::TextFit fit_;
    Point origin_;
};

/// Lays text out as the screen will, and remembers what it has lately been asked.
ui::TextMeasurer textMeasurer();

} // namespace curio::paint
