#include "games/catalogue.h"

#include "games/breakout/breakout.h"
#include "games/drive/drive.h"
#include "games/parking/parking.h"

namespace curio::games {

std::vector<GameKind> catalogue()
{
    return {
        breakout::kind(),
        parking::kind(),
        drive::kind(),
    };
}

std::vector<std::string> gameNames()
{
    std::vector<std::string> names;
    for (const GameKind& kind : catalogue())
        names.push_back(kind.name);
    return names;
}

} // namespace curio::games
