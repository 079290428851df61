#pragma once

#include "vision/observations.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>

namespace curio::vision {

/// Decodes a video or a still, every frame in order, as fast as it is asked.
/// Throws std::runtime_error, with a message for people, if the file cannot be read.
class FileReader {
public:
    /// A stop request ends the video early.
    explicit FileReader(const std::filesystem::path& file, std::stop_token stop = {});
    ~FileReader();

    /// Nothing at the end. A frame's `capturedAt` is its time in the video.
    std::optional<Frame> next();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace curio::vision
