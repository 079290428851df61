#include "app/kiosk/screens/screens.h"
#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr Seconds noticeTime = 3s;

/// For a foreign code, in a show with no unknown clip.
class NoticeScreen final : public Screen {
public:
    NoticeScreen() : Screen({ScreenId::Unknown, "notice"}) {}

    void enter(Context& context) override { context.stopClip(); }

    void step(Context& context) override
    {
        if (context.screenAge() >= noticeTime)
            context.go(idleScreen(context.loaded()));
    }

    void draw(const Context& context, DrawList& list) const override
    {
        const Rect& stage = context.stage();
        const double shake = 1 - progress(context.screenAge(), 1200ms);
        const Point middle = stage.centre() - Point{0, 70}; // leaves the bottom corner to the mirror
        const Point tag = middle + Point{26 * shake * wave(context.screenAge(), 400ms), -90};
        drawStars(context, list);
        drawTag(list, tag, 240);
        list.add(Disc{tag + Point{115, -105}, 62, palette::gold});
        list.add(Text{"?", tag + Point{115, -107}, 92, palette::night});
        list.add(Text{.text = context.phrases()("unknown"),
                      .at = middle + Point{0, 60},
                      .size = 54,
                      .verticalAlign = Text::VerticalAlign::Top,
                      .maxWidth = stage.width - 4 * margin,
                      .maxLines = 3});
    }
};

} // namespace

ScreenPtr noticeScreen()
{
    return std::make_unique<NoticeScreen>();
}

} // namespace curio::kiosk
