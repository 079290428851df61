#pragma once

#include "app/paint/canvas.h"

#include <functional>

using PangoLayout = struct _PangoLayout;

namespace curio::paint {

/// Plain text, shrunk by steps until it fits. At half its size it ends in an ellipsis instead.
class TextLayout {
public:
    /// For the screen: within its `maxWidth` and `maxLines`, in whole pixels.
    explicit TextLayout(const ui::Text& text);

    /// For a page: within an area, and centred in it from top to bottom.
    TextLayout(const ui::Text& text, const ui::Rect& area);

    /// With its plate.
    const ui::Rect& bounds() const { return plate_; }

    void draw(Canvas& canvas) const;

private:
    void shrinkUntil(const std::function<bool()>& fits, double height, bool wholePixels);

    ui::Text text_;
    std::shared_ptr<PangoLayout> layout_;
    ui::Rect plate_;
    Point origin_;
};

} // namespace curio::paint
