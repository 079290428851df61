#include "app/kiosk/visit/finale.h"

namespace curio::kiosk {

using activities::Tile;

void countTowardsFinale(Context& context, const std::string& code)
{
    Finds& finds = context.players().finds;
    if (Finds::Codes shown = finds.of(Finds::finale); context.show().finale && shown.insert(code).second)
        context.record(finds.set(Finds::finale, std::move(shown)));
}

bool isFinaleDue(const Context& context)
{
    const std::vector<Tile> tiles = finaleTiles(context);
    return !tiles.empty() && std::ranges::count(tiles, Tile::State::Open, &Tile::state) == 0;
}

std::vector<Tile> finaleTiles(const Context& context)
{
    std::vector<Tile> tiles;
    if (!context.show().finale)
        return tiles;
    const Finds::Codes shown = context.players().finds.of(Finds::finale);
    for (const content::Item& item : context.show().items)
        if (item.presentation())
            tiles.push_back(shown.contains(item.code) ? Tile{Tile::State::Done, item.code} : Tile());
    return tiles;
}

} // namespace curio::kiosk
