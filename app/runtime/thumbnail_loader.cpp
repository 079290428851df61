#include "app/runtime/thumbnail_loader.h"

#include <functional>

namespace curio::runtime {

void ThumbnailLoader::start()
{
    thread_ = std::jthread(std::bind_front(&ThumbnailLoader::work, this));
}

void ThumbnailLoader::request(kiosk::ThumbnailRequest request)
{
    requests_.push(std::move(request));
    wake_.notify();
}

void ThumbnailLoader::work(const std::stop_token& stop)
{
    const std::stop_callback wake(stop, [this] { wake_.notify(); });
    for (; !stop.stop_requested(); wake_.waitFor(1min))
        for (const auto& [key, shown, shape] : requests_.takeAll())
            if (!stop.stop_requested())
                results_.push({key, show::thumbnailOf(shown, shape)});
}

} // namespace curio::runtime
