#include "media/clips/pipeline.h"

#include "common/gst/pipeline.h"
#include "media/clips/guards.h"
#include "media/sound/format.h"

#include <fmt/format.h>
#include <gst/audio/audio-format.h>
#include <gst/base/gsttypefindhelper.h>
#include <gst/video/gstvideometa.h>

#include <array>
#include <fstream>

namespace curio::media {

namespace {

/// Video, audio and native-video. With native-audio too, playbin picks an AAC decoder that plays 21 ms early.
constexpr unsigned playbinFlags = 0x43;

constexpr const char* sink =
    "appsink name=out sync=false enable-last-sample=false wait-on-eos=false max-buffers=1";

constexpr const char* videoSteps = "videoconvert ! video/x-raw,format=I420 ! videoflip video-direction=auto";

/// A photo has ten times the pixels of the screen; scaled once here, it is cheap to keep and to draw.
constexpr const char* stillSteps =
    "videoscale method=bilinear2 ! video/x-raw,width=[1,1920],height=[1,1920],pixel-aspect-ratio=1/1 ! "
    "videoconvert ! video/x-raw,format=I420 ! videoflip video-direction=auto";

/// playbin would ignore the EXIF rotation, which only jpegparse reads.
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

std::variant<ClipPipeline, std::string> buildPlaybin(const std::filesystem::path& file, bool still)
{
    const auto pictures = branch(still ? stillSteps : videoSteps);
    const auto sound = branch(fmt::format(
        "audioconvert ! audioresample ! audio/x-raw,format={},layout=interleaved,channels=2,rate={}",
        GST_AUDIO_NE(F32), sampleRate));
    // Not playbin3, which in GStreamer 1.22 can hang or abort when it is stopped just after starting.
    gst::Pipeline playbin(owned(gst_element_factory_make("playbin", nullptr)).release());
    if (!pictures || !sound || !playbin)
        return missingPlugins;

    guardPipeline(*playbin, still);
    acceptAnyStride(sinkOf(pictures));
    g_object_set(playbin.get(), "uri", gst::uriOf(file).c_str(), "flags", playbinFlags, "video-sink",
                 pictures.get(), "audio-sink", sound.get(), nullptr);
    return ClipPipeline{sinkOf(pictures), sinkOf(sound), std::move(playbin), still};
}

bool hasTrack(GstElement* playbin, const char* countProperty)
{
    int count = 0;
    g_object_get(playbin, countProperty, &count, nullptr);
    return count > 0;
}

} // namespace

bool ClipPipeline::hasPictures() const
{
    return still || hasTrack(pipeline.get(), "n-video");
}

bool ClipPipeline::hasSound() const
{
    return !still && hasTrack(pipeline.get(), "n-audio");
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
    return type == "image/jpeg" ? buildForJpeg(file) : buildPlaybin(file, type.starts_with("image/"));
}

} // namespace curio::media
