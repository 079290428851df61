#include "vision/camera/file/file_reader.h"

#include "common/gst/file_decoder.h"
#include "vision/camera/pacer.h"
#include "vision/camera/video_pipeline.h"

#include <fmt/format.h>

#include <stdexcept>

namespace curio::vision {

namespace {

/// Some broken files give neither a picture nor an error.
constexpr Seconds timeout = 10s;

gst::Autoplug leaveAudioUndecoded(GstElement*, GstPad*, GstCaps*, GstElementFactory* factory, gpointer)
{
    const bool decodesAudio = gst::hasClass(factory, "Audio") && gst::hasClass(factory, "Decoder");
    return decodesAudio ? gst::Autoplug::Expose : gst::Autoplug::Try;
}

void failIfNoVideo(GstElement* decoder, gpointer)
{
    const auto isUnlinked = [](GstElement*, GstPad* pad, gpointer) -> gboolean {
        return !gst_pad_is_linked(pad);
    };
    if (decoder->numsrcpads == 0 || gst_element_foreach_src_pad(decoder, isUnlinked, nullptr))
        gst::postRefusal(decoder, "it holds no picture");
}

std::string sourceFor(const gst::FileDecoder& decoder)
{
    const std::string& type = decoder.mediaType();
    if (type == "application/pdf")
        throw std::runtime_error("it is a PDF; scan a picture of its page instead");
    // decodebin's own choices garble 16-bit PNG and fail on BMP, so there it only reads the header.
    if (type == "image/png" || type == "image/bmp")
        return fmt::format("{} caps={} ! gdkpixbufdec", decoder.description(), type);
    return decoder.description();
}

std::runtime_error unreadable(const std::filesystem::path& file, const std::exception& cause)
{
    return std::runtime_error(fmt::format("cannot read {}: {}", file.string(), cause.what()));
}

} // namespace

struct FileReader::State {
    std::filesystem::path file;
    std::stop_token stop;
    gst::FileDecoder decoder{file};
    VideoPipeline pipeline{sourceFor(decoder), stop};
    StreamClock clock;
    std::int64_t framesRead = 0;
};

FileReader::FileReader(const std::filesystem::path& file, std::stop_token stop)
try : state_(new State{.file = file, .stop = std::move(stop)}) {
    const auto decodebin = state_->decoder.configure(state_->pipeline.bin());
    g_signal_connect(decodebin.get(), "autoplug-select", G_CALLBACK(leaveAudioUndecoded), nullptr);
    g_signal_connect(decodebin.get(), "no-more-pads", G_CALLBACK(failIfNoVideo), nullptr);
    state_->pipeline.play();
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
