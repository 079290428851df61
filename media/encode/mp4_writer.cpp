#include "media/encode/mp4_writer.h"

extern "C" {
#include <libavutil/opt.h>
}

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace curio::media {

namespace {

constexpr AVRational pictureTimeBase{1, 90'000};

void check(int result)
{
    std::array<char, AV_ERROR_MAX_STRING_SIZE> cause{};
    if (result < 0)
        throw std::runtime_error(
            fmt::format("its copy could not be written ({}); check that the disk has room",
                        av_make_error_string(cause.data(), cause.size(), result)));
}

av::Codec encoderCalled(const char* name)
{
    const AVCodec* codec = avcodec_find_encoder_by_name(name);
    check(codec ? 0 : AVERROR_ENCODER_NOT_FOUND);
    return av::Codec(avcodec_alloc_context3(codec));
}

/// H.264 has no odd sizes.
PixelSize evenSizeOf(const Picture& picture)
{
    return {std::max(2, picture.size.width & ~1), std::max(2, picture.size.height & ~1)};
}

} // namespace

void Mp4Writer::close(AVFormatContext* context)
{
    avio_closep(&context->pb);
    avformat_free_context(context);
}

Mp4Writer::Mp4Writer(const std::filesystem::path& file)
{
    const std::string url = "file:" + file.string();
    AVFormatContext* context = nullptr;
    check(avformat_alloc_output_context2(&context, nullptr, "mp4", url.c_str()));
    context_.reset(context);
    check(avio_open(&context->pb, url.c_str(), AVIO_FLAG_WRITE));
}

void Mp4Writer::open(Track& track, const std::string& options)
{
    track.encoder->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    AVDictionary* parsed = nullptr;
    av_dict_parse_string(&parsed, options.c_str(), "=", ",", 0);
    const int result = avcodec_open2(track.encoder.get(), nullptr, &parsed);
    av_dict_free(&parsed);
    check(result);
    track.stream = avformat_new_stream(context_.get(), nullptr);
    track.stream->time_base = track.encoder->time_base;
    check(avcodec_parameters_from_context(track.stream->codecpar, track.encoder.get()));
}

void Mp4Writer::addPictures(const VideoFrame& first, const Encoding& encoding)
{
    const Picture& picture = first.picture;
    const int rate =
        static_cast<int>(std::lround(1s / std::clamp<Seconds>(first.end - first.start, 16ms, 1s)));
    pictures_.encoder = encoderCalled("libx264");
    AVCodecContext& encoder = *pictures_.encoder;
    encoder.width = evenSizeOf(picture).width;
    encoder.height = evenSizeOf(picture).height;
    encoder.pix_fmt = AV_PIX_FMT_YUV420P;
    encoder.sample_aspect_ratio = av_d2q(picture.pixelAspect, 4096);
    encoder.time_base = pictureTimeBase;
    encoder.framerate = {rate, 1};
    encoder.gop_size = rate; // a keyframe each second keeps a `from` quick to reach
    encoder.thread_count = encoding.threads;
    encoder.rc_max_rate = encoder.rc_buffer_size = 8 * maxEncodedBytesPerSecond;
    encoder.colorspace = picture.matrix == YuvMatrix::Bt709 ? AVCOL_SPC_BT709 : AVCOL_SPC_SMPTE170M;
    encoder.color_range = picture.matrix == YuvMatrix::Jpeg ? AVCOL_RANGE_JPEG : AVCOL_RANGE_MPEG;
    encoder.color_primaries = AVCOL_PRI_BT709;
    encoder.color_trc = AVCOL_TRC_BT709;
    open(pictures_, fmt::format("preset={},crf={}", encoding.preset, encoding.quality));
}

void Mp4Writer::addCodedPictures(const AVStream& track)
{
    pictures_.stream = avformat_new_stream(context_.get(), nullptr);
    pictures_.stream->time_base = track.time_base;
    pictures_.stream->sample_aspect_ratio = track.sample_aspect_ratio;
    check(avcodec_parameters_copy(pictures_.stream->codecpar, track.codecpar));
    pictures_.stream->codecpar->codec_tag = 0;
#if LIBAVCODEC_VERSION_MAJOR < 61 // since then, the rotation is among the parameters
    for (const AVPacketSideData& side : std::span(track.side_data, track.nb_side_data))
        std::copy_n(side.data, side.size, av_stream_new_side_data(pictures_.stream, side.type, side.size));
#endif
}

void Mp4Writer::addSound()
{
    sound_.encoder = encoderCalled("aac");
    sound_.encoder->sample_fmt = AV_SAMPLE_FMT_FLTP;
    sound_.encoder->sample_rate = sampleRate;
    sound_.encoder->time_base = {1, sampleRate};
    av_channel_layout_default(&sound_.encoder->ch_layout, 2);
    open(sound_, "b=160k");
}

void Mp4Writer::start()
{
    check(av_opt_set(context_->priv_data, "movflags", "+faststart", 0));
    check(avformat_write_header(context_.get(), nullptr));
}

void Mp4Writer::encode(const Track& track, const AVFrame* frame)
{
    check(avcodec_send_frame(track.encoder.get(), frame));
    for (const av::Packet packet(av_packet_alloc());
         avcodec_receive_packet(track.encoder.get(), packet.get()) >= 0;) {
        if (&track == &pictures_) // only the last one's counts
            packet->duration = pictureDuration_;
        av_packet_rescale_ts(packet.get(), track.encoder->time_base, track.stream->time_base);
        packet->stream_index = track.stream->index;
        check(av_interleaved_write_frame(context_.get(), packet.get()));
    }
}

void Mp4Writer::write(const VideoFrame& frame)
{
    const av::Frame out(av_frame_alloc());
    out->format = AV_PIX_FMT_YUV420P;
    out->width = pictures_.encoder->width;
    out->height = pictures_.encoder->height;
    out->sample_aspect_ratio = pictures_.encoder->sample_aspect_ratio;
    check(av_frame_get_buffer(out.get(), 0));

    // This only copies, unless the size has changed part of the way through.
    const Picture& picture = frame.picture;
    const int width = std::min(picture.size.width, evenSizeOf(picture).width);
    const int height = std::min(picture.size.height, evenSizeOf(picture).height);
    scaler_.reset(sws_getCachedContext(scaler_.release(), width, height, AV_PIX_FMT_YUV420P, out->width,
                                       out->height, AV_PIX_FMT_YUV420P, SWS_BILINEAR, nullptr, nullptr,
                                       nullptr));
    check(scaler_ ? 0 : AVERROR(EINVAL));
    const std::array<const std::uint8_t*, 4> planes{picture.y.data, picture.u.data, picture.v.data};
    const std::array<int, 4> strides{picture.y.stride, picture.u.stride, picture.v.stride};
    sws_scale(scaler_.get(), planes.data(), strides.data(), 0, height, out->data, out->linesize);

    out->pts = lastPictureTicks_ = std::max(lastPictureTicks_ + 1, av::ticksIn(frame.start, pictureTimeBase));
    pictureDuration_ = std::max<std::int64_t>(1, av::ticksIn(frame.end, pictureTimeBase) - out->pts);
    encode(pictures_, out.get());
}

void Mp4Writer::writeCoded(AVPacket& packet, AVRational timeBase)
{
    av_packet_rescale_ts(&packet, timeBase, pictures_.stream->time_base);
    packet.stream_index = pictures_.stream->index;
    check(av_interleaved_write_frame(context_.get(), &packet));
}

void Mp4Writer::write(std::span<const Stereo> sound)
{
    unencoded_.insert(unencoded_.end(), sound.begin(), sound.end());
    while (std::ssize(unencoded_) >= sound_.encoder->frame_size)
        encodeSound(sound_.encoder->frame_size);
}

void Mp4Writer::encodeSound(std::size_t frames)
{
    const av::Frame out(av_frame_alloc());
    out->format = AV_SAMPLE_FMT_FLTP;
    out->nb_samples = static_cast<int>(frames);
    out->pts = soundEncoded_;
    av_channel_layout_default(&out->ch_layout, 2);
    check(av_frame_get_buffer(out.get(), 0));
    const auto taken = std::span(unencoded_).first(frames);
    std::ranges::transform(taken, reinterpret_cast<float*>(out->data[0]), &Stereo::left);
    std::ranges::transform(taken, reinterpret_cast<float*>(out->data[1]), &Stereo::right);
    unencoded_.erase(unencoded_.begin(), unencoded_.begin() + out->nb_samples);
    soundEncoded_ += out->nb_samples;
    encode(sound_, out.get());
}

void Mp4Writer::finish()
{
    if (!unencoded_.empty())
        encodeSound(unencoded_.size());
    for (const Track* track : {&pictures_, &sound_})
        if (track->encoder)
            encode(*track, nullptr);
    check(av_write_trailer(context_.get()));
    check(avio_closep(&context_->pb));
}

} // namespace curio::media
