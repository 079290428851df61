#include "media/probe/probe_decoder.h"

#include "common/gst/pipeline.h"
#include "common/gst/sample_picture.h"
#include "media/decode/samples.h"
#include "media/probe/video_facts.h"

#include <cmath>

namespace curio::media {

namespace {

/// Far longer than the player allows: a check may share a slow machine with a running kiosk.
constexpr Seconds openingTime = 30s;

constexpr GstClockTime glanceForStop = 50 * GST_MSECOND;

} // namespace

Trial::Trial(const std::filesystem::path& file, std::stop_token stop) : stop_(std::move(stop))
{
    gst::initialise();
    auto built = buildPipeline(file);
    if (const auto* reason = std::get_if<std::string>(&built)) {
        failure_ = *reason;
        return;
    }
    parts_ = std::get<ClipPipeline>(std::move(built));
    g_object_set(parts_.pictures.get(), "enable-last-sample", TRUE, nullptr);
    gst_element_set_state(parts_.pipeline.get(), GST_STATE_PAUSED);
    if (!await(GST_MESSAGE_ASYNC_DONE, openingTime))
        failure_ = failure_.value_or("it does not start; it may be damaged, or not copied to its end");
    else if (lacksVideoDecoder_ && !parts_.hasPictures())
        failure_ = "its picture is in a format that cannot be played here; save it as MP4 (H.264)";
    else if (lacksSoundDecoder_ && !parts_.hasSound())
        failure_ = "its sound is in a format that cannot be played here; save it with AAC sound";
    else if (!picture() && !parts_.hasSound())
        failure_ = "it holds no picture or sound that can be played; copy it again";
}

ClipFacts Trial::facts() const
{
    ClipFacts facts{.still = parts_.still, .hasSound = parts_.hasSound()};
    if (parts_.still)
        return facts;
    facts.length = statedLength();
    if (const auto first = picture())
        facts.video = videoFactsOf(*parts_.pipeline, first->size);
    return facts;
}

Seconds Trial::statedLength() const
{
    gint64 length = 0;
    const bool stated = gst_element_query_duration(parts_.pipeline.get(), GST_FORMAT_TIME, &length);
    return stated && length > 0 ? secondsOf(length) : 0s;
}

std::optional<Picture> Trial::picture() const
{
    if (!parts_.hasPictures())
        return std::nullopt;
    // Not the sink's pre-roll sample, which can be taken only once.
    GstSample* last = nullptr;
    g_object_get(parts_.pictures.get(), "last-sample", &last, nullptr);
    const gst::Sample sample(last);
    return sample ? gst::pictureOf(sample) : std::nullopt;
}

bool Trial::seek(Seconds time, bool exactly)
{
    const int how = exactly ? GST_SEEK_FLAG_ACCURATE : GST_SEEK_FLAG_KEY_UNIT | GST_SEEK_FLAG_SNAP_BEFORE;
    return gst_element_seek_simple(parts_.pipeline.get(), GST_FORMAT_TIME,
                                   static_cast<GstSeekFlags>(GST_SEEK_FLAG_FLUSH | how),
                                   std::llround(time / 1ns)) &&
           await(GST_MESSAGE_ASYNC_DONE, openingTime);
}

std::optional<Seconds> Trial::runToEnd(Seconds timeout)
{
    for (GstAppSink* sink : {parts_.pictures.get(), parts_.sound.get()}) {
        GstAppSinkCallbacks callbacks{};
        callbacks.new_sample = [](GstAppSink* full, void* self) {
            static_cast<Trial*>(self)->measure(*full);
            return GST_FLOW_OK;
        };
        gst_app_sink_set_callbacks(sink, &callbacks, this, nullptr);
    }
    gst_element_set_state(parts_.pipeline.get(), GST_STATE_PLAYING);
    return await(GST_MESSAGE_EOS, timeout) || failure_ ? std::optional(secondsOf(reached_)) : std::nullopt;
}

void Trial::measure(GstAppSink& sink)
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

bool Trial::await(GstMessageType wanted, Seconds timeout)
{
    const gst::Object<GstBus> bus(gst_element_get_bus(parts_.pipeline.get()));
    const Instant deadline = Clock::now() + timeout;
    while (!stop_.stop_requested() && Clock::now() < deadline) {
        const gst::Message message(gst_bus_timed_pop(bus.get(), glanceForStop));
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

/// A clip with one track that cannot be decoded plays the other, and says so only in passing.
void Trial::noteMissingDecoder(GstMessage& message)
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
