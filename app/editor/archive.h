// A backup is an export in a ZIP file, which Windows and macOS open by themselves.
#pragma once

#include "app/editor/http/message.h"
#include "content/files/listing.h"

namespace curio::editor {

/// Made as it is read, so that it takes no room on the disk.
Response::Stream zipOf(std::vector<content::FileEntry> files);

/// Takes out only ordinary files, and only into the folder. Throws std::runtime_error.
void unzip(const std::filesystem::path& zip, const std::filesystem::path& folder);

} // namespace curio::editor
