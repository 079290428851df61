#pragma once

#include "common/time.h"

#include <filesystem>
#include <optional>
#include <semaphore>

namespace curio::editor {

/// Small JPEG copies of a show's pictures and frames. The page gets these in place of the files, so it shows
/// every format, and no drawing can run a script. Any thread may call it.
class Pictures {
public:
    /// It empties the folder.
    explicit Pictures(std::filesystem::path folder);

    /// Of a clip's frame at `time`, or else of a typical one. Nothing for a sound, or a file that is broken.
    std::optional<std::filesystem::path> jpegOf(const std::filesystem::path& file,
                                                std::optional<Seconds> time, bool large);

private:
    const std::filesystem::path folder_;
    std::counting_semaphore<> decoders_{2};
};

} // namespace curio::editor
