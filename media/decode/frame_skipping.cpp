#include "media/decode/frame_skipping.h"

#include "common/gst/handles.h"

#include <array>
#include <cstdint>

namespace curio::media {

namespace {

bool endsBeforeSegment(GstPad* pad, const GstBuffer& frame)
{
    const Handle<GstEvent, gst::unrefMiniObject> event(gst_pad_get_sticky_event(pad, GST_EVENT_SEGMENT, 0));
    if (!event || !GST_CLOCK_TIME_IS_VALID(frame.pts) || !GST_CLOCK_TIME_IS_VALID(frame.duration))
        return false;
    const GstSegment* segment = nullptr;
    gst_event_parse_segment(event.get(), &segment);
    return segment->format == GST_FORMAT_TIME && frame.pts + frame.duration <= segment->start;
}

/// As in MP4 and Matroska: each NAL unit of a frame has its length before it, in four bytes.
bool isLengthPrefixedH264(GstPad* pad)
{
    const gst::Caps caps(gst_pad_get_current_caps(pad));
    const GstStructure* format = caps ? gst_caps_get_structure(caps.get(), 0) : nullptr;
    const GValue* header = format && gst_structure_has_name(format, "video/x-h264")
                               ? gst_structure_get_value(format, "codec_data")
                               : nullptr;
    constexpr std::size_t lengthSizeAt = 4;
    std::uint8_t lengthSize = 0;
    return header && GST_VALUE_HOLDS_BUFFER(header) &&
           gst_buffer_extract(gst_value_get_buffer(header), lengthSizeAt, &lengthSize, 1) == 1 &&
           (lengthSize & 3) == 3;
}

/// Whether all that the frame holds is slices with a nal_ref_idc of 0, SEI and delimiters.
bool isDisposable(GstBuffer* frame)
{
    constexpr std::uint8_t disposableSlice = 1;
    constexpr std::uint8_t sei = 6;
    constexpr std::uint8_t delimiter = 9;
    std::array<std::uint8_t, 5> unit{}; // the length, then nal_ref_idc and the type in one byte
    for (std::size_t at = 0; at < gst_buffer_get_size(frame);
         at += std::size_t{4} + GST_READ_UINT32_BE(unit.data())) {
        if (gst_buffer_extract(frame, at, unit.data(), unit.size()) != unit.size() ||
            (unit[4] != disposableSlice && unit[4] != sei && unit[4] != delimiter))
            return false;
    }
    return true;
}

} // namespace

void skipDisposableFrames(GstPad& decoderInput)
{
    const auto dropDisposable = [](GstPad* pad, GstPadProbeInfo* info, void*) {
        GstBuffer* frame = gst_pad_probe_info_get_buffer(info);
        return endsBeforeSegment(pad, *frame) && isLengthPrefixedH264(pad) && isDisposable(frame)
                   ? GST_PAD_PROBE_DROP
                   : GST_PAD_PROBE_OK;
    };
    gst_pad_add_probe(&decoderInput, GST_PAD_PROBE_TYPE_BUFFER, dropDisposable, nullptr, nullptr);
}

} // namespace curio::media
