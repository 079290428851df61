#include "vision/camera/video_pipeline.h"

#include "common/gst/pipeline.h"
#include "vision/camera/opaque_picture.h"

#include <fmt/format.h>
#include <gst/app/gstappsink.h>

#include <stdexcept>

namespace curio::vision {

namespace {

// The converters pass I420 through untouched. There are two because videoflip cannot turn A420.
constexpr auto toPictures =
    " ! videoconvert ! videoflip video-direction=auto ! videoconvert"
    " ! video/x-raw,format={I420,A420}"
    " ! appsink name=curio_pictures sync=false max-buffers=1 enable-last-sample=false";

constexpr GstClockTime pollInterval = 20 * GST_MSECOND;
constexpr auto closingGrace = 500ms;
/// A timestamp further back than this is on some other clock.
constexpr Seconds oldestBelievable = 1s;

Seconds secondsOf(GstClockTime time)
{
    return std::chrono::nanoseconds(time);
}

gst::Object<GstElement> parse(const std::string& text)
{
    gst::initialise();
    GError* raised = nullptr;
    GstElement* pipeline = gst_parse_launch_full(text.c_str(), nullptr, GST_PARSE_FLAG_FATAL_ERRORS, &raised);
    const gst::Error error(raised);
    if (!pipeline)
        throw std::runtime_error(error ? error->message : "the pipeline is empty");
    return gst::Object<GstElement>(GST_ELEMENT(gst_object_ref_sink(pipeline)));
}

/// Nobody reads the other messages, and a camera runs for months.
GstBusSyncReply keepErrorsOnly(GstBus*, GstMessage* message, gpointer)
{
    return GST_MESSAGE_TYPE(message) == GST_MESSAGE_ERROR ? GST_BUS_PASS : GST_BUS_DROP;
}

/// Starts the pipeline, and stops it when told. A wedged driver can block either step for good, so this runs
/// on a thread of its own, which shares nothing with its caller but the pipeline.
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

} // namespace

VideoPipeline::VideoPipeline(const std::string& source, std::stop_token stop)
    : stop_(std::move(stop)),
      pipeline_(parse(source + toPictures)),
      sink_(element("curio_pictures")),
      bus_(gst_element_get_bus(pipeline_.get()))
{
    gst_bus_set_sync_handler(bus_.get(), keepErrorsOnly, nullptr, nullptr);
}

VideoPipeline::~VideoPipeline()
{
    if (!runner_.joinable())
        return;
    close_.set_value();
    // Waiting keeps wedged pipelines from piling up. Only a program that is stopping leaves one behind.
    while (closed_.wait_for(closingGrace) == std::future_status::timeout) {
        if (stop_.stop_requested()) {
            runner_.detach();
            return;
        }
    }
    runner_.join();
}

gst::Object<GstElement> VideoPipeline::element(const char* name) const
{
    gst::Object<GstElement> found(gst_bin_get_by_name(GST_BIN(pipeline_.get()), name));
    if (!found)
        throw std::runtime_error("the pipeline is incomplete");
    return found;
}

void VideoPipeline::play()
{
    std::promise<void> closed;
    closed_ = closed.get_future();
    runner_ = std::thread(run, gst::Pipeline(GST_ELEMENT(gst_object_ref(pipeline_.get()))),
                          element("curio_pictures"), close_.get_future(), std::move(closed));
}

std::optional<VideoPipeline::Output> VideoPipeline::pull(Seconds timeout)
{
    GstAppSink* sink = GST_APP_SINK(sink_.get());
    const Instant deadline = Clock::now() + timeout;
    while (!stop_.stop_requested()) {
        // A sink that has not started yet returns at once, and claims to be at its end.
        GstState state = GST_STATE_NULL;
        gst_element_get_state(sink_.get(), &state, nullptr, 0);
        const bool started = state >= GST_STATE_PAUSED;
        if (!started)
            std::this_thread::sleep_for(1ms);
        else if (const gst::Sample sample{gst_app_sink_try_pull_sample(sink, pollInterval)}) {
            // An error waits its turn behind the pictures that came before it.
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
        throw std::runtime_error(gst::errorText(*error));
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
    output.time = secondsOf(time);
    const GstClockTime now = gst_element_get_current_running_time(pipeline_.get());
    if (GST_CLOCK_TIME_IS_VALID(now) && now > time && secondsOf(now - time) < oldestBelievable)
        output.age = secondsOf(now - time);
    return output;
}

} // namespace curio::vision
