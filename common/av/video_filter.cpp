#include "common/av/video_filter.h"

extern "C" {
#include <libavfilter/buffersink.h>
#include <libavfilter/buffersrc.h>
#include <libavutil/pixdesc.h>
}

#include <fmt/format.h>

#include <stdexcept>

namespace curio::av {

namespace {

/// HDR's reference white is 203 nits. Mobius leaves all but the highlights as they are, where Hable dims
/// everything.
constexpr const char* toneMapping =
    "setparams=colorspace=bt2020nc:color_primaries=bt2020,zscale=t=linear:npl=203,format=gbrpf32le,"
    "zscale=p=bt709,tonemap=mobius:param=0.8:desat=0:peak=4.9,zscale=t=bt709:m=bt709:r=tv,";

const std::int32_t* displayMatrixOf(const AVStream& track)
{
#if LIBAVCODEC_VERSION_MAJOR >= 61
    const AVPacketSideData* side = av_packet_side_data_get(
        track.codecpar->coded_side_data, track.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    return side ? reinterpret_cast<const std::int32_t*>(side->data) : nullptr;
#else
    return reinterpret_cast<const std::int32_t*>(
        av_stream_get_side_data(&track, AV_PKT_DATA_DISPLAYMATRIX, nullptr));
#endif
}

/// The matrix {a, b, _, c, d, ...} sends (x, y) to (ax + cy, bx + dy).
std::string turnFor(const std::int32_t* matrix)
{
    if (!matrix)
        return {};
    if (std::abs(static_cast<double>(matrix[0])) >= std::abs(static_cast<double>(matrix[1])))
        return std::string(matrix[0] < 0 ? "hflip," : "") + (matrix[4] < 0 ? "vflip," : "");
    if (matrix[3] < 0)
        return matrix[1] > 0 ? "transpose=clock," : "transpose=clock_flip,";
    return matrix[1] > 0 ? "transpose=cclock_flip," : "transpose=cclock,";
}

PixelSize fitted(PixelSize size, PixelSize box)
{
    const double scale = std::min(static_cast<double>(box.width) / std::max(size.width, size.height),
                                  static_cast<double>(box.height) / std::min(size.width, size.height));
    const auto even = [scale](int side) {
        return 2 * std::max(1, static_cast<int>(std::lround(side * scale / 2)));
    };
    return scale >= 1 ? size : PixelSize{even(size.width), even(size.height)};
}

/// As the scale filter names it.
std::string_view matrixNameOf(const AVFrame& frame)
{
    constexpr int tallestSd = 576;
    switch (frame.colorspace) {
    case AVCOL_SPC_BT709:
    case AVCOL_SPC_RGB:
        return "bt709";
    case AVCOL_SPC_BT2020_NCL:
    case AVCOL_SPC_BT2020_CL:
        return "bt2020";
    case AVCOL_SPC_SMPTE240M:
        return "smpte240m";
    case AVCOL_SPC_UNSPECIFIED: // players take unlabelled HD for BT.709
        return frame.height > tallestSd ? "bt709" : "bt601";
    default:
        return "bt601";
    }
}

Picture pictureOf(Frame frame, YuvMatrix matrix)
{
    const auto plane = [&frame](int index) { return Plane{frame->data[index], frame->linesize[index]}; };
    return {.size = {frame->width, frame->height},
            .y = plane(0),
            .u = plane(1),
            .v = plane(2),
            .matrix = matrix,
            .pixelAspect = av_q2d(frame->sample_aspect_ratio),
            .storage = std::shared_ptr<AVFrame>(std::move(frame))};
}

} // namespace

bool isHdr(const AVFrame& frame)
{
    return frame.color_trc == AVCOL_TRC_SMPTE2084 || frame.color_trc == AVCOL_TRC_ARIB_STD_B67;
}

bool isInterlaced(const AVFrame& frame)
{
#ifdef AV_FRAME_FLAG_INTERLACED
    return (frame.flags & AV_FRAME_FLAG_INTERLACED) != 0;
#else
    return frame.interlaced_frame != 0;
#endif
}

VideoFilter::VideoFilter(const AVStream& track, PixelSize maxSize, PixelSize maxHdrSize)
    : containerAspect_(track.sample_aspect_ratio),
      turn_(turnFor(displayMatrixOf(track))),
      maxSize_(maxSize),
      maxHdrSize_(maxHdrSize)
{}

/// Each step ends with a comma. `matrix` is set to that of the result.
std::string VideoFilter::stepsFor(const AVFrame& frame, YuvMatrix& matrix) const
{
    const PixelSize whole{frame.width, frame.height};
    const PixelSize size = fitted(whole, isHdr(frame) ? maxHdrSize_ : maxSize_);
    const std::string_view in = matrixNameOf(frame);
    const bool full = frame.color_range == AVCOL_RANGE_JPEG;
    // Changing the matrix goes by way of RGB, which costs five times as much as changing the range.
    matrix = in != "bt601" || isHdr(frame) ? YuvMatrix::Bt709 : full ? YuvMatrix::Jpeg : YuvMatrix::Bt601;
    const bool isI420 = frame.format == AV_PIX_FMT_YUV420P || frame.format == AV_PIX_FMT_YUVJ420P;
    const bool fits = isI420 && size == whole && (in == "bt601" || (in == "bt709" && !full));
    if (fits && !interlaced_ && !isHdr(frame) && turn_.empty())
        return {};

    std::string steps = interlaced_ ? "bwdif=mode=send_frame:deint=interlaced," : "";
    steps += fmt::format("scale={}:{}:flags=bilinear+accurate_rnd", size.width, size.height);
    if (isHdr(frame)) {
        steps += std::string(",") + toneMapping;
    } else {
        matrix = in == "bt601" ? YuvMatrix::Bt601 : YuvMatrix::Bt709;
        steps += fmt::format(":in_color_matrix={}:in_range={}:out_color_matrix={}:out_range=tv,", in,
                             full ? "pc" : "tv", in == "bt601" ? in : "bt709");
    }
    return steps + "format=yuv420p," + turn_;
}

void VideoFilter::build(const AVFrame& frame, const std::string& steps)
{
    std::string input = fmt::format("video_size={}x{}:pix_fmt={}:time_base=1/{}:pixel_aspect={}/{}",
                                    frame.width, frame.height, frame.format, AV_TIME_BASE,
                                    frame.sample_aspect_ratio.num, frame.sample_aspect_ratio.den);
#if LIBAVFILTER_VERSION_MAJOR >= 10
    input += fmt::format(":colorspace={}:range={}", static_cast<int>(frame.colorspace),
                         static_cast<int>(frame.color_range));
#endif
    const std::string description = fmt::format("buffer@in={},{}buffersink@out", input, steps);
    if (description == built_)
        return;
    flush();
    built_ = description;
    graph_.reset(avfilter_graph_alloc());
    graph_->nb_threads = 1;
    if (avfilter_graph_parse_ptr(graph_.get(), built_.c_str(), nullptr, nullptr, nullptr) < 0 ||
        avfilter_graph_config(graph_.get(), nullptr) < 0)
        throw std::runtime_error(
            "its picture is in a format that cannot be played here; save it as MP4 (H.264)");
    source_ = avfilter_graph_get_filter(graph_.get(), "buffer@in");
    sink_ = avfilter_graph_get_filter(graph_.get(), "buffersink@out");
}

void VideoFilter::push(DecodedFrame frame)
{
    AVFrame& data = *frame.data;
    if (containerAspect_.num > 0 || data.sample_aspect_ratio.num <= 0)
        data.sample_aspect_ratio = containerAspect_.num > 0 ? containerAspect_ : AVRational{1, 1};
    interlaced_ |= isInterlaced(data);
    YuvMatrix matrix{};
    const std::string steps = stepsFor(data, matrix);
    if (steps.empty()) {
        flush();
        ready_.push_back({pictureOf(std::move(frame.data), matrix), frame.start, frame.end});
        return;
    }
    build(data, steps);
    matrix_ = matrix;
    data.pts = ticksIn(frame.start, {1, AV_TIME_BASE});
    times_.emplace_back(frame.start, frame.end);
    if (av_buffersrc_add_frame(source_, &data) < 0)
        times_.pop_back();
    drain();
}

void VideoFilter::flush()
{
    if (graph_ && av_buffersrc_add_frame(source_, nullptr) >= 0)
        drain();
    graph_.reset();
    built_.clear();
    times_.clear();
}

void VideoFilter::drain()
{
    while (!times_.empty()) {
        Frame frame(av_frame_alloc());
        if (av_buffersink_get_frame(sink_, frame.get()) < 0)
            return;
        const auto [start, end] = times_.front();
        times_.pop_front();
        ready_.push_back({pictureOf(std::move(frame), matrix_), start, end});
    }
}

std::optional<VideoFrame> VideoFilter::pop()
{
    if (ready_.empty())
        return std::nullopt;
    VideoFrame frame = std::move(ready_.front());
    ready_.pop_front();
    return frame;
}

} // namespace curio::av
