#pragma once

#include "common/image/picture.h"
#include "vision/camera/simulated/scene.h"

#include <optional>

namespace curio::vision {

/// Draws scenes as a camera would see them, unmirrored. One thread at a time may use it.
class SceneRenderer {
public:
    static constexpr double ballRadius = 30; ///< pixels

    SceneRenderer();

    /// A card that cannot be drawn, as when no code can hold its text, is blank.
    Picture draw(const Scene& scene);

private:
    Picture room_;
    std::optional<Scene::Card> card_;
    Picture face_; ///< of that card, kept because it costs more than the rest of a scene
};

} // namespace curio::vision
