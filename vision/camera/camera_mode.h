#pragma once

#include "common/geometry.h"

#include <optional>
#include <span>
#include <string>

namespace curio::vision {

/// One way in which a webcam can deliver pictures.
struct CameraMode {
    enum class Format { Yuy2, Uyvy, Nv12, I420, Yv12, Rgb, Bgr, Grey, Mjpeg };

    static constexpr double wantedRate = 30; ///< frames a second

    Format format = Format::Yuy2;
    PixelSize size;
    int frames = 30; ///< in `seconds`; 0 if the camera does not say
    int seconds = 1;

    bool operator==(const CameraMode&) const = default;
    double rate() const { return static_cast<double>(frames) / seconds; }
};

/// The mode that suits a kiosk best: in colour, at 30 frames a second, near 720p, and raw rather than MJPEG,
/// in that order. Nothing if there are none.
std::optional<CameraMode> chooseMode(std::span<const CameraMode> modes);

/// The pipeline text that asks a camera for this mode and gives raw video.
std::string pipelineFor(const CameraMode& mode);

} // namespace curio::vision
