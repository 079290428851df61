#include "media/decode/guards.h"

#include "common/gst/handles.h"
#include "media/decode/frame_skipping.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <thread>

namespace curio::media {

namespace {

constexpr int maxStillMegapixels = 52;
constexpr int maxVideoMegapixels = 9; ///< 4K

/// Each decoder thread costs a 1080p pipeline some 8 MB, waiting or playing.
constexpr unsigned maxDecoderThreads = 3;

/// What may be unpacked. A list of the playlist formats instead would miss the one that a new plugin brings.
constexpr std::array<std::string_view, 9> containerTypes{"video/",
                                                         "audio/",
                                                         "image/",
                                                         "application/ogg",
                                                         "application/mxf",
                                                         "application/x-id3",
                                                         "application/x-3gp",
                                                         "application/x-apetag",
                                                         "application/vnd.rn-realmedia"};

/// GstAutoplugSelectResult, which has no public header.
enum class Autoplug : int { Try = 0, Skip = 2 };

bool isOfClass(GstElementFactory* factory, std::string_view word)
{
    const char* classes =
        factory ? gst_element_factory_get_metadata(factory, GST_ELEMENT_METADATA_KLASS) : nullptr;
    return classes && std::string_view(classes).find(word) != std::string_view::npos;
}

void refuse(GstElement* element, const std::string& reason)
{
    const gst::Error error(g_error_new_literal(refusalDomain(), 0, reason.c_str()));
    gst_element_post_message(element, gst_message_new_error(GST_OBJECT(element), error.get(), nullptr));
}

Autoplug selectElement(GstElement* bin, GstPad* /*pad*/, GstCaps* caps, GstElementFactory* factory,
                       void* /*data*/)
{
    const std::string_view type = gst_structure_get_name(gst_caps_get_structure(caps, 0));
    if (!isOfClass(factory, "Demux") || std::ranges::any_of(containerTypes, [type](std::string_view known) {
            return type.starts_with(known);
        }))
        return Autoplug::Try;
    refuse(bin, "it is a playlist, which points at other files; put the video itself in the show");
    return Autoplug::Skip;
}

/// Keeps an oversized picture from its decoder, which would take the memory before anyone could object.
GstPadProbeReturn checkSize(GstPad* pad, GstPadProbeInfo* info, void* maxMegapixels)
{
    GstEvent* event = gst_pad_probe_info_get_event(info);
    if (GST_EVENT_TYPE(event) != GST_EVENT_CAPS)
        return GST_PAD_PROBE_OK;
    GstCaps* caps = nullptr;
    gst_event_parse_caps(event, &caps);
    int width = 0;
    int height = 0;
    gst_structure_get_int(gst_caps_get_structure(caps, 0), "width", &width);
    gst_structure_get_int(gst_caps_get_structure(caps, 0), "height", &height);
    const int limit = *static_cast<const int*>(maxMegapixels);
    if (1e-6 * width * height <= limit)
        return GST_PAD_PROBE_OK;

    refuse(GST_PAD_PARENT(pad),
           fmt::format("at {} x {} it is over the limit of {} megapixels; save a smaller copy", width, height,
                       limit));
    gst_pad_add_probe(
        pad, static_cast<GstPadProbeType>(GST_PAD_PROBE_TYPE_BUFFER | GST_PAD_PROBE_TYPE_BUFFER_LIST),
        [](GstPad*, GstPadProbeInfo*, void*) { return GST_PAD_PROBE_DROP; }, nullptr, nullptr);
    return GST_PAD_PROBE_DROP;
}

void guardElement(GstBin* /*pipeline*/, GstBin* /*parent*/, GstElement* element, void* maxMegapixels)
{
    GstElementFactory* factory = gst_element_get_factory(element);
    if (factory && std::string_view(GST_OBJECT_NAME(factory)) == "decodebin")
        g_signal_connect(element, "autoplug-select", G_CALLBACK(selectElement), nullptr);
    if (!isOfClass(factory, "Decoder"))
        return;

    if (const gst::Object<GstPad> input{gst_element_get_static_pad(element, "sink")}) {
        gst_pad_add_probe(input.get(), GST_PAD_PROBE_TYPE_EVENT_DOWNSTREAM, checkSize, maxMegapixels,
                          nullptr);
        skipFramesNobodyNeeds(*input);
    }
    if (g_object_class_find_property(G_OBJECT_GET_CLASS(element), "max-threads"))
        g_object_set(element, "max-threads", std::min(std::thread::hardware_concurrency(), maxDecoderThreads),
                     nullptr);
}

} // namespace

void guardPipeline(GstElement& pipeline, bool still)
{
    const int* maxMegapixels = still ? &maxStillMegapixels : &maxVideoMegapixels;
    g_signal_connect(&pipeline, "deep-element-added", G_CALLBACK(guardElement),
                     const_cast<int*>(maxMegapixels));
}

GQuark refusalDomain()
{
    return g_quark_from_static_string("curio-refusal");
}

} // namespace curio::media
