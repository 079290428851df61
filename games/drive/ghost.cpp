#include "games/drive/ghost.h"

#include <sstream>

namespace curio::games::drive {

namespace {

/// Times, positions and headings are all written in thousandths.
constexpr double thousandths = 1000;
constexpr double maxMetresFromOrigin = 1000;

/// FNV-1a, of the road to the nearest metre.
std::uint32_t checksumOf(const Track& track)
{
    std::uint32_t hash = 2166136261;
    for (const Pose& pose : track.road())
        for (const double metres : {pose.at.x, pose.at.y})
            hash = (hash ^ static_cast<std::uint32_t>(std::lround(metres))) * 16777619;
    return hash;
}

} // namespace

std::optional<Pose> Ghost::at(Seconds intoLap) const
{
    const auto index = static_cast<std::size_t>(intoLap / sampleInterval);
    if (index + 1 >= poses.size())
        return std::nullopt;
    const double fraction = intoLap / sampleInterval - static_cast<double>(index);
    const Pose& from = poses[index];
    return Pose{mix(from.at, poses[index + 1].at, fraction), from.heading};
}

std::string ghostText(const Ghost& ghost, const Track& track)
{
    std::string text = std::to_string(checksumOf(track));
    const auto add = [&text](double value) {
        text += ' ' + std::to_string(std::lround(value * thousandths));
    };
    add(ghost.time.count());
    for (const Pose& pose : ghost.poses)
        for (const double value : {pose.at.x, pose.at.y, pose.heading.x, pose.heading.y})
            add(value);
    return text;
}

Ghost parseGhost(const std::string& text, const Track& track)
{
    std::istringstream numbers(text);
    std::uint32_t checksum = 0;
    int milliseconds = 0;
    if (!(numbers >> checksum >> milliseconds) || checksum != checksumOf(track))
        return {};
    Ghost ghost{Seconds(milliseconds / thousandths)};
    for (Pose pose; numbers >> pose.at.x >> pose.at.y >> pose.heading.x >> pose.heading.y;) {
        pose = {pose.at / thousandths, pose.heading / thousandths};
        if (!(length(pose.at) < maxMetresFromOrigin && std::abs(length(pose.heading) - 1) < 0.01))
            return {};
        ghost.poses.push_back(pose);
    }
    const double samplesMissing =
        ghost.time / Ghost::sampleInterval - static_cast<double>(ghost.poses.size());
    return std::abs(samplesMissing) < 2 ? ghost : Ghost{};
}

} // namespace curio::games::drive
