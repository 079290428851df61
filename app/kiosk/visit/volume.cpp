#include "app/kiosk/visit/volume.h"

#include "ui/easing.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr int notchCount = 10;
constexpr Seconds gaugeTime = 1800ms;
constexpr Seconds visitTime = 20s;

} // namespace

void Volume::turn(Context& context, int notches)
{
    level_ = std::clamp(level_ + static_cast<double>(notches) / notchCount, 0.0,
                        context.setup().settings.maxVolume);
    muted_ = false;
    if (const media::ClipView* clip = context.clipInView(); (clip && clip->hasSound) || context.visit().round)
        heardLevel_ = level_;
    announce(context);
}

void Volume::toggleMute(Context& context)
{
    muted_ = !muted_;
    announce(context);
}

void Volume::restore(Context& context)
{
    *this = {};
    level_ = context.setup().settings.volume;
    context.issue(SetVolume{level_});
}

void Volume::dropUnheardRise(Context& context)
{
    const double highest = std::max(heardLevel_, context.setup().settings.volume);
    if (level_ <= highest)
        return;
    level_ = highest;
    context.issue(SetVolume{muted_ ? 0 : level_});
}

bool Volume::forgotten(Instant now) const
{
    return changedAt_ && now - *changedAt_ >= visitTime;
}

void Volume::announce(Context& context)
{
    changedAt_ = context.now();
    context.issue(SetVolume{muted_ ? 0 : level_});
    context.sound("volume");
}

void Volume::draw(const Context& context, DrawList& list) const
{
    const double opacity = changedAt_ ? progress(gaugeTime - (context.now() - *changedAt_), 300ms) : 0;
    const Rect plate = Rect::around({context.stage().centre().x, 150}, 420, 92);
    list.add(Box{plate, list.theme.corner(plate.height / 2), list.theme.plate()}, opacity);

    const Point horn{plate.left + 62, plate.centre().y};
    Polygon speaker{.colour = list.theme.text, .rounding = 3};
    for (const Point corner : {Point{-22, -9}, {-8, -9}, {10, -23}, {10, 23}, {-8, 9}, {-22, 9}})
        speaker.points.push_back(horn + corner);
    list.add(speaker, opacity);
    if (muted_)
        list.add(Line{{horn + Point{-28, 26}, horn + Point{22, -26}}, 8, palette::coral}, opacity);

    const long lit = muted_ ? 0 : std::lround(level_ * notchCount);
    for (int notch = 0; notch < notchCount; ++notch) {
        const double height = notch < lit ? 20 + 4.0 * notch : 14;
        list.add(Box{Rect::around({plate.left + 120 + 28.0 * notch, horn.y}, 14, height), 7,
                     notch < lit ? list.theme.accent : list.theme.outline},
                 opacity);
    }
}

} // namespace curio::kiosk
