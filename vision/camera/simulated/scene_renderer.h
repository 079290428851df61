#pragma once

#include "common/image/picture.h"
#include "vision/camera/simulated/scene.h"

#include <opencv2/core/mat.hpp>

#include <optional>

namespace curio::vision {

/// Draws scenes as a camera would see them, unmirrored. One thread at a time may use it.
class SceneRenderer {
public:
    static constexpr double ballRadius = 30; ///< pixels

    SceneRenderer();

    /// A card whose text no QR code can hold is blank.
    Picture draw(const Scene& scene);

private:
    Picture room_;
    std::optional<std::string> cardText_;
    cv::Mat1b cardMask_; ///< for cardText_, kept because encoding costs more than drawing
};

} // namespace curio::vision
