#include "app/kiosk/screens/show/idle_picture.h"

#include "app/kiosk/widgets/tile_row.h"
#include "app/kiosk/widgets/widgets.h"
#include "ui/easing.h"
#include "ui/icons.h"

namespace curio::kiosk {

using namespace ui;

namespace {

constexpr Seconds pictureTime = 7s;
constexpr double pictureGap = 30;

/// Fingers behind the card's lower edge, and a thumb over it.
void drawHolding(DrawList& list, const Rect& card, bool front)
{
    const double unit = std::clamp(card.height / 9, 16.0, 30.0);
    const auto at = [&](double x, double y) { return card.at(0.32, 1) + Point{x, y} * unit; };
    const auto limb = [&](std::vector<Point> points, double width) {
        if (list.theme.isGallery())
            list.add(Line{points, width * unit + 4, list.theme.text});
        list.add(Line{std::move(points), width * unit,
                      list.theme.isGallery() ? list.theme.background : rgb(0xe8b48c)});
    };
    if (front)
        return limb({at(-0.35, 0.75), at(-0.3, 0), at(0.15, -0.75)}, 0.72);
    limb({at(0.1, -0.3), at(0.2, 0.7), at(0, 1.5)}, 1.7);
    list.add(Box{Rect::around(at(0, 2.1), 2.1 * unit, 0.9 * unit), list.theme.corner(8),
                 list.theme.hasOwnColours() ? list.theme.accent : palette::teal});
}

/// From all through the show, as far as they have been loaded.
std::vector<ArtworkPtr> picturesOf(const Context& context)
{
    constexpr std::size_t maxPictures = 12;
    std::vector<const content::Presentation*> all;
    for (const content::Item& item : context.show().items)
        if (item.presentation())
            all.push_back(item.presentation());
    const std::size_t count = std::min(all.size(), maxPictures);
    std::vector<ArtworkPtr> pictures;
    for (std::size_t index = 0; index < count; ++index)
        if (ArtworkPtr picture =
                context.input().thumbnails.of(*all[index * all.size() / count], show::ThumbnailShape::Whole))
            pictures.push_back(std::move(picture));
    return pictures;
}

/// The one in the middle is held up, with a tag that is too plain for a phone to try.
void drawObjects(const Context& context, DrawList& list, Rect area)
{
    const std::vector<ArtworkPtr> pictures = picturesOf(context);
    constexpr double handHeight = 74;
    area.height = std::min(area.height - handHeight, 0.8 * area.width);
    if (area.height < 60)
        return;
    const auto turn = static_cast<std::size_t>(context.screenAge() / pictureTime);
    const double opacity =
        pictures.size() < 2 ? 1 : fadeInAndOut(context.screenAge() - turn * pictureTime, pictureTime, 500ms);
    const auto pictureAt = [&](std::size_t place) {
        return pictures.empty() ? nullptr : pictures[(turn + place) % pictures.size()];
    };
    const auto frameFor = [](const ArtworkPtr& picture, Rect room) {
        return room.inset(10).fitting(picture ? picture->aspect() : 0.75).inset(-10);
    };

    const double heldWidth = std::min(1.3 * area.height, area.width);
    const double sideWidth = std::min((area.width - heldWidth) / 2 - pictureGap, 0.8 * heldWidth);
    for (std::size_t place = 1; place < std::min<std::size_t>(pictures.size(), 3) && sideWidth > 110;
         ++place) {
        const Point aside{(place == 1 ? 1 : -1) * ((heldWidth + sideWidth) / 2 + pictureGap), 0};
        const Rect room = Rect::around(area.centre() + aside, sideWidth, 0.72 * area.height);
        drawMounted(list, pictureAt(place), room, opacity);
    }

    const double bob = list.theme.isGallery() ? 0 : 6 * wave(context.screenAge(), 4s);
    Rect held = frameFor(pictureAt(0), Rect::around(area.centre(), heldWidth, area.height));
    held.top += bob;
    DrawList hand{.theme = list.theme};
    drawHolding(hand, held, false);
    drawMounted(hand, pictureAt(0), held);
    const double tag = pictures.empty() ? 0.6 * held.width : std::clamp(0.26 * held.height, 40.0, 76.0);
    drawTag(hand, pictures.empty() ? held.at(0.5, 0.42) : held.at(1, 1) - Point{0.35, 0.35} * tag, tag);
    drawHolding(hand, held, true);
    for (DrawList::Item& item : hand.items)
        list.add(std::move(item.shape), item.opacity * opacity);
}

} // namespace

void drawIdlePicture(const Context& context, DrawList& list, const Rect& area)
{
    drawStars(context, list);
    double top = area.top;
    if (list.theme.logo) {
        const double height = std::min(60.0, 0.14 * area.height);
        const Rect place = Rect{area.centre().x - 180, top, 360, height}.fitting(list.theme.logo->aspect());
        list.add(Box{place.inset(-8), list.theme.corner(10), list.theme.logoPlate()});
        list.add(Image{list.theme.logo, place});
        top += height + 10;
    }
    const TextStack title = showTitle(context, area, std::min(0.36 * area.height, 300.0));
    const double pictureHeight = std::min(area.bottom() - top - title.height() - 26, 0.8 * area.width + 74);
    top += (area.bottom() - top - title.height() - 26 - pictureHeight) / 2;
    title.draw(list, top);
    const Rect below{area.left, top + title.height() + 26, area.width, pictureHeight};
    if (context.loaded().hasTags())
        drawObjects(context, list, below);
    else if (context.offersBall())
        drawHandWithBall(list, below.at(0.5, 0.4), std::min(80.0, below.height / 4),
                         context.players().ballColours.front());
}

} // namespace curio::kiosk
