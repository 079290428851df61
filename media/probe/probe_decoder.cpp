#include "media/probe/probe_decoder.h"

#include "common/gst/pipeline.h"
#include "common/gst/sample_picture.h"

#include <gst/video/video.h>

#include <stdexcept>

namespace curio::media {

namespace {

/// Far longer than the player allows: a check may share a slow machine with a running kiosk.
constexpr Seconds prerollTimeout = 30s;

constexpr GstClockTime stopPollInterval = 50 * GST_MSECOND;

gst::Caps capsAt(GstElement* element, const char* padName)
{
    const gst::Object<GstPad> pad(gst_element_get_static_pad(element, padName));
    return gst::Caps(pad ? gst_pad_get_current_caps(pad.get()) : nullptr);
}

bool statesHdr(const GstStructure* caps)
{
    GstVideoColorimetry colorimetry{};
    const char* stated = gst_structure_get_string(caps, "colorimetry");
    return stated && gst_video_colorimetry_from_string(&colorimetry, stated) &&
           (colorimetry.transfer == GST_VIDEO_TRANSFER_SMPTE2084 ||
            colorimetry.transfer == GST_VIDEO_TRANSFER_ARIB_STD_B67);
}

void readDecoder(GstElement* element, VideoInfo& facts)
{
    GstElementFactory* factory = gst_element_get_factory(element);
    if (!factory || !gst_element_factory_list_is_type(factory, GST_ELEMENT_FACTORY_TYPE_DECODER))
        return;
    const gst::Caps coded = capsAt(element, "sink");
    const gst::Caps raw = capsAt(element, "src");
    if (!coded || !raw || !gst_structure_has_name(gst_caps_get_structure(raw.get(), 0), "video/x-raw"))
        return;

    const GstStructure* input = gst_caps_get_structure(coded.get(), 0);
    const std::string type = gst_structure_get_name(input);
    facts.codec = type.substr(type.find_last_of("/-") + 1);
    // HDR may be stated by the container, or only by the stream itself.
    facts.hdr = statesHdr(input) || statesHdr(gst_caps_get_structure(raw.get(), 0));
    if (GstVideoInfo info; gst_video_info_from_caps(&info, raw.get())) {
        facts.framesPerSecond = static_cast<double>(info.fps_n) / std::max(info.fps_d, 1);
        facts.interlaced = GST_VIDEO_INFO_IS_INTERLACED(&info);
        facts.deepColour = GST_VIDEO_INFO_COMP_DEPTH(&info, 0) > 8 || info.finfo->h_sub[1] == 0;
    }
}

/// Read from the video decoder of a pipeline that has pre-rolled.
VideoInfo videoFactsOf(GstElement& pipeline, PixelSize size)
{
    VideoInfo facts{.codec = "raw", .size = size};
    const Handle<GstIterator, gst_iterator_free> elements(gst_bin_iterate_recurse(GST_BIN(&pipeline)));
    const auto visit = [](const GValue* element, void* found) {
        readDecoder(GST_ELEMENT(g_value_get_object(element)), *static_cast<VideoInfo*>(found));
    };
    gst_iterator_foreach(elements.get(), visit, &facts);
    return facts;
}

} // namespace

ProbeDecoder::ProbeDecoder(const std::filesystem::path& file, std::stop_token stop) : stop_(std::move(stop))
{
    try {
        parts_ = buildPipeline(file);
    } catch (const std::runtime_error& cause) {
        failure_ = cause.what();
        return;
    }
    g_object_set(parts_.pictures.get(), "enable-last-sample", TRUE, nullptr);
    gst_element_set_state(parts_.pipeline.get(), GST_STATE_PAUSED);
    if (!await(GST_MESSAGE_ASYNC_DONE, prerollTimeout))
        failure_ = failure_.value_or("it does not start; it may be damaged, or not copied to its end");
    else if (lacksVideoDecoder_ && !parts_.hasPictures())
        failure_ = "its picture is in a format that cannot be played here; save it as MP4 (H.264)";
    else if (lacksSoundDecoder_ && !parts_.hasSound())
        failure_ = "its sound is in a format that cannot be played here; save it with AAC sound";
    else if (!picture() && !parts_.hasSound())
        failure_ = "it holds no picture or sound that can be played; copy it again";
}

ClipInfo ProbeDecoder::facts() const
{
    ClipInfo facts{.still = parts_.still, .hasSound = parts_.hasSound()};
    if (parts_.still)
        return facts;
    facts.length = statedLength();
    if (const auto first = picture())
        facts.video = videoFactsOf(*parts_.pipeline, first->size);
    return facts;
}

std::optional<Picture> ProbeDecoder::picture() const
{
    if (!parts_.hasPictures())
        return std::nullopt;
    // Not the sink's pre-roll sample, which can be taken only once.
    GstSample* last = nullptr;
    g_object_get(parts_.pictures.get(), "last-sample", &last, nullptr);
    const gst::Sample sample(last);
    return sample ? gst::pictureOf(sample) : std::nullopt;
}

bool ProbeDecoder::seek(Seconds time, bool exactly)
{
    const int how = exactly ? GST_SEEK_FLAG_ACCURATE : GST_SEEK_FLAG_KEY_UNIT | GST_SEEK_FLAG_SNAP_BEFORE;
    return parts_.seek(time, how) && await(GST_MESSAGE_ASYNC_DONE, prerollTimeout);
}

std::optional<Seconds> ProbeDecoder::runToEnd(Seconds timeout)
{
    for (GstAppSink* sink : {parts_.pictures.get(), parts_.sound.get()}) {
        GstAppSinkCallbacks callbacks{};
        callbacks.new_sample = [](GstAppSink* full, void* self) {
            static_cast<ProbeDecoder*>(self)->measure(*full);
            return GST_FLOW_OK;
        };
        gst_app_sink_set_callbacks(sink, &callbacks, this, nullptr);
    }
    gst_element_set_state(parts_.pipeline.get(), GST_STATE_PLAYING);
    return await(GST_MESSAGE_EOS, timeout) || failure_ ? std::optional(gst::secondsOf(reached_))
                                                       : std::nullopt;
}

void ProbeDecoder::measure(GstAppSink& sink)
{
    const gst::Sample sample(gst_app_sink_try_pull_sample(&sink, 0));
    if (!sample || gst_sample_get_segment(sample.get())->format != GST_FORMAT_TIME)
        return;
    const GstBuffer* buffer = gst_sample_get_buffer(sample.get());
    const GstClockTime start =
        gst_segment_to_stream_time(gst_sample_get_segment(sample.get()), GST_FORMAT_TIME, buffer->pts);
    if (!GST_CLOCK_TIME_IS_VALID(start))
        return;
    const GstClockTime end = start + (GST_BUFFER_DURATION_IS_VALID(buffer) ? buffer->duration : 0);
    for (GstClockTime known = reached_; known < end && !reached_.compare_exchange_weak(known, end);) {
    }
}

bool ProbeDecoder::await(GstMessageType wanted, Seconds timeout)
{
    const gst::Object<GstBus> bus(gst_element_get_bus(parts_.pipeline.get()));
    const Instant deadline = Clock::now() + timeout;
    while (!stop_.stop_requested() && Clock::now() < deadline) {
        const gst::Message message(gst_bus_timed_pop(bus.get(), stopPollInterval));
        if (!message)
            continue;
        if (message->type == wanted)
            return true;
        if (message->type == GST_MESSAGE_ERROR) {
            failure_ = explainError(*message);
            return false;
        }
        noteMissingDecoder(*message);
    }
    return false;
}

/// A clip with one track that cannot be decoded plays the other, with this message but no error.
void ProbeDecoder::noteMissingDecoder(GstMessage& message)
{
    GstCaps* detail = nullptr;
    if (!gst_message_has_name(&message, "missing-plugin") ||
        !gst_structure_get(gst_message_get_structure(&message), "detail", GST_TYPE_CAPS, &detail, nullptr))
        return;
    const gst::Caps caps(detail);
    const std::string_view type = gst_structure_get_name(gst_caps_get_structure(caps.get(), 0));
    lacksVideoDecoder_ |= type.starts_with("video/");
    lacksSoundDecoder_ |= type.starts_with("audio/");
}

} // namespace curio::media
