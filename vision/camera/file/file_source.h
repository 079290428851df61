#pragma once

#include "vision/camera/source.h"

#include <filesystem>
#include <memory>
#include <stop_token>

namespace curio::vision {

/// A video as a camera: it plays once, at its own pace. A still picture stays in view.
std::unique_ptr<Source> openFileSource(const std::filesystem::path& file, const std::stop_token& stop);

} // namespace curio::vision
