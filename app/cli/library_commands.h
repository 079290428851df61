// `curio import`, `history` and `undo`. The work itself is in app/library/.
#pragma once

#include "app/cli/exit_status.h"
#include "app/library/library.h"

namespace curio::cli {

struct ImportArguments {
    std::filesystem::path from; ///< a show, a folder of media, an export, or a stick with one of those
    library::Location to;
    bool add = false;
};

struct HistoryArguments {
    std::filesystem::path show;
    bool json = false;
};

struct UndoArguments {
    library::Location location;
    std::optional<int> version;
};

ExitStatus importShow(const ImportArguments& arguments);
ExitStatus history(const HistoryArguments& arguments);
ExitStatus undo(const UndoArguments& arguments);

} // namespace curio::cli
