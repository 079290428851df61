// What the camera saw, as plain data.
#pragma once

#include "common/geometry.h"
#include "common/image/picture.h"
#include "common/time.h"
#include "vision/ball/calibrate/calibration_step.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace curio::vision {

struct Frame {
    Picture picture;
    std::int64_t index = 0; ///< counted from 0, skipped frames included
    Instant capturedAt;     ///< when the camera took it, as near as the camera says
    Instant arrivedAt;      ///< when it reached this program
};

struct Ball {
    CameraPoint centre;
    double radius = 0;    ///< pixels
    CameraPoint velocity; ///< pixels a second
};

/// The trackers' result for one frame.
struct BallObservation {
    Instant capturedAt;
    Instant arrivedAt;
    PixelSize frameSize;
    std::vector<std::optional<Ball>> balls; ///< one for each player
    std::optional<RingInspection> ring{};   ///< during CalibrationStep::Step::Look
};

/// Where things moved in one frame, even if nothing did.
struct MotionObservation {
    Instant capturedAt;
    PixelSize frameSize;
    std::vector<CameraPoint> points;
};

/// The corners of a code, in order round it.
using Outline = std::array<CameraPoint, 4>;

enum class CodeKind { Qr, Barcode, Picture };

inline const char* nameOf(CodeKind kind)
{
    return kind == CodeKind::Qr ? "qr" : kind == CodeKind::Barcode ? "barcode" : "picture";
}

struct Code {
    std::string text; ///< UTF-8. For a listed barcode or picture, the code of its item
    Outline outline;
    CodeKind by = CodeKind::Qr;
    bool unlisted = false; ///< a barcode that is no target: its text names no item, whatever it spells
};

/// What would most help a code to be read.
enum class Hint {
    Closer,       ///< too few pixels a module
    HoldStill,    ///< blurred or moving
    Tilt,         ///< in glare, or at a steep angle
    MoveIntoView, ///< partly outside the picture
};

/// A code that was seen but not read.
struct UnreadCode {
    Outline outline;
    Hint hint = Hint::HoldStill;
};

/// One recogniser's result for one frame, even if it found nothing.
struct CodeObservation {
    Instant capturedAt;
    PixelSize frameSize;
    std::vector<Code> codes;
    std::vector<UnreadCode> unreadCodes{};
    CodeKind by = CodeKind::Qr;
};

} // namespace curio::vision
