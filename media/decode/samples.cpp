#include "media/decode/samples.h"

#include "media/decode/guards.h"

#include <fmt/format.h>

namespace curio::media {

std::optional<Seconds> startOf(const gst::Sample& sample)
{
    const GstClockTime stamp = GST_BUFFER_PTS(gst_sample_get_buffer(sample.get()));
    const GstSegment* segment = gst_sample_get_segment(sample.get());
    if (!GST_CLOCK_TIME_IS_VALID(stamp) || segment->format != GST_FORMAT_TIME)
        return std::nullopt;
    GstClockTime distance = 0;
    const int sign = gst_segment_to_running_time_full(segment, GST_FORMAT_TIME, stamp, &distance);
    return sign * secondsOf(distance);
}

Seconds durationOf(const gst::Sample& sample)
{
    constexpr Seconds usual = Seconds(1) / 30;
    const GstClockTime stated = GST_BUFFER_DURATION(gst_sample_get_buffer(sample.get()));
    return GST_CLOCK_TIME_IS_VALID(stated) && stated > 0 ? secondsOf(stated) : usual;
}

std::string explainError(GstMessage& message)
{
    GError* parsed = nullptr;
    gst_message_parse_error(&message, &parsed, nullptr);
    const gst::Error error(parsed);
    const auto is = [&error](GQuark domain, int code) { return g_error_matches(error.get(), domain, code); };

    if (error->domain == refusalDomain())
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
