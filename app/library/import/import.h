#pragma once

#include "app/library/import/source.h"
#include "app/library/library.h"

namespace curio::library {

enum class ImportMode {
    Replace, ///< the source is the whole show, unless its map says that it only adds
    Add,     ///< it adds and updates
    Stick,   ///< Replace if it has a map or the show is the demo, and otherwise Add
    Restore, ///< Replace, from an export: with all its settings, and in spite of the mistakes that it ran
             ///< with
    Editor,  ///< Replace, from a draft: the map and settings are taken as they are, and may keep old mistakes
};

struct Imported {
    Problems problems; ///< any error means that nothing was changed
    Committed committed;
    std::string language = "en"; ///< the show's default, in which staff are told of it
    bool broughtShow = false;
    bool replacedDemo = false;
    bool renewedStaffCards = false;
    bool restored = false;
    std::vector<std::pair<std::string, std::string>> cards; ///< each one's label and what it does
    std::vector<std::pair<std::string, std::string>> roles; ///< each clip that needs no card, and its role
    std::vector<std::filesystem::path> unused;              ///< the source's files that the map does not use

    std::optional<SourceFile> mapForSource; ///< its map, with what the show's has gained
    bool gainedFiles = false;
    std::string allCardsPdf;
    std::string newCardsPdf; ///< empty if none or all are new

    bool ok() const { return !anyError(problems); }
};

struct ImportOptions {
    Location to;
    ImportMode mode = ImportMode::Replace;
    std::filesystem::path demo; ///< the show that a new box starts with

    /// For an owner who has lost theirs: even a source with nothing in it is given the cards.
    bool alwaysGivesCards = false;
    ProgressReporter reporter;

    /// Called once all is checked and copied. If it throws, nothing is changed.
    std::function<void(const Imported&)> beforeCommit;
};

/// Checks a source, and changes the show and the settings to suit it, wholly or not at all. Whether the
/// source is the owner's is for the caller to judge. It writes nothing there.
Imported importSource(const ImportSource& source, const ImportOptions& options);

/// Runs `work`, and gives any failure as an error.
Imported catchAsProblems(const std::function<Imported()>& work);

/// Whether the folder holds no show, or only the demo's clips.
bool isDemo(const std::filesystem::path& show, const std::filesystem::path& demo);

} // namespace curio::library
