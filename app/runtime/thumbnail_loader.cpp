#include "app/runtime/thumbnail_loader.h"

#include "app/show/thumbnail.h"

namespace curio::runtime {

void ThumbnailLoader::load(const content::Show& show)
{
    constexpr std::size_t maxPictures = 12;
    constexpr int longerSide = 640;
    std::vector<content::Presentation> all;
    for (const content::Item& item : show.items)
        if (item.presentation() && show.idle.empty())
            all.push_back(*item.presentation());
    std::vector<content::Presentation> chosen; // from all through the show
    const std::size_t count = std::min(all.size(), maxPictures);
    chosen.reserve(count);
    for (std::size_t index = 0; index < count; ++index)
        chosen.push_back(all[index * all.size() / count]);

    // The one before is stopped, and waited for by the new one, which unlike this thread has the time.
    thread_.request_stop();
    results_ = std::make_shared<Results>();
    thread_ = std::jthread(
        [before = std::move(thread_), chosen, results = results_](const std::stop_token& stop) mutable {
            before = {};
            kiosk::Thumbnails thumbnails;
            for (const content::Presentation& shown : chosen)
                if (auto picture = stop.stop_requested() ? nullptr : show::thumbnailOf(shown, longerSide))
                    thumbnails.pictures.push_back(std::move(picture));
            results->push(std::move(thumbnails));
        });
}

std::optional<kiosk::Thumbnails> ThumbnailLoader::take()
{
    std::optional<kiosk::Thumbnails> newest;
    for (kiosk::Thumbnails& thumbnails : results_->takeAll())
        newest = std::move(thumbnails);
    return newest;
}

} // namespace curio::runtime
