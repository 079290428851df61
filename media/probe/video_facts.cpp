#include "media/probe/video_facts.h"

#include "common/gst/handles.h"

#include <gst/video/video.h>

namespace curio::media {

namespace {

gst::Caps capsAt(GstElement* element, const char* padName)
{
    const gst::Object<GstPad> pad(gst_element_get_static_pad(element, padName));
    return gst::Caps(pad ? gst_pad_get_current_caps(pad.get()) : nullptr);
}

/// The container may say so, or only the stream itself; so both sides of the decoder are asked.
bool statesHdr(const GstStructure* caps)
{
    GstVideoColorimetry colorimetry{};
    const char* stated = gst_structure_get_string(caps, "colorimetry");
    return stated && gst_video_colorimetry_from_string(&colorimetry, stated) &&
           (colorimetry.transfer == GST_VIDEO_TRANSFER_SMPTE2084 ||
            colorimetry.transfer == GST_VIDEO_TRANSFER_ARIB_STD_B67);
}

void readDecoder(GstElement* element, VideoFacts& facts)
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
    facts.hdr = statesHdr(input) || statesHdr(gst_caps_get_structure(raw.get(), 0));
    if (GstVideoInfo info; gst_video_info_from_caps(&info, raw.get())) {
        facts.framesPerSecond = static_cast<double>(info.fps_n) / std::max(info.fps_d, 1);
        facts.interlaced = GST_VIDEO_INFO_IS_INTERLACED(&info);
        facts.deepColour = GST_VIDEO_INFO_COMP_DEPTH(&info, 0) > 8 || info.finfo->h_sub[1] == 0;
    }
}

} // namespace

VideoFacts videoFactsOf(GstElement& pipeline, PixelSize size)
{
    VideoFacts facts{.codec = "raw", .size = size};
    const Handle<GstIterator, gst_iterator_free> elements(gst_bin_iterate_recurse(GST_BIN(&pipeline)));
    const auto visit = [](const GValue* element, void* found) {
        readDecoder(GST_ELEMENT(g_value_get_object(element)), *static_cast<VideoFacts*>(found));
    };
    gst_iterator_foreach(elements.get(), visit, &facts);
    return facts;
}

} // namespace curio::media
