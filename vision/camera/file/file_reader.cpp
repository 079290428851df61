#include "vision/camera/file/file_reader.h"

#include "common/gst/pipeline.h"
#include "vision/camera/stream_clock.h"
#include "vision/camera/video_pipeline.h"

#include <fmt/format.h>

#include <fstream>
#include <stdexcept>
#include <string_view>

namespace curio::vision {

namespace {

/// Some broken files give neither a picture nor an error.
constexpr Seconds timeout = 10s;

/// decodebin's GstAutoplugSelectResult, which no header declares.
enum class Autoplug : int { Try, Expose, Skip };

void fail(GstElement* element, const std::string& reason)
{
    const gst::Error error(g_error_new_literal(GST_STREAM_ERROR, GST_STREAM_ERROR_FAILED, reason.c_str()));
    gst_element_post_message(element, gst_message_new_error(GST_OBJECT(element), error.get(), nullptr));
}

/// Runs on the file's headers, before a decoder asks for the memory.
gboolean refuseHugePictures(GstElement* decoder, GstPad* pad, GstCaps* caps, gpointer)
{
    int width = 0;
    int height = 0;
    if (gst_caps_get_size(caps) > 0)
        gst_structure_get(gst_caps_get_structure(caps, 0), "width", G_TYPE_INT, &width, "height", G_TYPE_INT,
                          &height, nullptr);
    if (std::int64_t{width} * height <= FileReader::maxMegapixels * std::int64_t{1'000'000})
        return TRUE;
    fail(decoder, fmt::format("it is {} by {} pixels, and the limit is {} megapixels", width, height,
                              FileReader::maxMegapixels));
    const auto drop = [](GstPad*, GstPadProbeInfo*, gpointer) { return GST_PAD_PROBE_DROP; };
    gst_pad_add_probe(pad, GST_PAD_PROBE_TYPE_BUFFER, drop, nullptr, nullptr);
    return FALSE;
}

Autoplug chooseElement(GstElement* decoder, GstPad*, GstCaps*, GstElementFactory* factory, gpointer)
{
    const std::string_view kind = gst_element_factory_get_metadata(factory, GST_ELEMENT_METADATA_KLASS);
    const auto is = [kind](std::string_view word) { return kind.find(word) != std::string_view::npos; };
    if (is("Adaptive") || is("Network")) {
        fail(decoder, "it is a playlist, and only files that hold their own pictures are read");
        return Autoplug::Expose;
    }
    return is("Audio") && is("Decoder") ? Autoplug::Expose : Autoplug::Try;
}

void failIfNoVideo(GstElement* decoder, gpointer)
{
    const auto isUnlinked = [](GstElement*, GstPad* pad, gpointer) -> gboolean {
        return !gst_pad_is_linked(pad);
    };
    if (decoder->numsrcpads == 0 || gst_element_foreach_src_pad(decoder, isUnlinked, nullptr))
        fail(decoder, "it holds no picture");
}

void requireReadable(const std::filesystem::path& file)
{
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored))
        throw std::runtime_error("there is no such file");
    if (!std::filesystem::is_regular_file(file, ignored))
        throw std::runtime_error("it is not a file");
    if (std::filesystem::is_empty(file, ignored))
        throw std::runtime_error("it is empty");
}

bool beginsWith(const std::filesystem::path& file, std::string_view signature)
{
    std::string start(signature.size(), '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start == signature;
}

std::string sourceFor(const std::filesystem::path& file)
{
    requireReadable(file);
    if (beginsWith(file, "%PDF"))
        throw std::runtime_error("it is a PDF; scan a picture of its page instead");
    // Only jpegparse reads a photo's rotation, and decodebin does not choose it in GStreamer 1.22.
    if (beginsWith(file, "\xff\xd8\xff"))
        return "filesrc name=file ! jpegparse ! decodebin name=decoder";
    // decodebin's own choices garble 16-bit PNG and fail on BMP, so there it only reads the header.
    if (beginsWith(file, "\x89PNG"))
        return "filesrc name=file ! pngparse ! decodebin name=decoder caps=image/png ! gdkpixbufdec";
    if (beginsWith(file, "BM"))
        return "filesrc name=file ! decodebin name=decoder caps=image/bmp ! gdkpixbufdec";
    return "filesrc name=file ! decodebin name=decoder";
}

std::runtime_error unreadable(const std::filesystem::path& file, const std::exception& cause)
{
    return std::runtime_error(fmt::format("cannot read {}: {}", file.string(), cause.what()));
}

} // namespace

struct FileReader::State {
    std::filesystem::path file;
    std::stop_token stop;
    VideoPipeline pipeline{sourceFor(file), stop};
    StreamClock clock;
    std::int64_t framesRead = 0;
};

FileReader::FileReader(const std::filesystem::path& file, std::stop_token stop)
try : state_(new State{.file = file, .stop = std::move(stop)}) {
    VideoPipeline& pipeline = state_->pipeline;
    g_object_set(pipeline.element("file").get(), "location", file.c_str(), nullptr);
    const auto decoder = pipeline.element("decoder");
    g_signal_connect(decoder.get(), "autoplug-continue", G_CALLBACK(refuseHugePictures), nullptr);
    g_signal_connect(decoder.get(), "autoplug-select", G_CALLBACK(chooseElement), nullptr);
    g_signal_connect(decoder.get(), "no-more-pads", G_CALLBACK(failIfNoVideo), nullptr);
    pipeline.play();
} catch (const std::runtime_error& cause) {
    throw unreadable(file, cause);
}

FileReader::~FileReader() = default;

std::optional<Frame> FileReader::next()
try {
    std::optional<VideoPipeline::Output> output = state_->pipeline.pull(timeout);
    if (!output && state_->framesRead == 0 && !state_->stop.stop_requested())
        throw std::runtime_error("it holds no picture");
    if (!output)
        return std::nullopt;
    const Instant time(state_->clock.advance(output->time));
    return Frame{std::move(output->picture), state_->framesRead++, time, time};
} catch (const std::runtime_error& cause) {
    throw unreadable(state_->file, cause);
}

} // namespace curio::vision
