// `curio new`, `cards`, `convert` and `stats`. The work itself is in app/authoring/.
#pragma once

#include "app/authoring/write_cards.h"
#include "app/cli/exit_status.h"

namespace curio::cli {

struct NewOptions {
    std::filesystem::path folder;
    bool staffCards = false;
    bool renewStaffCards = false;
};

struct CardsOptions {
    std::filesystem::path show;
    std::filesystem::path pdf;
    content::CardLayout layout;
};

struct ConvertOptions {
    std::filesystem::path show;
    bool all = false;
};

struct StatsOptions {
    std::filesystem::path show; ///< empty for every show
    std::filesystem::path stateFolder;
    bool json = false;
    bool csv = false;
};

ExitStatus newMap(const NewOptions& options);
ExitStatus cards(const CardsOptions& options);
ExitStatus convert(const ConvertOptions& options);
ExitStatus stats(const StatsOptions& options);

} // namespace curio::cli
