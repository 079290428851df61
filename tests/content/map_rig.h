#pragma once

#include "content/load_show.h"
#include "tests/support/files.h"

namespace curio::test {

/// A show's folder that holds a.mp4 and b.mp4, and what came of the map that was last loaded from it.
struct MapRig {
    MapRig()
    {
        folder.write("a.mp4", "a");
        folder.write("b.mp4", "b");
    }

    /// Whether there was no problem at all.
    bool load(std::string_view map)
    {
        problems.clear();
        folder.write("content.yaml", map);
        const auto loaded =
            content::loadShow(folder.path(), {{"breakout", "parking", "drive"}, {"idle_hint"}}, problems);
        parsed = loaded.has_value();
        show = loaded.value_or(content::Show());
        return problems.empty();
    }

    /// "CODE=file " for each item that plays one.
    std::string plays() const
    {
        std::string list;
        for (const content::Item& item : show.items)
            if (item.presentation())
                list += item.code + "=" + item.presentation()->clips.front().name + " ";
        return list;
    }

    const content::Media& clip(std::size_t item) const
    {
        return std::get<content::Presentation>(show.items.at(item).action).clips.front();
    }

    /// Every problem, a line each.
    std::string told() const
    {
        std::string lines;
        for (const Problem& problem : problems)
            lines += problem.describe() + "\n";
        return lines;
    }

    ScratchFolder folder;
    content::Show show;
    Problems problems;
    bool parsed = false;
};

} // namespace curio::test
