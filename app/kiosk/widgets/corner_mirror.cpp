#include "app/kiosk/widgets/corner_mirror.h"

#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr double mirrorHeight = 190;
constexpr double grownMirrorHeight = 300;
constexpr double frameWidth = 6;
constexpr Seconds leavingTime = 220ms;

} // namespace

Rect cornerMirrorRect(const Context& context)
{
    const double grown = context.visit().mirrorGrown;
    const double height = 2 * std::round(std::lerp(mirrorHeight, grownMirrorHeight, easeInOut(grown)) / 2);
    const double width = std::round(height * std::min(*context.input().latest.cameraAspect, 16.0 / 9));
    return {context.stage().right() - margin - width, context.stage().bottom() - margin - height, width,
            height};
}

void drawCornerMirror(const Context& context, DrawList& list, const Rect& view)
{
    list.add(Mirror{view});
    context.input().viewfinder.draw(list, {view, *context.input().latest.cameraAspect}, view, context.now());
    const double width = list.theme.isGallery() ? 1 : frameWidth;
    list.add(Box{view.inset(-width), list.theme.corner(16), palette::clear, {}, width + 1, list.theme.text});
}

void drawMirrorSlideOut(const Context& context, DrawList& list)
{
    const double staying = progress(
        Viewfinder::flashTime - context.input().viewfinder.sinceAccepted(context.now()), leavingTime);
    if (staying == 0 || context.theme().mirror == Theme::Mirror::Hidden ||
        !context.input().latest.cameraAspect)
        return;
    Rect view = cornerMirrorRect(context);
    view.left += (view.width + margin) * (1 - easeOut(staying));
    drawCornerMirror(context, list, view);
}

} // namespace curio::kiosk
