#pragma once

#include "common/av/video_filter.h"

namespace curio::av {

struct VideoOptions {
    Seconds from{0};
    PixelSize maxSize{INT_MAX, INT_MAX}; ///< landscape; a portrait picture may fill it upright
    PixelSize maxHdrSize = maxSize;      ///< tone mapping is slow, and its time grows with the size
    int threads = 1;
};

/// A video's pictures, in order. Times count from the start of the file.
class VideoReader {
public:
    /// `input` is the open `file`, and has a video track. Throws std::runtime_error, as Input does.
    VideoReader(const std::filesystem::path& file, std::unique_ptr<Input> input, const VideoOptions& options);

    /// The first is the picture that shows at `from`. Some that end before `dueAfter` are skipped.
    std::optional<VideoFrame> next(Seconds dueAfter = Seconds::min());

    const TrackDecoder& decoder() const { return decoder_; }

private:
    void pushFirst();
    std::optional<VideoFrame> decodeNext(Seconds dueAfter);

    TrackDecoder decoder_;
    VideoFilter filter_;
    std::optional<Seconds> from_; ///< until it has been reached
    Seconds lastPushed_{0};
    std::optional<Seconds> lastEnd_; ///< of the frame that was last given out
};

/// Whether there is a decoder for the codec that FFmpeg calls by this name.
bool canDecode(const char* codec);

} // namespace curio::av
