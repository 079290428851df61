#include "app/runtime/staff/status_check.h"

#include "common/form/suggestion.h"
#include "common/text/text.h"

#include <fmt/format.h>

namespace curio::runtime {

namespace {

using kiosk::Finding;
using enum Finding::Level;

constexpr double slowestGoodRate = 20;
constexpr std::uintmax_t littleSpace = 500'000'000;

Finding cameraFinding(const health::DeviceStatus& devices)
{
    if (devices.camera == "none")
        return {"Camera", Note, "Turned off in the settings."};
    if (!devices.cameraPicture)
        return {"Camera", Bad, "It gives no picture. Unplug it, and plug it in again."};
    const std::string size =
        fmt::format("{} × {}", devices.cameraPicture->width, devices.cameraPicture->height);
    if (!devices.cameraRate)
        return {"Camera", Good, size};
    const bool slow = *devices.cameraRate < slowestGoodRate;
    return {"Camera", slow ? Note : Good,
            fmt::format("{}, {:.0f} pictures a second.{}", size, *devices.cameraRate,
                        slow ? " That is slow for games; more light often helps." : "")};
}

Finding soundFinding(const media::SoundDevices& sound)
{
    if (sound.inUse.empty())
        return {"Sound", Note, "No sound device is open."};
    const std::string choice = " You can choose: " + joined(sound.others, inQuotes) + ".";
    return {"Sound", Good, sound.inUse + "." + (sound.others.empty() ? "" : choice)};
}

Finding midiFinding(const health::DeviceStatus& devices)
{
    return {"MIDI", Good,
            devices.midiPort.empty() ? "Notes go to the virtual port \"Curio\"."
                                     : "Notes go to \"" + devices.midiPort + "\"."};
}

Finding diskFinding(const health::Status& status)
{
    if (status.diskError)
        return {"Disk", Bad, "It cannot be read: " + status.diskError.message() + "."};
    const bool low = status.disk.available < littleSpace;
    return {"Disk", low ? Note : Good,
            fmt::format("{} free of {}.{}", sizeInWords(status.disk.available),
                        sizeInWords(status.disk.capacity), low ? " A new show may not fit." : "")};
}

Finding decoderFinding(const health::Status& status)
{
    if (status.missingDecoders.empty())
        return {"Clips", Good, "Plays " + joined(status.decoders) + "."};
    return {"Clips", Bad,
            "Cannot play " + joined(status.missingDecoders) +
                ". Install a full build of FFmpeg's libavcodec."};
}

} // namespace

kiosk::Checkup describe(const health::Status& status)
{
    const health::DeviceStatus& devices = status.devices;
    const auto unless = [&](Device device, const Finding& finding, Finding::Level level = Bad) {
        const auto fault = devices.faults.find(device);
        return fault == devices.faults.end() ? finding
                                             : Finding{finding.topic, level, asSentence(fault->second)};
    };
    return {status.version,
            {unless(Device::Camera, cameraFinding(devices)),
             unless(Device::Display, {"Screen", Good, devices.screen + "."}),
             unless(Device::Audio, soundFinding(devices.sound)),
             // Few kiosks have an instrument, so its lack is bad only if one was asked for.
             unless(Device::Midi, midiFinding(devices), devices.midiPort.empty() ? Note : Bad),
             unless(Device::Store, diskFinding(status)), decoderFinding(status)},
            status.recentFaults};
}

void StatusCheck::begin(health::DeviceStatus devices, std::optional<vision::Frame> frame)
{
    constexpr Seconds maxCountingTime = 5s; // a rate over longer is not the present one
    if (result_.valid())
        return;
    if (frame) {
        devices.cameraPicture = std::exchange(frame->picture, {}).size; // a camera has few buffers
        if (lastFrame_ && frame->index > lastFrame_->index &&
            frame->capturedAt - lastFrame_->capturedAt < maxCountingTime)
            devices.cameraRate = static_cast<double>(frame->index - lastFrame_->index) /
                                 (frame->capturedAt - lastFrame_->capturedAt).count();
    }
    lastFrame_ = frame;
    result_ = std::async(std::launch::async, health::readStatus, std::move(devices), stateFolder_);
}

std::optional<kiosk::Checkup> StatusCheck::takeResult()
{
    const bool ready = result_.valid() && result_.wait_for(0s) == std::future_status::ready;
    return ready ? std::optional(describe(result_.get())) : std::nullopt;
}

} // namespace curio::runtime
