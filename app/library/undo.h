#pragma once

#include "app/library/library.h"

namespace curio::library {

struct UndoOptions {
    Location location;
    std::optional<int> version; ///< by default, the one before the current

    /// For the undo card, whose holder could otherwise undo their own way in.
    bool keepsStaffCards = false;
    ProgressReporter reporter;
};

struct UndoPreview {
    int version = 0;
    std::string date;
    Changes changes;
};

struct Undone {
    int version = 0; ///< that was brought back
    std::string date;
    Committed committed;
};

/// What undo() would do; nothing if there is no earlier version.
std::optional<UndoPreview> previewUndo(const UndoOptions& options);

/// Brings back an earlier version, as a new one. Staff codes that have since been retired stay retired.
/// Throws std::runtime_error.
Undone undo(const UndoOptions& options);

} // namespace curio::library
