#pragma once

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <filesystem>
#include <stdexcept>
#include <vector>

namespace curio::vision {

/// An open /dev/video node. V4L2 lets it be asked things while another descriptor streams from it.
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

    bool ask(unsigned long request, auto& query) const
    {
        return TEMP_FAILURE_RETRY(ioctl(descriptor_, request, &query)) == 0;
    }

    /// Every answer to one of V4L2's numbered questions.
    template <typename Query>
    std::vector<Query> list(unsigned long request, Query query) const
    {
        std::vector<Query> answers;
        for (; ask(request, query); ++query.index)
            answers.push_back(query);
        return answers;
    }

private:
    int descriptor_;
};

} // namespace curio::vision
