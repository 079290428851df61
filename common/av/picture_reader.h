// The one way to a file's pictures, whether they are to be played, scanned, printed or copied.
#pragma once

#include "common/av/video_reader.h"
#include "common/image/flatten.h"

namespace curio::av {

struct PictureOptions {
    VideoOptions video;
    int maxStillSide = INT_MAX;
    Seconds stillTime{0}; ///< for which each page stays. An animation repeats until it has lasted as long.
};

/// The pictures of a video or a still, in order. A sound file has none. Each function throws
/// std::runtime_error, with the cause and cure but not the file's name.
class PictureReader {
public:
    PictureReader(const std::filesystem::path& file, const PictureOptions& options);

    /// As VideoReader::next().
    std::optional<VideoFrame> next(Seconds dueAfter = Seconds::min());

    bool isStill() const { return still_.has_value(); }

    /// Null unless it is a video.
    const TrackDecoder* decoder() const { return video_ ? &video_->decoder() : nullptr; }

    /// Of the whole file; 0 if unknown.
    Seconds length() const { return length_; }

private:
    Seconds timeOnPage(int page) const;

    PictureOptions options_;
    Seconds length_{0};
    std::optional<VideoReader> video_;
    std::optional<StillFile> still_;
    std::optional<Colour> ground_; ///< chosen once, so that an animation does not flicker
    int pagesRead_ = 0;
    Seconds pageStart_{0};
};

} // namespace curio::av
