#pragma once

#include "common/gst/handles.h"
#include "common/time.h"

#include <gst/app/gstappsink.h>

#include <filesystem>
#include <optional>
#include <string>

namespace curio::media {

/// The GStreamer elements that decode one file, not yet started. Neither sink syncs to a clock: each blocks
/// the decoder until its samples are taken.
struct ClipPipeline {
    gst::Object<GstAppSink> pictures; ///< upright I420
    gst::Object<GstAppSink> sound;    ///< in the mixer's format
    gst::Pipeline pipeline;
    bool still = false;

    // Only once it has pre-rolled.
    bool hasPictures() const;
    bool hasSound() const;
    Seconds statedLength() const; ///< 0 if unknown

    /// Starts a flushing seek, after which it pre-rolls again. False if the file is not seekable.
    bool seek(Seconds time, int flags) const;
};

/// Throws std::runtime_error, with a message for staff.
ClipPipeline buildPipeline(const std::filesystem::path& file);

/// When the sample is due, counted from where playing began; nothing if the file does not say.
std::optional<Seconds> startOf(const gst::Sample& sample);

/// How long a video frame stays.
Seconds durationOf(const gst::Sample& sample);

/// What an error message from the pipeline means for staff.
std::string explainError(GstMessage& message);

} // namespace curio::media
