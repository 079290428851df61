#include "app/kiosk/widgets/staff_signs.h"

#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"

namespace curio::kiosk {

using namespace ui;

namespace {

/// Whoever saved the file is at the kiosk now. Visitors later in the day need not read of it.
constexpr Seconds refusalShownFor = 60s;

} // namespace

void drawStaffSigns(const Context& context, ScreenId screen, DrawList& list)
{
    const Rect& stage = context.stage();
    const content::Translator& tr = context.loaded().translator;
    const bool mirrored = context.readsRightToLeft();
    std::vector<std::string> signs;
    if (!context.input().cameraWorking)
        signs.push_back(context.phrases()("camera_fault"));
    if (!context.setup().saves)
        signs.push_back(tr("Disk fault: nothing is saved"));
    if (context.staff().stick.phase == StickNotice::Phase::Waiting && screen != ScreenId::Stick)
        signs.push_back(tr("A staff card lets the stick in"));
    for (double row = 0; const std::string& sign : signs)
        list.add(Text{.text = sign,
                      .at = {mirrored ? margin : stage.right() - margin, margin + 56 * row++},
                      .size = 24,
                      .colour = palette::gold,
                      .align = mirrored ? Text::Align::Left : Text::Align::Right,
                      .verticalAlign = Text::VerticalAlign::Top,
                      .maxWidth = stage.width / 3,
                      .plate = palette::plate});
    if (context.staff().refusedReload && !context.visit().round)
        list.add(Text{.text = tr("The change was not used, so the last good show plays on.") + "\n" +
                              context.staff().refusedReload->describe(),
                      .at = {stage.centre().x, 90},
                      .size = 26,
                      .colour = palette::night,
                      .verticalAlign = Text::VerticalAlign::Top,
                      .maxWidth = std::min(1000.0, stage.width - 2 * margin),
                      .maxLines = 5,
                      .plate = palette::gold},
                 fadeInAndOut(context.now() - context.staff().refusedAt, refusalShownFor));
}

} // namespace curio::kiosk
