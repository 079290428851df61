#include "common/av/input.h"

#include "common/files/file_bytes.h"

extern "C" {
#include <libavutil/avstring.h>
}

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <stdexcept>

namespace curio::av {

namespace {

/// What may be demuxed. A list of the playlist formats instead would miss one that a new release brings.
constexpr const char* containers =
    "mov,matroska,avi,asf,mpeg,mpegts,mpegvideo,flv,ogg,mxf,dv,rm,ivf,wtv,h264,hevc,m4v,mjpeg,mpjpeg,"
    "yuv4mpegpipe,apng,mp3,aac,ac3,eac3,dts,wav,w64,aiff,au,flac,amr,caf,wv,ape";

/// A demuxer that skips damage says so only in the log. Nothing is printed.
void countErrors(void* source, int level, const char* /*format*/, va_list /*arguments*/)
{
    if (level <= AV_LOG_ERROR && source && *static_cast<const AVClass**>(source) == avformat_get_class())
        if (void* count = static_cast<AVFormatContext*>(source)->opaque)
            ++*static_cast<int*>(count);
}

void closeFile(AVIOContext** file)
{
    avio_closep(file);
}

/// Only for a file that could not be opened.
const char* refusalOf(const std::string& url)
{
    AVIOContext* opened = nullptr;
    const AVInputFormat* format = nullptr;
    avio_open(&opened, url.c_str(), AVIO_FLAG_READ);
    const Owned<AVIOContext, closeFile> file(opened);
    // Without the file's name, which would vouch for any bytes at all.
    if (!file || av_probe_input_buffer2(file.get(), &format, "", nullptr, 0, 0) <= AVPROBE_SCORE_RETRY)
        return "it is not a video, a sound file or a picture";
    if (av_match_list(format->name, containers, ',') > 0)
        return "it is damaged or was not copied to its end; copy it again";
    if (av_match_list(format->name, "hls,dash,concat,imf,sdp", ',') > 0)
        return "it is a playlist, which points at other files; put the video itself in the show";
    return "it is in a format that cannot be played here; save it as MP4 (H.264), MP3 or JPEG";
}

void checkSize(const AVStream* video)
{
    const std::int64_t width = video ? video->codecpar->width : 0;
    if (video && width * video->codecpar->height > maxVideoMegapixels * std::int64_t{1'000'000})
        throw std::runtime_error(
            fmt::format("at {} x {} it is over the limit of {} megapixels; save a smaller copy", width,
                        video->codecpar->height, maxVideoMegapixels));
}

} // namespace

Input::Input(const std::filesystem::path& file, Probing probing)
{
    requireContent(file);
    av_log_set_callback(countErrors);
    const std::string url = "file:" + file.string();
    AVFormatContext* context = avformat_alloc_context();
    context->opaque = &errorCount_;
    context->format_whitelist = av_strdup(containers);
    context->protocol_whitelist = av_strdup("file");
    if (avformat_open_input(&context, url.c_str(), nullptr, nullptr) < 0)
        throw std::runtime_error(refusalOf(url));
    context_.reset(context);

    checkSize(track(AVMEDIA_TYPE_VIDEO));
    if (probing == Probing::Always || (!is("mov") && !is("matroska"))) {
        avformat_find_stream_info(context, nullptr);
        checkSize(track(AVMEDIA_TYPE_VIDEO));
    }
    const auto isReal = [this](AVMediaType type) {
        const AVStream* stream = track(type);
        return stream && (is("mov") || is("matroska") || stream->codecpar->format >= 0 ||
                          !avcodec_find_decoder(stream->codecpar->codec_id));
    };
    if (!isReal(AVMEDIA_TYPE_VIDEO) && !isReal(AVMEDIA_TYPE_AUDIO))
        throw std::runtime_error(refusalOf(url));
    findOrigin();
}

bool Input::is(std::string_view format) const
{
    return std::string_view(context_->iformat->name).starts_with(format);
}

void Input::findOrigin()
{
    std::optional<Seconds> first;
    const AVStream* video = track(AVMEDIA_TYPE_VIDEO);
    for (const AVStream* stream : {video, static_cast<const AVStream*>(track(AVMEDIA_TYPE_AUDIO))})
        if (stream && stream->start_time != AV_NOPTS_VALUE)
            first = std::min(first.value_or(Seconds::max()), timeOf(stream->start_time, *stream));
    if (Packet packet(av_packet_alloc()); !first && av_read_frame(context_.get(), packet.get()) >= 0) {
        if (packet->pts != AV_NOPTS_VALUE)
            first = timeOf(packet->pts, *context_->streams[packet->stream_index]);
        peeked_ = std::move(packet);
    }
    // In these two a small offset is an encoder's delay, and `from` and captions count from before it.
    const bool countsFromZero = (is("matroska") || (is("mov") && video)) && first < 1s;
    origin_ = countsFromZero ? 0s : first.value_or(0s);
}

std::vector<AVStream*> Input::tracks(AVMediaType type) const
{
    std::vector<AVStream*> found(context_->streams, context_->streams + context_->nb_streams);
    std::erase_if(found, [type](const AVStream* stream) {
        return stream->codecpar->codec_type != type || (stream->disposition & AV_DISPOSITION_ATTACHED_PIC);
    });
    std::ranges::stable_partition(
        found, [](const AVStream* stream) { return (stream->disposition & AV_DISPOSITION_DEFAULT) != 0; });
    return found;
}

AVStream* Input::track(AVMediaType type) const
{
    const auto all = tracks(type);
    return all.empty() ? nullptr : all.front();
}

Seconds Input::length() const
{
    Seconds longest{0};
    for (const AVStream* stream : {track(AVMEDIA_TYPE_VIDEO), track(AVMEDIA_TYPE_AUDIO)})
        longest = std::max(longest, stream ? endOf(*stream).value_or(0s) : 0s);
    if (longest > 0s || context_->duration <= 0)
        return longest;
    return secondsOf(context_->duration, {1, AV_TIME_BASE}) - (is("matroska") ? origin_ : 0s);
}

bool Input::statesLength() const
{
    return length() > 0s && !timestampsMayJump() &&
           context_->duration_estimation_method != AVFMT_DURATION_FROM_BITRATE;
}

std::optional<Seconds> Input::endOf(const AVStream& track) const
{
    if (!is("mov") || track.duration <= 0)
        return std::nullopt;
    return timeOf(track.duration + (track.start_time == AV_NOPTS_VALUE ? 0 : track.start_time), track);
}

Seconds Input::timeOf(std::int64_t timestamp, const AVStream& track) const
{
    return secondsOf(timestamp, track.time_base) - origin_;
}

bool Input::timestampsMayJump() const
{
    return is("mpeg");
}

bool Input::seek(const AVStream& track, Seconds time)
{
    // Only MP4 indexes every track. Seeking by another container's sound reads it from its start.
    const AVStream* video = is("mov") ? nullptr : this->track(AVMEDIA_TYPE_VIDEO);
    const AVStream& indexed = video ? *video : track;
    peeked_.reset();
    return av_seek_frame(context_.get(), indexed.index, ticksIn(time + origin_, indexed.time_base),
                         AVSEEK_FLAG_BACKWARD) >= 0;
}

bool Input::read(const AVStream& track, AVPacket& packet)
{
    av_packet_unref(&packet);
    if (const Packet first = std::move(peeked_); first && first->stream_index == track.index) {
        av_packet_move_ref(&packet, first.get());
        return true;
    }
    for (AVStream* stream : std::span(context_->streams, context_->nb_streams))
        stream->discard = stream == &track ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
    int result = 0;
    while ((result = av_read_frame(context_.get(), &packet)) >= 0 && packet.stream_index != track.index)
        av_packet_unref(&packet);
    errorCount_ += result < 0 && result != AVERROR_EOF;
    return result >= 0;
}

} // namespace curio::av
