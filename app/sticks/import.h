#pragma once

#include "app/sticks/disk.h"

namespace curio::sticks {

struct ImportOptions {
    std::filesystem::path from;
    std::filesystem::path show;
    std::filesystem::path settingsFile; ///< holds the key, and is replaced; empty to leave settings alone
    /// Otherwise `from` is written to only when its map has been made here.
    bool alwaysWriteBack = false;
    OnProgress progress = [](const auto&...) {};
    std::stop_token stop;
};

struct Imported {
    Problems problems; ///< any error means that nothing was changed
    bool newShow = false;
    bool newSettings = false;
    std::vector<std::pair<std::string, std::string>> codes; ///< each card's label and what it does
    std::vector<std::pair<std::string, std::string>>
        roles; ///< each clip that needs no card, and when it plays
    std::vector<std::pair<std::string, std::string>> lostStaffCards; ///< the old show's: code and command
    std::vector<std::string> lostClips;
    std::optional<std::string> madeMap;
    bool broughtMadeMap = false; ///< one that a box wrote at an earlier import
    std::string cardsPdf;
    std::vector<std::string> written; ///< the new files in `from`, with the report last
    std::string whyNotWritten;

    bool ok() const { return !anyError(problems); }
};

/// Checks a folder, and replaces the show and the settings with those in it, wholly or not at all.
Imported importFolder(const ImportOptions& options);

} // namespace curio::sticks
