// An export: one folder on a stick that holds all that a box keeps.
#pragma once

#include "app/library/import/import.h"

namespace curio::library {

struct Exported {
    std::filesystem::path folder;
    std::vector<std::string> leftOut; ///< and why
};

struct ExportParts {
    std::vector<content::FileEntry> files; ///< the show's and the settings, by their names in an export
    std::vector<std::string> leftOut;
};

ExportParts showFilesForExport(const Location& box);

/// Writes all the rest of an export into the folder.
void writeExportRecords(const Location& box, std::string_view log, const std::filesystem::path& folder,
                        ExportParts& parts, const ProgressReporter& reporter);

/// Copies the show, settings, scores, counts, calibration, cards and `log` into a new folder on the stick.
/// Throws std::runtime_error.
Exported exportTo(const std::filesystem::path& stick, const Location& box, std::string_view log,
                  const ProgressReporter& reporter);

bool isExport(const std::filesystem::path& folder);

/// Empty if the stick has none.
std::filesystem::path newestExportOn(const std::filesystem::path& stick);

/// Whether the `curio` folder of the export's stick is still as it was when the export was made.
bool isNewerThanCurioFolder(const std::filesystem::path& exportFolder);

/// Imports the export's show and settings, and adds its scores and counts to those in the state folder.
Imported restore(const std::filesystem::path& exportFolder, ImportOptions options);

} // namespace curio::library
