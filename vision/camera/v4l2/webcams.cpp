#include "vision/camera/v4l2/webcams.h"

#include "common/text/text.h"
#include "vision/camera/v4l2/video_node.h"

#include <fmt/format.h>
#include <linux/videodev2.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <stdexcept>

namespace curio::vision {

namespace {

using Format = CameraMode::Format;

constexpr std::array<std::pair<std::uint32_t, Format>, 10> formats{{
    {V4L2_PIX_FMT_YUYV, Format::Yuy2},
    {V4L2_PIX_FMT_UYVY, Format::Uyvy},
    {V4L2_PIX_FMT_NV12, Format::Nv12},
    {V4L2_PIX_FMT_YUV420, Format::I420},
    {V4L2_PIX_FMT_YVU420, Format::Yv12},
    {V4L2_PIX_FMT_RGB24, Format::Rgb},
    {V4L2_PIX_FMT_BGR24, Format::Bgr},
    {V4L2_PIX_FMT_GREY, Format::Grey},
    {V4L2_PIX_FMT_MJPEG, Format::Mjpeg},
    {V4L2_PIX_FMT_JPEG, Format::Mjpeg},
}};

PixelSize pixelSize(std::uint32_t width, std::uint32_t height)
{
    return {static_cast<int>(width), static_cast<int>(height)};
}

PixelSize nearestTo720p(const v4l2_frmsize_stepwise& range)
{
    const auto nearest = [](std::uint32_t wanted, std::uint32_t low, std::uint32_t high, std::uint32_t step) {
        const std::uint32_t inRange = std::max(low, std::min(wanted, high));
        return inRange - (inRange - low) % std::max(step, 1U);
    };
    return pixelSize(nearest(1280, range.min_width, range.max_width, range.step_width),
                     nearest(720, range.min_height, range.max_height, range.step_height));
}

std::vector<PixelSize> sizesOf(const VideoNode& node, std::uint32_t fourcc)
{
    std::vector<PixelSize> sizes;
    for (const auto& size : node.list(VIDIOC_ENUM_FRAMESIZES, v4l2_frmsizeenum{.pixel_format = fourcc}))
        sizes.push_back(size.type == V4L2_FRMSIZE_TYPE_DISCRETE
                            ? pixelSize(size.discrete.width, size.discrete.height)
                            : nearestTo720p(size.stepwise));
    // Capture cards list no sizes: they give whatever is plugged into them.
    v4l2_format current{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
    if (sizes.empty() && node.query(VIDIOC_G_FMT, current))
        sizes.push_back(pixelSize(current.fmt.pix.width, current.fmt.pix.height));
    return sizes;
}

void addModes(const VideoNode& node, std::uint32_t fourcc, CameraMode mode, std::vector<CameraMode>& modes)
{
    const v4l2_frmivalenum query{.pixel_format = fourcc,
                                 .width = static_cast<std::uint32_t>(mode.size.width),
                                 .height = static_cast<std::uint32_t>(mode.size.height)};
    // A camera that lists no rates, or only a range, is left to choose its own.
    mode.frames = 0;
    modes.push_back(mode);
    for (const auto& interval : node.list(VIDIOC_ENUM_FRAMEINTERVALS, query)) {
        if (interval.type == V4L2_FRMIVAL_TYPE_DISCRETE && interval.discrete.numerator > 0) {
            mode.frames = static_cast<int>(interval.discrete.denominator);
            mode.seconds = static_cast<int>(interval.discrete.numerator);
            modes.push_back(mode);
        }
    }
}

std::vector<CameraMode> modesOf(const VideoNode& node, v4l2_buf_type type)
{
    std::vector<CameraMode> modes;
    for (const auto& offered : node.list(VIDIOC_ENUM_FMT, v4l2_fmtdesc{.type = type}))
        for (const auto& [fourcc, format] : formats)
            if (fourcc == offered.pixelformat)
                for (const PixelSize size : sizesOf(node, fourcc))
                    addModes(node, fourcc, {.format = format, .size = size}, modes);
    return modes;
}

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

/// Queries the kernel. GStreamer's device monitor would give the same, but it tries every format on the
/// device, which takes seconds on some webcams.
Webcam describeWebcam(const std::filesystem::path& device)
{
    const VideoNode node(device);
    v4l2_capability about{};
    const bool isVideo = node.query(VIDIOC_QUERYCAP, about);
    const std::uint32_t capabilities =
        about.capabilities & V4L2_CAP_DEVICE_CAPS ? about.device_caps : about.capabilities;
    const bool captures = capabilities & (V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_VIDEO_CAPTURE_MPLANE);
    const bool isCodec = capabilities & (V4L2_CAP_VIDEO_M2M | V4L2_CAP_VIDEO_M2M_MPLANE);
    if (!isVideo || !captures || isCodec)
        throw std::runtime_error(fmt::format("{} cannot capture pictures", device.string()));

    const auto* name = reinterpret_cast<const char*>(about.card);
    return {.device = device,
            .name = std::string(name, strnlen(name, sizeof about.card)),
            .modes =
                modesOf(node, capabilities & V4L2_CAP_VIDEO_CAPTURE ? V4L2_BUF_TYPE_VIDEO_CAPTURE
                                                                    : V4L2_BUF_TYPE_VIDEO_CAPTURE_MPLANE)};
}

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
