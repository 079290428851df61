#pragma once

#include "common/gst/handles.h"
#include "common/image/picture.h"

#include <optional>

namespace curio::gst {

/// The sample's pixels, without a copy. Nothing if the sample is not I420 video.
std::optional<Picture> pictureOf(const Sample& sample);

} // namespace curio::gst
