#pragma once

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <filesystem>
#include <stdexcept>
#include <vector>

namespace curio::vision {

/// An open /dev/video node. V4L2 allows queries and controls on it while another descriptor streams from it.
class VideoNode {
public:
    explicit VideoNode(const std::filesystem::path& device)
        : descriptor_(open(device.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC | O_NOCTTY))
    {
        if (descriptor_ < 0)
            throw std::runtime_error(fmt::format("cannot open the camera {}: {}", device.string(),
                                                 std::generic_category().message(errno)));
    }
    ~VideoNode() { close(descriptor_); }
    VideoNode(const VideoNode&) = delete;
    VideoNode& operator=(const VideoNode&) = delete;

    bool query(unsigned long request, auto& argument) const
    {
        return TEMP_FAILURE_RETRY(ioctl(descriptor_, request, &argument)) == 0;
    }

    /// Every result of one of the VIDIOC_ENUM requests.
    template <typename Entry>
    std::vector<Entry> list(unsigned long request, Entry entry) const
    {
        std::vector<Entry> entries;
        for (; query(request, entry); ++entry.index)
            entries.push_back(entry);
        return entries;
    }

private:
    int descriptor_;
};

} // namespace curio::vision
