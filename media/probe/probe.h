// Looks into a media file with the player's own pipeline, so what passes here will play.
#pragma once

#include "common/image/picture.h"
#include "media/clip.h"

#include <stop_token>
#include <string>

namespace curio::media {

struct VideoInfo {
    std::string codec; ///< such as "h264"
    PixelSize size;
    double framesPerSecond = 0; ///< 0 if it varies or is not stated
    bool hdr = false;
    bool interlaced = false;
    bool deepColour = false; ///< more than 8 bits or 4:2:0
};

struct ClipInfo {
    enum class Verdict { Plays, CutShort, Unplayable };

    Verdict verdict = Verdict::Plays;
    std::string trouble; ///< unless it plays: for staff, the cause and then the cure
    bool still = false;
    bool hasSound = false;
    std::optional<VideoInfo> video;
    Seconds length{0}; ///< 0 for a picture, or if the file does not state it
};

/// Decodes the start and the end, and the rest only if the end seems to be missing. Any thread may call it.
/// Once `stop` is requested it soon returns, with a meaningless result.
ClipInfo probe(const std::filesystem::path& file, const std::stop_token& stop = {});

/// A representative frame, from a little way in. Nothing for a sound file or a broken one.
std::optional<Picture> posterOf(const Clip& clip, const std::stop_token& stop = {});

} // namespace curio::media
