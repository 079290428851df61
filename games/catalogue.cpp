#include "games/catalogue.h"

#include "games/breakout/breakout.h"

namespace curio::games {

std::vector<GameKind> catalogue()
{
    return {
        breakout::kind(),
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
