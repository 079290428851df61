#include "media/decode/pipeline.h"

#include "media/decode/guards.h"
#include "media/audio/mix/format.h"

#include <fmt/format.h>
#include <gst/audio/audio-format.h>
#include <gst/base/gsttypefindhelper.h>
#include <gst/video/gstvideometa.h>

#include <array>
#include <fstream>

namespace curio::media {

namespace {

constexpr const char* sink =
    "appsink name=out sync=false enable-last-sample=false wait-on-eos=false max-buffers=1";

constexpr const char* videoSteps = "videoconvert ! video/x-raw,format=I420 ! videoflip video-direction=auto";

/// A photo has ten times the pixels of the screen; scaled once here, it is cheap to keep and to draw.
constexpr const char* stillSteps =
    "videoscale method=bilinear2 ! video/x-raw,width=[1,1920],height=[1,1920],pixel-aspect-ratio=1/1 ! "
    "videoconvert ! video/x-raw,format=I420 ! videoflip video-direction=auto";

/// decodebin would ignore the EXIF rotation, which only jpegparse reads.
constexpr const char* jpegSteps = "filesrc name=file ! jpegparse ! jpegdec";

constexpr const char* missingPlugins =
    "parts of GStreamer are missing; install its base, good, bad and libav plugins";

/// The media type that the file's first bytes suggest; empty if none.
std::string sniffType(std::ifstream& file)
{
    std::array<char, 4096> head{};
    file.read(head.data(), head.size());
    const gst::Caps caps(gst_type_find_helper_for_data(nullptr, reinterpret_cast<const guint8*>(head.data()),
                                                       file.gcount(), nullptr));
    return caps ? gst_structure_get_name(gst_caps_get_structure(caps.get(), 0)) : "";
}

gst::Object<GstElement> owned(GstElement* floating)
{
    return gst::Object<GstElement>(floating ? GST_ELEMENT(gst_object_ref_sink(floating)) : nullptr);
}

/// A bin of these steps and a sink; none if a plugin is missing.
gst::Object<GstElement> branch(std::string_view steps)
{
    return owned(gst_parse_bin_from_description_full(fmt::format("{} ! {}", steps, sink).c_str(), TRUE,
                                                     nullptr, GST_PARSE_FLAG_FATAL_ERRORS, nullptr));
}

gst::Object<GstAppSink> sinkOf(const gst::Object<GstElement>& bin)
{
    return gst::Object<GstAppSink>(GST_APP_SINK(gst_bin_get_by_name(GST_BIN(bin.get()), "out")));
}

/// Tells decoders that padded rows are welcome. Otherwise they keep two sets of frames and copy between them.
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

std::variant<ClipPipeline, std::string> buildForJpeg(const std::filesystem::path& file)
{
    const auto steps = branch(fmt::format("{} ! {}", jpegSteps, stillSteps));
    if (!steps)
        return missingPlugins;
    const gst::Object<GstElement> source(gst_bin_get_by_name(GST_BIN(steps.get()), "file"));
    g_object_set(source.get(), "location", file.c_str(), nullptr);

    gst::Pipeline pipeline(owned(gst_pipeline_new(nullptr)).release());
    guardPipeline(*pipeline, true);
    gst_bin_add(GST_BIN(pipeline.get()), steps.get());
    return ClipPipeline{.pictures = sinkOf(steps), .pipeline = std::move(pipeline), .still = true};
}

/// The first track of a branch's kind brings the branch into the pipeline. One that no track will feed must
/// stay out, or the pipeline would wait for it.
void joinOnFirstTrack(GstElement& decoders, const gst::Object<GstElement>& branch, const char* kind)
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
    gst_object_set_name(GST_OBJECT(branch.get()), kind);
    g_signal_connect_data(
        &decoders, "pad-added", G_CALLBACK(onTrack), gst_object_ref(branch.get()),
        [](void* steps, GClosure*) { gst_object_unref(steps); }, GConnectFlags{});
}

/// playbin takes half as long again to start, and queues three more frames.
std::variant<ClipPipeline, std::string> buildForAnyFile(const std::filesystem::path& file, bool still)
{
    const auto pictures = branch(still ? stillSteps : videoSteps);
    const auto sound = branch(fmt::format(
        "audioconvert ! audioresample ! audio/x-raw,format={},layout=interleaved,channels=2,rate={}",
        GST_AUDIO_NE(F32), sampleRate));
    const auto source = owned(gst_element_factory_make("filesrc", nullptr));
    const auto decoders = owned(gst_element_factory_make("decodebin", nullptr));
    if (!pictures || !sound || !source || !decoders)
        return missingPlugins;

    gst::Pipeline pipeline(owned(gst_pipeline_new(nullptr)).release());
    guardPipeline(*pipeline, still);
    acceptAnyStride(sinkOf(pictures));
    g_object_set(source.get(), "location", file.c_str(), nullptr);
    gst_bin_add_many(GST_BIN(pipeline.get()), source.get(), decoders.get(), nullptr);
    gst_element_link(source.get(), decoders.get());
    joinOnFirstTrack(*decoders, pictures, "video/x-raw");
    joinOnFirstTrack(*decoders, sound, "audio/x-raw");
    return ClipPipeline{sinkOf(pictures), sinkOf(sound), std::move(pipeline), still};
}

bool hasJoined(const gst::Object<GstAppSink>& output, const gst::Pipeline& pipeline)
{
    return output && gst_object_has_as_ancestor(GST_OBJECT(output.get()), GST_OBJECT(pipeline.get()));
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

std::variant<ClipPipeline, std::string> buildPipeline(const std::filesystem::path& file)
{
    std::error_code error;
    if (!std::filesystem::exists(file, error))
        return "the file is missing";
    if (!std::filesystem::is_regular_file(file, error))
        return "it is a folder or a device, not a file";
    if (std::filesystem::is_empty(file, error))
        return "the file is empty; copy it again";
    std::ifstream bytes(file, std::ios::binary);
    if (!bytes)
        return "the file cannot be read; check its permissions";

    const std::string type = sniffType(bytes);
    return type == "image/jpeg" ? buildForJpeg(file) : buildForAnyFile(file, type.starts_with("image/"));
}

} // namespace curio::media
