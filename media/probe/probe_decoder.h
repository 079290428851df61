#pragma once

#include "media/decode/pipeline.h"
#include "media/probe/probe.h"

#include <atomic>

namespace curio::media {

/// A clip's pipeline, run by the calling thread as fast as it will go. Its output is discarded.
class ProbeDecoder {
public:
    /// Decodes as far as the first picture and sound.
    ProbeDecoder(const std::filesystem::path& file, std::stop_token stop);

    /// Why it can go no further, if so.
    const std::optional<std::string>& failure() const { return failure_; }

    // Only if the constructor did not fail.
    ClipInfo facts() const;
    Seconds statedLength() const { return parts_.statedLength(); }
    std::optional<Picture> picture() const;

    /// Goes to the frame at `time`, or to the keyframe before it. False if the file is not seekable.
    bool seek(Seconds time, bool exactly);

    /// Decodes from here on, and gives the time that the last picture or sound reaches. Nothing if that takes
    /// longer than `timeout`.
    std::optional<Seconds> runToEnd(Seconds timeout);

private:
    /// False on an error, a stop or a time-out.
    bool await(GstMessageType wanted, Seconds timeout);
    void noteMissingDecoder(GstMessage& message);
    void measure(GstAppSink& sink);

    std::stop_token stop_;
    std::optional<std::string> failure_;
    bool lacksVideoDecoder_ = false;
    bool lacksSoundDecoder_ = false;
    std::atomic<GstClockTime> reached_ = 0; ///< written by the streaming threads
    ClipPipeline parts_;                    ///< last, so that those threads stop first
};

} // namespace curio::media
