#include "common/gst/file_decoder.h"

#include "common/gst/pipeline.h"

#include <fmt/format.h>
#include <gst/base/gsttypefindhelper.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <stdexcept>

namespace curio::gst {

namespace {

/// What may be demuxed. A list of the playlist formats instead would miss the one that a new plugin brings.
constexpr std::array containerTypes{"video/",
                                    "audio/",
                                    "image/",
                                    "application/ogg",
                                    "application/mxf",
                                    "application/x-id3",
                                    "application/x-3gp",
                                    "application/x-apetag",
                                    "application/x-yuv4mpeg",
                                    "application/vnd.rn-realmedia",
                                    "multipart/x-mixed-replace"};

std::string sniffMediaType(const std::filesystem::path& file)
{
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored))
        throw std::runtime_error("the file is missing");
    if (!std::filesystem::is_regular_file(file, ignored))
        throw std::runtime_error("it is a folder or a device, not a file");
    if (std::filesystem::is_empty(file, ignored))
        throw std::runtime_error("the file is empty; copy it again");
    std::ifstream bytes(file, std::ios::binary);
    if (!bytes)
        throw std::runtime_error("the file cannot be read; check its permissions");

    std::array<char, 4096> head{};
    bytes.read(head.data(), head.size());
    initialise();
    const Caps caps(gst_type_find_helper_for_data(nullptr, reinterpret_cast<const guint8*>(head.data()),
                                                  bytes.gcount(), nullptr));
    return caps ? gst_structure_get_name(gst_caps_get_structure(caps.get(), 0)) : "";
}

Autoplug refusePlaylist(GstElement* decodebin, GstPad*, GstCaps* caps, GstElementFactory* factory, void*)
{
    const std::string_view type = gst_structure_get_name(gst_caps_get_structure(caps, 0));
    const auto matches = [type](const char* container) { return type.starts_with(container); };
    if (!hasClass(factory, "Demux") || std::ranges::any_of(containerTypes, matches))
        return Autoplug::Try;
    postRefusal(decodebin, "it is a playlist, which points at other files; put the video itself in the show");
    return Autoplug::Skip;
}

/// Runs on the file's headers, before a decoder allocates the memory. Returns whether decoding may go on.
gboolean checkSize(GstElement* element, GstPad* pad, GstCaps* caps, void* maxMegapixels)
{
    int width = 0;
    int height = 0;
    if (gst_caps_get_size(caps) > 0)
        gst_structure_get(gst_caps_get_structure(caps, 0), "width", G_TYPE_INT, &width, "height", G_TYPE_INT,
                          &height, nullptr);
    const int limit = *static_cast<const int*>(maxMegapixels);
    if (std::int64_t{width} * height <= limit * std::int64_t{1'000'000})
        return TRUE;

    postRefusal(element, fmt::format("at {} x {} it is over the limit of {} megapixels; save a smaller copy",
                                     width, height, limit));
    gst_pad_add_probe(
        pad, static_cast<GstPadProbeType>(GST_PAD_PROBE_TYPE_BUFFER | GST_PAD_PROBE_TYPE_BUFFER_LIST),
        [](GstPad*, GstPadProbeInfo*, void*) { return GST_PAD_PROBE_DROP; }, nullptr, nullptr);
    return FALSE;
}

/// decodebin offers a stream's caps only while it chooses elements, and the size can change after that.
void checkSizeAtDecoder(GstBin* /*decodebin*/, GstElement* element, void* maxMegapixels)
{
    const auto onEvent = [](GstPad* pad, GstPadProbeInfo* info, void* limit) {
        GstCaps* caps = nullptr;
        if (GstEvent* event = gst_pad_probe_info_get_event(info); GST_EVENT_TYPE(event) == GST_EVENT_CAPS)
            gst_event_parse_caps(event, &caps);
        return !caps || checkSize(GST_PAD_PARENT(pad), pad, caps, limit) ? GST_PAD_PROBE_OK
                                                                         : GST_PAD_PROBE_DROP;
    };
    const Object<GstPad> input(gst_element_get_static_pad(element, "sink"));
    if (input && hasClass(gst_element_get_factory(element), "Decoder"))
        gst_pad_add_probe(input.get(), GST_PAD_PROBE_TYPE_EVENT_DOWNSTREAM, onEvent, maxMegapixels, nullptr);
}

} // namespace

FileDecoder::FileDecoder(std::filesystem::path file)
    : file_(std::move(file)), mediaType_(sniffMediaType(file_))
{}

std::string FileDecoder::description() const
{
    // In GStreamer 1.22, decodebin omits jpegparse, which alone reads the EXIF rotation. It also omits
    // pngparse, which gives the size, when its output is image/png.
    const char* parser = mediaType_ == "image/jpeg"  ? "jpegparse !"
                         : mediaType_ == "image/png" ? "pngparse !"
                                                     : "";
    return fmt::format("filesrc name=file ! {} decodebin name=decoder", parser);
}

Object<GstElement> FileDecoder::configure(GstElement& pipeline) const
{
    g_object_set(elementNamed(pipeline, "file").get(), "location", file_.c_str(), nullptr);
    Object<GstElement> decodebin = elementNamed(pipeline, "decoder");
    int* limit = const_cast<int*>(still() ? &maxStillMegapixels : &maxVideoMegapixels);
    g_signal_connect(decodebin.get(), "autoplug-select", G_CALLBACK(refusePlaylist), nullptr);
    g_signal_connect(decodebin.get(), "autoplug-continue", G_CALLBACK(checkSize), limit);
    g_signal_connect(decodebin.get(), "element-added", G_CALLBACK(checkSizeAtDecoder), limit);
    return decodebin;
}

bool hasClass(GstElementFactory* factory, std::string_view word)
{
    const char* classes =
        factory ? gst_element_factory_get_metadata(factory, GST_ELEMENT_METADATA_KLASS) : nullptr;
    return classes && std::string_view(classes).find(word) != std::string_view::npos;
}

void postRefusal(GstElement* element, const std::string& reason)
{
    const Error error(g_error_new_literal(refusalDomain(), 0, reason.c_str()));
    gst_element_post_message(element, gst_message_new_error(GST_OBJECT(element), error.get(), nullptr));
}

GQuark refusalDomain()
{
    return g_quark_from_static_string("curio-refusal");
}

} // namespace curio::gst
