#include "media/decode/pipeline.h"

#include "common/gst/file_decoder.h"
#include "common/gst/pipeline.h"
#include "media/audio/mix/format.h"
#include "media/decode/frame_skipping.h"

#include <fmt/format.h>
#include <gst/audio/audio-format.h>
#include <gst/video/gstvideometa.h>

#include <algorithm>
#include <stdexcept>
#include <thread>

namespace curio::media {

namespace {

constexpr const char* sink =
    "appsink name=out sync=false enable-last-sample=false wait-on-eos=false max-buffers=1";

constexpr const char* videoSteps = "videoconvert ! video/x-raw,format=I420 ! videoflip video-direction=auto";

constexpr const char* soundSteps =
    "audioconvert ! audioresample ! audio/x-raw,format={},layout=interleaved,channels=2,rate={}";

/// A photo has ten times the pixels of the screen; scaled once here, it is cheap to keep and to draw.
constexpr const char* stillSteps =
    "videoscale method=bilinear2 ! video/x-raw,width=[1,1920],height=[1,1920],pixel-aspect-ratio=1/1 ! "
    "videoconvert ! video/x-raw,format=I420 ! videoflip video-direction=auto";

/// Each decoder thread costs a 1080p pipeline some 8 MB, waiting or playing.
constexpr unsigned maxDecoderThreads = 3;

/// A bin of these steps and a sink, named after the media type that it takes.
gst::Object<GstElement> branch(const char* mediaType, std::string_view steps)
{
    GstElement* bin = gst_parse_bin_from_description_full(fmt::format("{} ! {}", steps, sink).c_str(), TRUE,
                                                          nullptr, GST_PARSE_FLAG_FATAL_ERRORS, nullptr);
    if (!bin)
        throw std::runtime_error("an element is missing");
    gst_element_set_name(bin, mediaType);
    return gst::Object<GstElement>(GST_ELEMENT(gst_object_ref_sink(bin)));
}

gst::Object<GstAppSink> sinkOf(const gst::Object<GstElement>& bin)
{
    return gst::Object<GstAppSink>(GST_APP_SINK(gst_bin_get_by_name(GST_BIN(bin.get()), "out")));
}

/// Lets decoders output padded rows. Otherwise they keep two sets of frames and copy between them.
void acceptAnyStride(const gst::Object<GstAppSink>& pictures)
{
    const auto answer = [](GstPad*, GstPadProbeInfo* info, void*) {
        GstQuery* query = gst_pad_probe_info_get_query(info);
        if (GST_QUERY_TYPE(query) != GST_QUERY_ALLOCATION)
            return GST_PAD_PROBE_OK;
        gst_query_add_allocation_meta(query, GST_VIDEO_META_API_TYPE, nullptr);
        return GST_PAD_PROBE_HANDLED;
    };
    const gst::Object<GstPad> input(gst_element_get_static_pad(GST_ELEMENT(pictures.get()), "sink"));
    gst_pad_add_probe(input.get(), GST_PAD_PROBE_TYPE_QUERY_DOWNSTREAM, answer, nullptr, nullptr);
}

void tuneDecoder(GstBin* /*decodebin*/, GstElement* element, void* /*data*/)
{
    if (!gst::hasClass(gst_element_get_factory(element), "Decoder"))
        return;
    if (const gst::Object<GstPad> input{gst_element_get_static_pad(element, "sink")})
        skipDisposableFrames(*input);
    if (g_object_class_find_property(G_OBJECT_GET_CLASS(element), "max-threads"))
        g_object_set(element, "max-threads", std::min(std::thread::hardware_concurrency(), maxDecoderThreads),
                     nullptr);
}

/// Adds the branch to the pipeline at the first track of its media type. One that no track will feed must
/// stay out, or the pipeline would never pre-roll.
void joinOnFirstTrack(GstElement& decodebin, const gst::Object<GstElement>& branch)
{
    const auto onTrack = +[](GstElement* source, GstPad* track, GstElement* steps) {
        const gst::Caps caps(gst_pad_query_caps(track, nullptr));
        const gst::Object<GstPad> input(gst_element_get_static_pad(steps, "sink"));
        if (gst_caps_get_size(caps.get()) == 0 || gst_pad_is_linked(input.get()) ||
            !gst_structure_has_name(gst_caps_get_structure(caps.get(), 0), GST_OBJECT_NAME(steps)))
            return;
        if (!GST_OBJECT_PARENT(steps))
            gst_bin_add(GST_BIN(GST_OBJECT_PARENT(source)), steps);
        gst_pad_link_full(track, input.get(), GST_PAD_LINK_CHECK_NOTHING);
        gst_element_sync_state_with_parent(steps);
    };
    g_signal_connect_data(
        &decodebin, "pad-added", G_CALLBACK(onTrack), gst_object_ref(branch.get()),
        [](void* steps, GClosure*) { gst_object_unref(steps); }, GConnectFlags{});
}

/// Not playbin, which takes half as long again to start, and queues three more frames.
ClipPipeline pipelineAround(const gst::FileDecoder& file)
{
    const auto pictures = branch("video/x-raw", file.still() ? stillSteps : videoSteps);
    const auto sound = branch("audio/x-raw", fmt::format(soundSteps, GST_AUDIO_NE(F32), sampleRate));
    gst::Pipeline pipeline(gst::parse(file.description()).release());
    const auto decodebin = file.configure(*pipeline);
    g_signal_connect(decodebin.get(), "element-added", G_CALLBACK(tuneDecoder), nullptr);
    acceptAnyStride(sinkOf(pictures));
    joinOnFirstTrack(*decodebin, pictures);
    joinOnFirstTrack(*decodebin, sound);
    return {sinkOf(pictures), sinkOf(sound), std::move(pipeline), file.still()};
}

bool hasJoined(const gst::Object<GstAppSink>& output, const gst::Pipeline& pipeline)
{
    return gst_object_has_as_ancestor(GST_OBJECT(output.get()), GST_OBJECT(pipeline.get()));
}

} // namespace

bool ClipPipeline::hasPictures() const
{
    return hasJoined(pictures, pipeline);
}

bool ClipPipeline::hasSound() const
{
    return hasJoined(sound, pipeline);
}

Seconds ClipPipeline::statedLength() const
{
    gint64 length = 0;
    const bool stated = gst_element_query_duration(pipeline.get(), GST_FORMAT_TIME, &length);
    return stated && length > 0 ? gst::secondsOf(length) : 0s;
}

bool ClipPipeline::seek(Seconds time, int flags) const
{
    return gst_element_seek_simple(pipeline.get(), GST_FORMAT_TIME,
                                   static_cast<GstSeekFlags>(GST_SEEK_FLAG_FLUSH | flags),
                                   std::llround(time / 1ns));
}

ClipPipeline buildPipeline(const std::filesystem::path& file)
{
    const gst::FileDecoder decoder(file);
    try {
        return pipelineAround(decoder);
    } catch (const std::runtime_error&) {
        throw std::runtime_error(
            "parts of GStreamer are missing; install its base, good, bad and libav plugins");
    }
}

std::optional<Seconds> startOf(const gst::Sample& sample)
{
    const GstClockTime stamp = GST_BUFFER_PTS(gst_sample_get_buffer(sample.get()));
    const GstSegment* segment = gst_sample_get_segment(sample.get());
    if (!GST_CLOCK_TIME_IS_VALID(stamp) || segment->format != GST_FORMAT_TIME)
        return std::nullopt;
    GstClockTime distance = 0;
    const int sign = gst_segment_to_running_time_full(segment, GST_FORMAT_TIME, stamp, &distance);
    return sign * gst::secondsOf(distance);
}

Seconds durationOf(const gst::Sample& sample)
{
    constexpr Seconds usual = Seconds(1) / 30;
    const GstClockTime stated = GST_BUFFER_DURATION(gst_sample_get_buffer(sample.get()));
    return GST_CLOCK_TIME_IS_VALID(stated) && stated > 0 ? gst::secondsOf(stated) : usual;
}

std::string explainError(GstMessage& message)
{
    const gst::Error error = gst::errorOf(message);
    const auto is = [&error](GQuark domain, int code) { return g_error_matches(error.get(), domain, code); };

    if (error->domain == gst::refusalDomain())
        return error->message;
    if (is(GST_STREAM_ERROR, GST_STREAM_ERROR_TYPE_NOT_FOUND) ||
        is(GST_STREAM_ERROR, GST_STREAM_ERROR_WRONG_TYPE))
        return "it is not a video, a sound file or a picture";
    if (is(GST_STREAM_ERROR, GST_STREAM_ERROR_CODEC_NOT_FOUND) ||
        is(GST_CORE_ERROR, GST_CORE_ERROR_MISSING_PLUGIN))
        return "it is in a format that cannot be played here; save it as MP4 (H.264), MP3 or JPEG";
    return fmt::format("it is damaged or was not copied to its end; copy it again ({})", error->message);
}

} // namespace curio::media
