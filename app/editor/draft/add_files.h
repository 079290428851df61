#pragma once

#include "app/editor/draft/draft.h"
#include "app/editor/draft/uploads.h"

namespace curio::editor {

/// Whether a show has any use for a file of this name.
bool isForAShow(const std::filesystem::path& name);

struct AddedFiles {
    std::vector<std::string> names; ///< in the show, for each upload
    std::vector<std::string> codes; ///< of the new items
    Problems remarks;
};

/// No file of the draft is replaced: one that differs gets another name. With `asItems`, the map gains
/// entries as from `curio new`, and takes in any spreadsheet. Throws std::runtime_error.
AddedFiles addFiles(Draft& draft, const Uploads& store, const std::vector<Upload>& uploads, bool asItems);

} // namespace curio::editor
