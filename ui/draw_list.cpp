#include "ui/draw_list.h"

namespace curio::ui {

void DrawList::add(Shape shape, double opacity)
{
    if (opacity > 0)
        items.push_back({std::move(shape), std::min(opacity, 1.0)});
}

} // namespace curio::ui
