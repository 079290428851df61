#pragma once

#include "common/gst/handles.h"

#include <gst/app/gstappsink.h>

#include <filesystem>
#include <string>
#include <variant>

namespace curio::media {

/// The GStreamer elements that decode one file, not yet started. Neither sink keeps time: each holds the
/// decoder back until its samples are taken.
struct ClipPipeline {
    gst::Object<GstAppSink> pictures; ///< upright I420
    gst::Object<GstAppSink> sound;    ///< in the mixer's format; none for a still
    gst::Pipeline pipeline;
    bool still = false;

    /// Known once it has pre-rolled.
    bool hasPictures() const;
    bool hasSound() const;
};

/// The pipeline, or for staff the reason why there is none.
std::variant<ClipPipeline, std::string> buildPipeline(const std::filesystem::path& file);

} // namespace curio::media
