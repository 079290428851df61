#pragma once

#include "common/av/handles.h"
#include "common/handle.h"
#include "common/image/picture.h"
#include "media/audio/mix/format.h"

extern "C" {
#include <libswscale/swscale.h>
}

#include <filesystem>
#include <span>
#include <vector>

namespace curio::media {

/// x264's settings.
struct Encoding {
    const char* preset = "veryfast";
    int quality = 20; ///< the constant rate factor: lower is better
    int threads = 0;  ///< 0 for as many as help
};

constexpr int maxEncodedBytesPerSecond = 1'500'000;

/// Writes H.264 and AAC, with no metadata: a phone's says where it was. Add the tracks, start(), write in
/// about the order of time, and finish(). Each function throws std::runtime_error.
class Mp4Writer {
public:
    explicit Mp4Writer(const std::filesystem::path& file);

    /// Every picture is given the size and the colours of the first.
    void addPictures(const VideoFrame& first, const Encoding& encoding);
    void addCodedPictures(const AVStream& track);
    void addSound();
    void start();

    void write(const VideoFrame& frame);
    void writeCoded(AVPacket& packet, AVRational timeBase);
    void write(std::span<const Stereo> sound);
    void finish();

private:
    struct Track {
        av::Codec encoder;
        AVStream* stream = nullptr;
    };

    static void close(AVFormatContext* context);
    void open(Track& track, const std::string& options);
    void encode(const Track& track, const AVFrame* frame);
    void encodeSound(std::size_t frames);

    Handle<AVFormatContext, close> context_;
    Track pictures_;
    Track sound_;
    Handle<SwsContext, sws_freeContext> scaler_;
    std::int64_t lastPictureTicks_ = -1;
    std::int64_t pictureDuration_ = 0;
    std::vector<Stereo> unencoded_;
    Frames soundEncoded_ = 0;
};

} // namespace curio::media
