#pragma once

#include "common/av/handles.h"

#include <filesystem>
#include <optional>
#include <vector>

namespace curio::av {

constexpr int maxVideoMegapixels = 36; ///< 8K

/// An open video or sound file. Times count from its first picture or sound.
class Input {
public:
    /// Probing decodes several frames. MP4 and Matroska state all that playing needs, but not all that
    /// copying their packets does.
    enum class Probing { IfNeeded, Always };

    /// Opens no other file and no connection, whatever this one holds. Throws std::runtime_error, with the
    /// cause and cure but not the file's name.
    explicit Input(const std::filesystem::path& file, Probing probing = Probing::IfNeeded);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

    /// The tracks of one type, with those that are marked as default first. Cover art is no track.
    std::vector<AVStream*> tracks(AVMediaType type) const;

    /// The first of those, or null.
    AVStream* track(AVMediaType type) const;

    /// 0 if the file does not state it.
    Seconds length() const;

    /// Whether length() is more than a guess from the file's size.
    bool statesLength() const;

    /// Where the track ends, if the container says so exactly.
    std::optional<Seconds> endOf(const AVStream& track) const;

    Seconds timeOf(std::int64_t timestamp, const AVStream& track) const;
    bool timestampsMayJump() const;

    /// Goes to about the keyframe before `time`. Returns whether it could.
    bool seek(const AVStream& track, Seconds time);

    /// The track's next packet; false at the end.
    bool read(const AVStream& track, AVPacket& packet);

    /// How often the container has been found damaged.
    int errorCount() const { return errorCount_; }

private:
    bool is(std::string_view format) const;
    void findOrigin();

    int errorCount_ = 0;
    Owned<AVFormatContext, avformat_close_input> context_;
    Seconds origin_{0};
    Packet peeked_;
};

} // namespace curio::av
