// Looks into a media file with the player's own readers, so what passes here will play.
#pragma once

#include "common/image/picture.h"
#include "media/clip.h"

#include <stop_token>
#include <string>

namespace curio::media {

struct VideoInfo {
    std::string codec; ///< such as "h264"
    PixelSize size;
    double framesPerSecond = 0; ///< 0 if it is not stated
    bool hdr = false;
    bool interlaced = false;
    bool deepColour = false; ///< more than 8 bits or 4:2:0
};

struct ClipInfo {
    enum class Verdict { Plays, Damaged, Unplayable };

    Verdict verdict = Verdict::Plays;
    std::string trouble; ///< for staff, the cause and then the cure. One that plays may have slight damage.
    std::string stillFormat; ///< such as "jpeg"; empty for a video or a sound file
    bool hasSound = false;
    std::optional<VideoInfo> video;
    Seconds length{0}; ///< 0 for a picture, or if the file does not state it

    bool isStill() const { return !stillFormat.empty(); }
};

/// From the headers and the first frame. Any thread may call it.
ClipInfo inspect(const std::filesystem::path& file);

/// Also decodes the file to its end, unless the same bytes have passed before. Once `stop` is requested it
/// soon returns, with a meaningless result.
ClipInfo probe(const std::filesystem::path& file, const std::stop_token& stop = {});

/// A representative frame, from a little way in. Nothing for a sound file or a broken one.
std::optional<Picture> posterOf(const Clip& clip);

/// How loud its sound is in each of so many equal parts, from 0 to 1. Of a long clip, only the first minutes
/// count. Empty if it has no sound.
std::vector<double> waveformOf(const Clip& clip, std::size_t parts);

} // namespace curio::media
