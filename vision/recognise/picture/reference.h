#pragma once

#include "common/image/picture.h"
#include "vision/recognise/picture/features.h"

#include <filesystem>

namespace curio::vision::picture {

constexpr std::size_t maxReferenceFeatures = 256;

/// What is kept of a picture that the show lists: the thing itself, upright and without its surroundings.
struct Reference {
    cv::Mat1b thumbnail;
    Features features; ///< in the thumbnail's pixels
};

Reference makeReference(const Picture& photo);

/// From the cache, if it is there. Throws std::runtime_error, with the cause and cure but not the file's
/// name.
Reference loadReference(const std::filesystem::path& file);

/// Deletes the cache's oldest references, down to that many.
void trimReferenceCache(std::size_t maxCount);

} // namespace curio::vision::picture
