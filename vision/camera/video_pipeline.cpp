#include "vision/camera/video_pipeline.h"

#include "common/gst/pipeline.h"
#include "common/gst/sample_picture.h"
#include "vision/camera/picture_buffer.h"

#include <fmt/format.h>
#include <gst/app/gstappsink.h>
#include <gst/video/video.h>
#include <opencv2/core.hpp>

#include <stdexcept>

namespace curio::vision {

namespace {

// The converters pass I420 through untouched. There are two because videoflip cannot turn A420.
constexpr auto toPictures =
    " ! videoconvert ! videoflip video-direction=auto ! videoconvert"
    " ! video/x-raw,format={I420,A420}"
    " ! appsink name=curio_pictures sync=false max-buffers=1 enable-last-sample=false";

constexpr GstClockTime pollInterval = 20 * GST_MSECOND;
constexpr auto closeTimeout = 500ms;
/// A timestamp further back than this is on some other clock.
constexpr Seconds maxFrameAge = 1s;

/// The other messages are never read, and would accumulate while a camera runs for months.
GstBusSyncReply keepErrorsOnly(GstBus*, GstMessage* message, gpointer)
{
    return GST_MESSAGE_TYPE(message) == GST_MESSAGE_ERROR ? GST_BUS_PASS : GST_BUS_DROP;
}

/// Starts the pipeline, and stops it on `close`. A hung driver can block either step permanently, so this
/// runs on a thread of its own, which shares nothing with its caller but the pipeline.
void run(gst::Pipeline pipeline, gst::Object<GstElement> sink, std::future<void> close,
         std::promise<void> closed)
{
    const GstStateChangeReturn paused = gst_element_set_state(pipeline.get(), GST_STATE_PAUSED);
    gst_app_sink_set_drop(GST_APP_SINK(sink.get()), paused == GST_STATE_CHANGE_NO_PREROLL);
    if (paused != GST_STATE_CHANGE_FAILURE)
        gst_element_set_state(pipeline.get(), GST_STATE_PLAYING);
    close.wait();
    pipeline.reset();
    closed.set_value();
}

/// A driver has only a few buffers, and stalls if they are kept.
bool isDeviceMemory(GstBuffer* buffer)
{
    return !gst_memory_is_type(gst_buffer_peek_memory(buffer, 0), GST_ALLOCATOR_SYSMEM);
}

/// A420 is I420 with a fourth plane, so the same bytes under another name give its colours.
std::optional<Picture> coloursOf(const GstVideoFrame& frame, GstCaps* caps)
{
    const gst::Caps opaque(gst_caps_copy(caps));
    gst_caps_set_simple(opaque.get(), "format", G_TYPE_STRING, "I420", nullptr);
    const Handle<GstBuffer, gst::unrefMiniObject> bytes(
        gst_buffer_copy_region(frame.buffer, GST_BUFFER_COPY_MEMORY, 0, gst_buffer_get_size(frame.buffer)));
    GstVideoInfo layout = frame.info;
    gst_buffer_add_video_meta_full(bytes.get(), GST_VIDEO_FRAME_FLAG_NONE, GST_VIDEO_FORMAT_I420,
                                   layout.width, layout.height, 3, layout.offset, layout.stride);
    return gst::pictureOf(gst::Sample(gst_sample_new(bytes.get(), opaque.get(), nullptr, nullptr)));
}

Picture overWhite(const Picture& colours, const cv::Mat1b& alpha)
{
    PictureBuffer buffer(colours);
    buffer.paint(cv::Mat1b(~alpha), {}, cv::Vec3b(colours.matrix == YuvMatrix::Jpeg ? 255 : 235, 128, 128));
    return std::move(buffer).share();
}

/// The pixels of an I420 or A420 sample, safe to keep for any time. What is transparent shows white, as it
/// would on paper.
Picture opaquePictureOf(const gst::Sample& sample)
{
    GstBuffer* buffer = gst_sample_get_buffer(sample.get());
    if (const std::optional<Picture> picture = gst::pictureOf(sample))
        return isDeviceMemory(buffer) ? PictureBuffer(*picture).share() : *picture;

    GstVideoInfo info;
    GstVideoFrame frame;
    if (!gst_video_info_from_caps(&info, gst_sample_get_caps(sample.get())) ||
        info.finfo->format != GST_VIDEO_FORMAT_A420 ||
        !gst_video_frame_map(&frame, &info, buffer, GST_MAP_READ))
        throw std::runtime_error("a picture is incomplete");
    const Handle<GstVideoFrame, gst_video_frame_unmap> mapping(&frame);
    const cv::Mat1b alpha(info.height, info.width, static_cast<std::uint8_t*>(frame.data[3]),
                          frame.info.stride[3]);
    return overWhite(coloursOf(frame, gst_sample_get_caps(sample.get())).value(), alpha);
}

} // namespace

VideoPipeline::VideoPipeline(const std::string& source, std::stop_token stop)
    : stop_(std::move(stop)),
      pipeline_(gst::parse(source + toPictures)),
      sink_(gst::elementNamed(*pipeline_, "curio_pictures")),
      bus_(gst_element_get_bus(pipeline_.get()))
{
    gst_bus_set_sync_handler(bus_.get(), keepErrorsOnly, nullptr, nullptr);
}

VideoPipeline::~VideoPipeline()
{
    if (!runner_.joinable())
        return;
    close_.set_value();
    // Waiting keeps hung pipelines from accumulating. Only a program that is stopping leaves one behind.
    while (closed_.wait_for(closeTimeout) == std::future_status::timeout) {
        if (stop_.stop_requested()) {
            runner_.detach();
            return;
        }
    }
    runner_.join();
}

void VideoPipeline::play()
{
    std::promise<void> closed;
    closed_ = closed.get_future();
    runner_ =
        std::thread(run, gst::Pipeline(GST_ELEMENT(gst_object_ref(pipeline_.get()))),
                    gst::elementNamed(*pipeline_, "curio_pictures"), close_.get_future(), std::move(closed));
}

std::optional<VideoPipeline::Output> VideoPipeline::pull(Seconds timeout)
{
    GstAppSink* sink = GST_APP_SINK(sink_.get());
    const Instant deadline = Clock::now() + timeout;
    while (!stop_.stop_requested()) {
        // A sink that has not started yet returns at once, and reports the end of the stream.
        GstState state = GST_STATE_NULL;
        gst_element_get_state(sink_.get(), &state, nullptr, 0);
        const bool started = state >= GST_STATE_PAUSED;
        if (!started)
            std::this_thread::sleep_for(1ms);
        else if (const gst::Sample sample{gst_app_sink_try_pull_sample(sink, pollInterval)}) {
            // The pictures that came before an error are delivered first.
            return outputOf(sample);
        }
        const bool ended = started && gst_app_sink_is_eos(sink);
        throwIfFailed();
        if (ended)
            break;
        if (Clock::now() > deadline)
            throw std::runtime_error(fmt::format("no picture came for {:g} seconds", timeout.count()));
    }
    return std::nullopt;
}

bool VideoPipeline::live() const
{
    return gst_app_sink_get_drop(GST_APP_SINK(sink_.get()));
}

void VideoPipeline::throwIfFailed() const
{
    if (const gst::Message error{gst_bus_pop_filtered(bus_.get(), GST_MESSAGE_ERROR)})
        throw std::runtime_error(gst::errorOf(*error)->message);
}

VideoPipeline::Output VideoPipeline::outputOf(const gst::Sample& sample) const
{
    Output output{.picture = opaquePictureOf(sample)};
    const GstSegment* segment = gst_sample_get_segment(sample.get());
    if (segment->format != GST_FORMAT_TIME)
        return output;
    const GstClockTime time = gst_segment_to_running_time(
        segment, GST_FORMAT_TIME, GST_BUFFER_PTS(gst_sample_get_buffer(sample.get())));
    if (!GST_CLOCK_TIME_IS_VALID(time))
        return output;
    output.time = gst::secondsOf(time);
    const GstClockTime now = gst_element_get_current_running_time(pipeline_.get());
    if (GST_CLOCK_TIME_IS_VALID(now) && now > time && gst::secondsOf(now - time) < maxFrameAge)
        output.age = gst::secondsOf(now - time);
    return output;
}

} // namespace curio::vision
