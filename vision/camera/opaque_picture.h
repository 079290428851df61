#pragma once

#include "common/gst/handles.h"
#include "common/image/picture.h"

namespace curio::vision {

/// The pixels of an I420 or A420 sample, safe to keep for any time. What is transparent shows white, as it
/// would on paper. Throws std::runtime_error if they cannot be read.
Picture opaquePictureOf(const gst::Sample& sample);

} // namespace curio::vision
