#include "vision/camera/source_finder.h"

#include "common/text/text.h"
#include "vision/camera/simulated/simulated_source.h"
#include "vision/camera/file/file_source.h"
#include "vision/camera/stream_source.h"

#include <fmt/format.h>

#include <stdexcept>

namespace curio::vision {

namespace {

constexpr std::string_view pipelinePrefix = "gst:";

} // namespace

SourceFinder::SourceFinder(std::string setting, std::function<Scene()> scene)
    : setting_(std::move(setting)), scene_(std::move(scene))
{}

std::unique_ptr<Source> SourceFinder::open(const std::stop_token& stop)
{
    if (setting_ == "none")
        return nullptr;
    if (setting_ == "sim" || setting_ == "bot")
        return openDrawnCamera(scene_, stop);
    if (setting_.starts_with(pipelinePrefix))
        return openPipeline(setting_.substr(pipelinePrefix.size()), stop);
    if (setting_ == "auto")
        return openWebcam(nextOf(findWebcams()), stop);

    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(setting_, ignored);
    if (is_regular_file(status))
        return openFilm(setting_, stop);
    const bool isDevice = is_character_file(status) || setting_.starts_with("/dev/") || !lastName_.empty();
    return openWebcam(isDevice ? webcamAtPath() : webcamByName(), stop);
}

Webcam SourceFinder::webcamAtPath()
{
    try {
        Webcam webcam = describeWebcam(setting_);
        lastName_ = webcam.name;
        return webcam;
    } catch (const std::runtime_error&) {
        // Plugged back in before its old node was let go, a webcam returns under a new number.
        for (const Webcam& webcam : lastName_.empty() ? std::vector<Webcam>() : findWebcams())
            if (webcam.name == lastName_)
                return webcam;
        throw;
    }
}

Webcam SourceFinder::webcamByName()
{
    const std::vector<Webcam> all = findWebcams();
    const std::vector<Webcam> named = webcamsNamed(all, setting_);
    if (named.empty())
        throw std::runtime_error(
            fmt::format("there is no camera or video file called \"{}\" ({})", setting_,
                        all.empty() ? whyNoWebcam() : "cameras: " + joined(all, &Webcam::name)));
    return nextOf(named);
}

/// Takes them in turn, so that a busy or broken webcam does not hide a good one.
Webcam SourceFinder::nextOf(const std::vector<Webcam>& webcams)
{
    if (webcams.empty())
        throw std::runtime_error(whyNoWebcam());
    return webcams[tries_++ % webcams.size()];
}

} // namespace curio::vision
