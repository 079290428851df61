#pragma once

#include "app/show/thumbnail.h"

#include <map>

namespace curio::kiosk {

/// Asks for a picture to be decoded, which is slow.
struct ThumbnailRequest {
    std::string key;
    content::Presentation shown;
    show::ThumbnailShape shape;
};

/// The answer. Its picture is null if there is none to be had.
struct Thumbnail {
    std::string key;
    ui::ArtworkPtr picture;
};

/// The pictures that screens have wanted lately. Looking one up is all that it takes to have it loaded.
class Thumbnails {
public:
    /// Null until it has come.
    ui::ArtworkPtr of(const content::Presentation& shown, show::ThumbnailShape shape) const;

    /// For those that have been looked up in vain since the last call.
    std::vector<ThumbnailRequest> takeRequests();

    void add(const Thumbnail& thumbnail);
    void clear() { entries_.clear(); }

private:
    struct Entry {
        ui::ArtworkPtr picture{};
        std::uint64_t lastUse = 0;
    };

    // Drawing is const, and is what knows which pictures are in view.
    mutable std::map<std::string, Entry> entries_;
    mutable std::vector<ThumbnailRequest> requests_;
    mutable std::uint64_t uses_ = 0;
};

} // namespace curio::kiosk
