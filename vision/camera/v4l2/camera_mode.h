#pragma once

#include "common/geometry.h"

#include <optional>
#include <span>
#include <string>

namespace curio::vision {

/// One way in which a webcam can deliver pictures.
struct CameraMode {
    enum class Format { Yuy2, Uyvy, Nv12, I420, Yv12, Rgb, Bgr, Grey, Mjpeg };

    Format format = Format::Yuy2;
    PixelSize size;
    int frames = 30; ///< in `seconds`; 0 if the camera does not state it
    int seconds = 1;

    bool operator==(const CameraMode&) const = default;
    double rate() const { return static_cast<double>(frames) / seconds; }
};

/// Prefers colour, 30 frames a second, a size near 720p, and raw video rather than MJPEG, in that order.
bool suitsBetter(const CameraMode& one, const CameraMode& other);

/// The mode that suits best. Nothing if there are none.
std::optional<CameraMode> chooseMode(std::span<const CameraMode> modes);

/// The pipeline text that asks a camera for this mode and gives raw video.
std::string pipelineFor(const CameraMode& mode);

} // namespace curio::vision
