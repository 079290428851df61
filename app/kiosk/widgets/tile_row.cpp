#include "app/kiosk/widgets/tile_row.h"

#include "ui/icons.h"

namespace curio::kiosk {

using namespace ui;
using activities::Tile;

namespace {

void drawTick(DrawList& list, Point centre, double radius)
{
    list.add(Disc{centre, radius, list.theme.hasOwnColours() ? list.theme.accent : palette::leaf});
    list.add(Line{{centre + Point{-0.45, 0.02} * radius, centre + Point{-0.12, 0.36} * radius,
                   centre + Point{0.46, -0.32} * radius},
                  0.26 * radius,
                  list.theme.background});
}

void drawTile(const Context& context, DrawList& list, const Tile& tile, const Rect& area)
{
    using enum Tile::State;
    const Theme& theme = list.theme;
    const ArtworkPtr picture = context.pictureOf(tile.item, tile.picture, show::ThumbnailShape::Square);
    const double border = tile.state == Current ? 4 : 2;
    list.add(Box{area,
                 theme.corner(8),
                 theme.surface,
                 {},
                 border,
                 tile.state == Current ? theme.accent
                 : tile.state == Done  ? theme.text
                                       : theme.outline});
    if (picture)
        list.add(Image{picture, area.inset(5)}, tile.state == Done || tile.state == Current ? 1 : 0.5);
    else
        list.add(Disc{area.centre(), 0.1 * area.height, tile.state == Open ? theme.outline : theme.accent});
    if (tile.state == Done)
        drawTick(list, picture ? area.at(0.86, 0.86) : area.centre(), (picture ? 0.18 : 0.3) * area.height);
}

} // namespace

void drawTileRow(const Context& context, DrawList& list, const std::vector<Tile>& tiles, const Rect& area)
{
    constexpr double padding = 8;
    constexpr double countWidth = 150;
    if (tiles.empty())
        return;
    const double pitch = area.height + padding;
    const bool allFit = pitch * tiles.size() <= area.width;
    const std::size_t count =
        allFit ? tiles.size() : static_cast<std::size_t>((area.width - countWidth) / pitch);
    auto next = std::ranges::find(tiles, Tile::State::Current, &Tile::state);
    next = next == tiles.end() ? std::ranges::find(tiles, Tile::State::Open, &Tile::state) : next;
    const auto first = std::clamp<std::ptrdiff_t>(next - tiles.begin() - count / 2, 0, tiles.size() - count);

    const Rect row =
        Rect::around(area.centre(), pitch * count - padding + (allFit ? 0 : countWidth), area.height);
    list.add(Box{row.inset(-padding), list.theme.corner(16), list.theme.plate()});
    for (std::size_t i = 0; i < count; ++i) {
        const double left = row.left + pitch * (context.readsRightToLeft() ? count - 1 - i : i);
        drawTile(context, list, tiles[first + i], {left, row.top, area.height, area.height});
    }
    if (!allFit)
        list.add(Text{.text = std::to_string(std::ranges::count(tiles, Tile::State::Done, &Tile::state)) +
                              " / " + std::to_string(tiles.size()),
                      .at = {row.right() - countWidth / 2, row.centre().y},
                      .size = 28,
                      .maxWidth = countWidth - padding});
}

Rect drawMounted(DrawList& list, const ArtworkPtr& picture, const Rect& area, double opacity)
{
    constexpr double mountWidth = 10;
    const Theme& theme = list.theme;
    const Rect mount = area.inset(mountWidth).fitting(picture ? picture->aspect() : 0.75).inset(-mountWidth);
    list.add(Box{mount,
                 theme.corner(14),
                 theme.isGallery() ? theme.surface : theme.text,
                 {},
                 theme.isGallery() ? 1.0 : 0.0,
                 theme.outline},
             opacity);
    if (picture)
        list.add(Image{picture, mount.inset(mountWidth)}, opacity);
    return mount;
}

} // namespace curio::kiosk
