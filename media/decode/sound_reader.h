#pragma once

extern "C" {
#include <libswresample/swresample.h>
}

#include "common/av/track_decoder.h"
#include "media/audio/mix/format.h"

namespace curio::media {

struct SoundChunk {
    Seconds start{0}; ///< from the start of the file
    std::vector<Stereo> frames;

    Seconds end() const { return start + timeOf(std::ssize(frames)); }
};

/// A file's default sound track, in the mixer's format. Throws std::runtime_error, as av::Input does.
class SoundReader {
public:
    /// `input` is the open `file`, and has a sound track.
    SoundReader(const std::filesystem::path& file, std::unique_ptr<av::Input> input, Seconds from,
                std::optional<Seconds> to);

    std::optional<SoundChunk> next();

    const av::TrackDecoder& decoder() const { return main_.decoder; }

private:
    struct Track {
        av::TrackDecoder decoder;
        av::Owned<SwrContext, swr_free> resampler{};
        std::tuple<int, int, int> format{}; ///< what the resampler takes: sample format, rate and channels
        Seconds end{0};

        std::optional<SoundChunk> next();
        void configure(const AVFrame& frame);
    };

    SoundReader(const std::filesystem::path& file, std::unique_ptr<av::Input>& input);
    void takeRightChannel(SoundChunk& chunk);

    std::optional<Track> right_; ///< for a camera that records left and right as two tracks
    Track main_;
    std::vector<Stereo> rightAhead_;
    Seconds from_{0};
    Seconds to_ = Seconds::max();
};

/// Null if the file has no sound, as a still picture has none.
std::unique_ptr<SoundReader> openSound(const std::filesystem::path& file, Seconds from = 0s,
                                       std::optional<Seconds> to = {});

} // namespace curio::media
