#include "content/show.h"

#include <algorithm>

namespace curio::content {

std::vector<Command> staffCommands()
{
    return {Command::Calibrate, Command::Status, Command::Export, Command::Shutdown};
}

bool isForStaff(Command command)
{
    return std::ranges::count(staffCommands(), command) > 0;
}

std::string nameOf(Command command)
{
    return commandNames()[static_cast<std::size_t>(command)];
}

std::vector<const Media*> mediaOf(const Show& show)
{
    std::vector<const Media*> all;
    if (show.intro)
        all.push_back(&*show.intro);
    for (const Media& media : show.idle)
        all.push_back(&media);
    if (show.unknown)
        all.push_back(&*show.unknown);
    for (const Item& item : show.items)
        if (const auto* media = std::get_if<Media>(&item.action))
            all.push_back(media);
    return all;
}

} // namespace curio::content
