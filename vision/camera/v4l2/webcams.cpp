#include "vision/camera/v4l2/webcams.h"

#include "common/text/text.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <stdexcept>

namespace curio::vision {

namespace {

/// In the order of their numbers.
std::vector<std::filesystem::path> videoNodes()
{
    std::vector<std::filesystem::path> nodes;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator("/dev", ignored))
        if (entry.path().filename().string().starts_with("video"))
            nodes.push_back(entry.path());
    std::ranges::sort(nodes, {}, [](const auto& node) { return std::pair(node.native().size(), node); });
    return nodes;
}

} // namespace

std::vector<Webcam> findWebcams()
{
    std::vector<Webcam> webcams;
    for (const std::filesystem::path& node : videoNodes()) {
        try {
            webcams.push_back(describeWebcam(node));
        } catch (const std::runtime_error&) {
            continue; // most webcams bring a metadata node, and many boards have codec nodes
        }
    }
    return rankWebcams(std::move(webcams));
}

std::vector<Webcam> rankWebcams(std::vector<Webcam> webcams)
{
    std::erase_if(webcams, [](const Webcam& webcam) {
        const std::optional<CameraMode> mode = chooseMode(webcam.modes);
        return !mode || mode->format == CameraMode::Format::Grey;
    });
    std::ranges::stable_sort(webcams, suitsBetter,
                             [](const Webcam& webcam) { return *chooseMode(webcam.modes); });
    return webcams;
}

std::vector<Webcam> webcamsNamed(std::vector<Webcam> webcams, std::string_view part)
{
    const auto holdsPart = [wanted = lowerCase(part)](const std::string& text) {
        return lowerCase(text).find(wanted) != std::string::npos;
    };
    std::erase_if(webcams,
                  [&](const Webcam& webcam) { return !holdsPart(webcam.name) && !holdsPart(webcam.device); });
    return webcams;
}

std::string whyNoWebcam()
{
    for (const std::filesystem::path& node : videoNodes())
        if (access(node.c_str(), R_OK | W_OK) != 0 && errno == EACCES)
            return fmt::format("this user may not open {}; add it to the \"video\" group", node.string());
    return "no camera was found; plug in a USB webcam";
}

} // namespace curio::vision
