#include "common/av/picture_reader.h"

#include <utility>

namespace curio::av {

PictureReader::PictureReader(const std::filesystem::path& file, const PictureOptions& options)
    : options_(options)
{
    if (stillFormatOf(file).empty()) {
        auto input = std::make_unique<Input>(file);
        length_ = input->length();
        if (input->track(AVMEDIA_TYPE_VIDEO))
            video_.emplace(file, std::move(input), options.video);
        return;
    }
    still_.emplace(file, options.maxStillSide);
    for (int page = 0; page < still_->pageCount(); ++page)
        length_ += timeOnPage(page);
    length_ = std::max(length_, options.stillTime);
}

Seconds PictureReader::timeOnPage(int page) const
{
    return still_->delays().empty() ? options_.stillTime : still_->delays()[page];
}

std::optional<VideoFrame> PictureReader::next(Seconds dueAfter)
{
    constexpr Seconds rounding = 1ms;
    if (!still_)
        return video_ ? video_->next(dueAfter) : std::nullopt;
    while (pagesRead_ < still_->pageCount() || pageStart_ + rounding < length_) {
        const int page = pagesRead_++ % still_->pageCount();
        const Seconds start = std::exchange(pageStart_, pageStart_ + timeOnPage(page));
        if (options_.video.from > 0s && pageStart_ <= options_.video.from + rounding)
            continue;
        RgbaImage image = still_->page(page);
        if (!ground_)
            ground_ = groundFor(image);
        return VideoFrame{flattened(std::move(image), *ground_), start, std::min(pageStart_, length_)};
    }
    return std::nullopt;
}

} // namespace curio::av
