#include "vision/camera/simulated/simulated_source.h"

#include "vision/camera/pacer.h"
#include "vision/camera/simulated/scene_renderer.h"

namespace curio::vision {

namespace {

class SimulatedSource : public Source {
public:
    SimulatedSource(std::function<Scene()> scene, const std::stop_token& stop)
        : scene_(std::move(scene)), pacer_(stop)
    {}

    std::optional<Capture> next() override
    {
        if (!pacer_.await(framesGiven_++ * usualFrameTime))
            return std::nullopt;
        const Instant sampledAt = Clock::now();
        if (Scene scene = scene_(); scene != drawnScene_) {
            picture_ = renderer_.draw(scene);
            drawnScene_ = std::move(scene);
        }
        return Capture{picture_, sampledAt};
    }

private:
    std::function<Scene()> scene_;
    Pacer pacer_;
    SceneRenderer renderer_;
    std::optional<Scene> drawnScene_;
    Picture picture_;
    std::int64_t framesGiven_ = 0;
};

} // namespace

std::unique_ptr<Source> openSimulatedSource(std::function<Scene()> scene, const std::stop_token& stop)
{
    return std::make_unique<SimulatedSource>(std::move(scene), stop);
}

} // namespace curio::vision
