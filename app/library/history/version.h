#pragma once

#include "app/library/history/changes.h"

namespace curio::library {

/// How a version came to be. One that was Found is a show as Curio came upon it, made or changed by hand.
enum class Cause { Found, Stick, Import, New, Restore, Undo, Editor };

/// As in `curio history`.
std::string nameOf(Cause cause);

/// A show and its settings at one moment.
struct Version {
    int number = 0;
    std::string date; ///< local time, as 2026-12-25 14:03
    Cause cause = Cause::Found;
    std::filesystem::path folder; ///< where its files are
    Files files;
    std::filesystem::path settingsFile;  ///< where they belong; empty if no settings go with the show
    std::optional<std::string> settings; ///< the file's bytes; nothing if there was no such file
    std::string title;
    Changes changes; ///< since the version before

    ShowSummary summary() const { return summaryOf(mapIn(folder), folder, files); }
    bool holdsTheSameAs(const Version& other) const
    {
        return files == other.files && settings == other.settings;
    }
};

/// A version's own folder holds `show/`, `settings.yaml` and `version.json`. These read and write the last
/// two; the settings' place is stored relative to `base`. Nothing if they are missing or damaged.
std::optional<Version> readVersion(const std::filesystem::path& folder, const std::filesystem::path& base);
void writeVersion(const Version& version, const std::filesystem::path& folder,
                  const std::filesystem::path& base);

} // namespace curio::library
