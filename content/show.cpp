#include "content/show.h"

#include <algorithm>

namespace curio::content {

std::vector<Command> staffCommands()
{
    const std::vector<std::string> names = commandNames();
    std::vector<Command> commands;
    for (const char* name : {"calibrate", "status", "export", "shutdown"})
        if (const auto known = std::ranges::find(names, name); known != names.end())
            commands.push_back(static_cast<Command>(known - names.begin()));
    return commands;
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
