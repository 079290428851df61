#include "vision/camera/file/file_reader.h"

#include "common/av/picture_reader.h"
#include "vision/camera/pacer.h"

#include <fmt/format.h>

#include <stdexcept>

namespace curio::vision {

namespace {

/// A 64-megapixel photo keeps most of its detail.
constexpr int maxScannedSide = 8192;

std::runtime_error unreadable(const std::filesystem::path& file, const std::exception& cause)
{
    return std::runtime_error(fmt::format("cannot read {}: {}", file.string(), cause.what()));
}

} // namespace

struct FileReader::State {
    std::filesystem::path file;
    std::stop_token stop;
    av::PictureReader pictures{file, {.maxStillSide = maxScannedSide}};
    StreamClock clock;
    std::int64_t framesRead = 0;
};

FileReader::FileReader(const std::filesystem::path& file, std::stop_token stop)
try : state_(new State{.file = file, .stop = std::move(stop)}) {
} catch (const std::runtime_error& cause) {
    throw unreadable(file, cause);
}

FileReader::~FileReader() = default;

std::optional<Frame> FileReader::next()
try {
    if (state_->stop.stop_requested())
        return std::nullopt;
    std::optional<VideoFrame> frame = state_->pictures.next();
    if (!frame && state_->framesRead == 0)
        throw std::runtime_error("it holds no picture");
    if (!frame)
        return std::nullopt;
    const Instant time(state_->clock.advance(frame->start));
    return Frame{std::move(frame->picture), state_->framesRead++, time, time};
} catch (const std::runtime_error& cause) {
    throw unreadable(state_->file, cause);
}

} // namespace curio::vision
