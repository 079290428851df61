#include "app/health/checkup.h"

#include "app/runtime/log.h"
#include "common/form/suggestion.h"
#include "common/gst/pipeline.h"
#include "common/text.h"

#include <fmt/core.h>

#include <array>

namespace curio::health {

namespace fs = std::filesystem;

namespace {

using kiosk::Finding;
using Device = DeviceNews::Device;
using enum Finding::Level;

constexpr double slowestGoodRate = 20;
constexpr std::uintmax_t littleSpace = 500'000'000;
constexpr std::size_t faultsListed = 5;

Finding cameraFinding(const Signs& signs)
{
    if (signs.camera == "none")
        return {"Camera", Note, "Turned off in the settings."};
    if (!signs.cameraPicture)
        return {"Camera", Bad, "It gives no picture. Unplug it, and plug it in again."};
    const std::string size = fmt::format("{} × {}", signs.cameraPicture->width, signs.cameraPicture->height);
    if (!signs.cameraRate)
        return {"Camera", Good, size};
    const bool slow = *signs.cameraRate < slowestGoodRate;
    return {"Camera", slow ? Note : Good,
            fmt::format("{}, {:.0f} pictures a second.{}", size, *signs.cameraRate,
                        slow ? " That is slow for games; more light often helps." : "")};
}

Finding soundFinding(const media::SoundDevices& sound)
{
    if (sound.inUse.empty())
        return {"Sound", Note, "No sound device is open."};
    const std::string choice = " You can choose: " + joined(sound.others, inQuotes) + ".";
    return {"Sound", Good, sound.inUse + "." + (sound.others.empty() ? "" : choice)};
}

Finding midiFinding(const Signs& signs)
{
    return {"MIDI", Good,
            signs.midiPort.empty() ? "Notes go to the virtual port \"Curio\"."
                                   : "Notes go to \"" + signs.midiPort + "\"."};
}

Finding diskFinding(const fs::path& stateFolder)
{
    std::error_code failure;
    fs::path folder = absolute(stateFolder, failure);
    while (folder.has_relative_path() && !exists(folder, failure))
        folder = folder.parent_path();
    const fs::space_info space = fs::space(folder, failure);
    if (failure)
        return {"Disk", Bad, "It cannot be read: " + failure.message() + "."};
    const bool low = space.available < littleSpace;
    return {"Disk", low ? Note : Good,
            fmt::format("{} free of {}.{}", sizeInWords(space.available), sizeInWords(space.capacity),
                        low ? " A new show may not fit." : "")};
}

Finding decoderFinding()
{
    constexpr std::array<std::pair<const char*, const char*>, 6> formats{
        {{"H.264", "video/x-h264"},
         {"H.265", "video/x-h265"},
         {"VP9", "video/x-vp9"},
         {"JPEG", "image/jpeg"},
         {"AAC", "audio/mpeg,mpegversion=4"},
         {"MP3", "audio/mpeg,layer=3,mpegversion=1"}}};
    std::vector<std::string> found;
    std::vector<std::string> missing;
    for (const auto& [name, type] : formats)
        (gst::canDecode(type) ? found : missing).emplace_back(name);
    if (missing.empty())
        return {"Clips", Good, "Plays " + joined(found) + "."};
    return {"Clips", Bad,
            "Cannot play " + joined(missing) + ". Install GStreamer's base, good, bad and libav plugins."};
}

} // namespace

kiosk::Checkup checkUp(const Signs& signs)
{
    const auto unless = [&](Device device, const Finding& finding, Finding::Level level = Bad) {
        const auto trouble = signs.troubles.find(device);
        return trouble == signs.troubles.end() ? finding
                                               : Finding{finding.topic, level, asSentence(trouble->second)};
    };
    return {CURIO_VERSION,
            {unless(Device::Camera, cameraFinding(signs)),
             unless(Device::Display, {"Screen", Good, signs.screen + "."}),
             unless(Device::Audio, soundFinding(signs.sound)),
             // Few kiosks have an instrument, so its lack is bad only if one was asked for.
             unless(Device::Midi, midiFinding(signs), signs.midiPort.empty() ? Note : Bad),
             unless(Device::Store, diskFinding(signs.stateFolder)), decoderFinding()},
            log::recentFaults(signs.stateFolder, faultsListed)};
}

} // namespace curio::health
