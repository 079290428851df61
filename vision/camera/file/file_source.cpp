#include "vision/camera/file/file_source.h"

#include "vision/camera/file/file_reader.h"
#include "vision/camera/pacer.h"

namespace curio::vision {

namespace {

class FileSource : public Source {
public:
    FileSource(const std::filesystem::path& file, const std::stop_token& stop)
        : reader_(file, stop), pacer_(stop)
    {}

    std::optional<Capture> next() override
    {
        std::optional<Frame> frame = reader_.next();
        const bool showing = frame || (last_ && last_->index == 0);
        // Waiting after the last frame keeps it in view for one frame time.
        time_ = frame ? frame->capturedAt.time_since_epoch() : time_ + usualFrameTime;
        if (frame)
            last_ = std::move(frame);
        const std::optional<Instant> due = pacer_.await(time_);
        if (!due || !showing)
            return std::nullopt;
        return Capture{last_->picture, *due};
    }

    /// A video that breaks part of the way through would only play up to the break again.
    bool worthReopening() const override { return !last_; }

private:
    FileReader reader_;
    Pacer pacer_;
    std::optional<Frame> last_;
    Seconds time_{};
};

} // namespace

std::unique_ptr<Source> openFileSource(const std::filesystem::path& file, const std::stop_token& stop)
{
    return std::make_unique<FileSource>(file, stop);
}

} // namespace curio::vision
