// How a draft and its published show come together again.
#pragma once

#include "app/editor/draft/draft.h"
#include "app/library/import/import.h"

namespace curio::editor {

/// What publishing would change. It decodes and digests no file.
library::Changes changesOf(const Draft& draft);

/// What others have published since the draft began.
library::Changes changesBehind(const Draft& draft);

struct Rebased {
    DraftState state;
    std::vector<std::string> conflicts; ///< what both have changed; the draft's own version is taken
};

/// The draft with those changes too. Throws std::runtime_error if its own map cannot be parsed.
Rebased rebased(const Draft& draft);

/// Imports the draft, unless the show is no longer the one that it began from.
library::Imported publish(const Draft& draft, const ProgressReporter& reporter);

} // namespace curio::editor
