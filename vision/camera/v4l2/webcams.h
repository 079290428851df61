#pragma once

#include "vision/camera/v4l2/camera_mode.h"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace curio::vision {

struct Webcam {
    std::filesystem::path device;
    std::string name;
    std::vector<CameraMode> modes; ///< those that Curio can use
};

/// The V4L2 nodes that can capture pictures, best first.
std::vector<Webcam> findWebcams();

/// What the node at this path, or behind this link, can do. Throws std::runtime_error if it is no camera.
Webcam describeWebcam(const std::filesystem::path& device);

/// Leaves out cameras with no usable mode in colour, as infrared ones are, and puts the best first.
std::vector<Webcam> rankWebcams(std::vector<Webcam> webcams);

/// Those whose name or path holds `part`, in any letter case.
std::vector<Webcam> webcamsNamed(std::vector<Webcam> webcams, std::string_view part);

/// Why findWebcams() finds none, for staff.
std::string whyNoWebcam();

} // namespace curio::vision
