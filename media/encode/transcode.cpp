#include "media/encode/transcode.h"

#include "common/av/picture_reader.h"
#include "media/audio/mix/limiter.h"
#include "media/decode/loudness.h"
#include "media/decode/sound_reader.h"
#include "media/encode/mp4_writer.h"
#include "media/probe/playback_cost.h"

namespace curio::media {

namespace fs = std::filesystem;

namespace {

/// Writes a file's sound, levelled, in step with whoever writes its pictures.
class SoundCopier {
public:
    SoundCopier(const fs::path& file, Mp4Writer& writer, const std::stop_token& stop)
        : reader_(openSound(file)),
          gain_(static_cast<float>(levellingGain(file, 0s, {}, stop))),
          writer_(writer)
    {
        if (reader_)
            writer.addSound();
    }

    /// Returns whether there is more.
    bool copyUntil(Seconds time)
    {
        constexpr Frames tolerance = sampleRate / 50; // containers round their timestamps
        while (reader_ && timeOf(written_) < time) {
            auto chunk = reader_->next();
            if (!chunk) {
                reader_.reset();
                break;
            }
            for (Frames gap = 0; (gap = framesIn(chunk->start) - written_) > tolerance;)
                write(std::vector<Stereo>(std::min<Frames>(gap, sampleRate)));
            write(std::move(chunk->frames));
        }
        return reader_ != nullptr;
    }

private:
    void write(std::vector<Stereo> frames)
    {
        for (Stereo& frame : frames)
            frame = {gain_ * frame.left, gain_ * frame.right};
        limiter_.apply(frames);
        writer_.write(frames);
        written_ += std::ssize(frames);
    }

    std::unique_ptr<SoundReader> reader_;
    float gain_;
    Limiter limiter_;
    Mp4Writer& writer_;
    Frames written_ = 0;
};

void copyCodedPictures(av::Input& input, Mp4Writer& writer, const std::function<void(Seconds)>& onWritten)
{
    const AVStream& track = *input.track(AVMEDIA_TYPE_VIDEO);
    const std::int64_t shift = av::ticksIn(input.timeOf(0, track), track.time_base);
    for (const av::Packet packet(av_packet_alloc()); input.read(track, *packet);) {
        if (packet->pts == AV_NOPTS_VALUE) // as in AVI
            packet->pts = packet->dts;
        const Seconds time = packet->pts == AV_NOPTS_VALUE ? 0s : input.timeOf(packet->pts, track);
        for (std::int64_t* timestamp : {&packet->pts, &packet->dts})
            *timestamp += *timestamp == AV_NOPTS_VALUE ? 0 : shift;
        writer.writeCoded(*packet, track.time_base);
        onWritten(time);
    }
}

} // namespace

fs::path transcode(const fs::path& original, const fs::path& folder, bool soundOnly,
                   const std::function<void(double)>& onProgress, const std::stop_token& stop)
{
    if (!stillFormatOf(original).empty()) {
        constexpr int maxSide = 3840;
        RgbaImage image = StillFile(original, maxSide).page(0);
        saveJpeg(image, groundFor(image), folder / "copy.jpg");
        return folder / "copy.jpg";
    }
    av::Input input(original, av::Input::Probing::Always);
    const AVStream* video = input.track(AVMEDIA_TYPE_VIDEO);
    fs::path copy = folder / (video ? "copy.mp4" : "copy.m4a");
    av::PictureReader pictures(original, {.video = {.maxSize = fullHd, .threads = 0}});
    std::optional<VideoFrame> frame = soundOnly ? std::nullopt : pictures.next();

    Mp4Writer writer(copy);
    if (frame)
        writer.addPictures(*frame, {});
    else if (video)
        writer.addCodedPictures(*video);
    SoundCopier sound(original, writer, stop);
    writer.start();

    Seconds reached{0};
    const auto reach = [&](Seconds time) {
        reached = time;
        onProgress(input.length() > 0s ? time / input.length() : 0);
        return sound.copyUntil(time);
    };
    if (!frame && video)
        copyCodedPictures(input, writer, reach);
    for (FrameRateLimit limit; frame; frame = pictures.next())
        if (limit.admits(frame->start)) {
            writer.write(*frame);
            reach(frame->end);
        }
    while (reach(reached + 1s)) {
    }
    writer.finish();
    return copy;
}

} // namespace curio::media
