#include "app/runtime/staff/status_check.h"

#include "common/form/suggestion.h"
#include "common/text/text.h"

#include <fmt/format.h>

namespace curio::runtime {

namespace {

using content::Translator;
using kiosk::Finding;
using enum Finding::Level;

constexpr double slowestGoodRate = 20;
constexpr std::uintmax_t littleSpace = 500'000'000;

Finding cameraFinding(const health::DeviceStatus& devices, const Translator& tr)
{
    if (devices.camera == "none")
        return {tr("Camera"), Note, tr("Turned off in the settings.")};
    if (!devices.cameraPicture)
        return {tr("Camera"), Bad, tr("It gives no picture. Unplug it, and plug it in again.")};
    const std::string size =
        fmt::format("{} × {}", devices.cameraPicture->width, devices.cameraPicture->height);
    if (!devices.cameraRate)
        return {tr("Camera"), Good, size};
    const bool slow = *devices.cameraRate < slowestGoodRate;
    return {tr("Camera"), slow ? Note : Good,
            tr("{0}, {1} pictures a second.", size, std::lround(*devices.cameraRate)) +
                (slow ? " " + tr("That is slow for games; more light often helps.") : "")};
}

Finding soundFinding(const media::SoundDevices& sound, const Translator& tr)
{
    if (sound.inUse.empty())
        return {tr("Sound"), Note, tr("No sound device is open.")};
    const std::string choice = " " + tr("You can choose: {0}.", joined(sound.others, inQuotes));
    return {tr("Sound"), Good, sound.inUse + "." + (sound.others.empty() ? "" : choice)};
}

Finding midiFinding(const health::DeviceStatus& devices, const Translator& tr)
{
    return {"MIDI", Good,
            devices.midiPort.empty() ? tr("Notes go to the virtual port \"Curio\".")
                                     : tr("Notes go to \"{0}\".", devices.midiPort)};
}

Finding diskFinding(const health::Status& status, const Translator& tr)
{
    if (status.diskError)
        return {tr("Disk"), Bad, tr("It cannot be read: {0}.", status.diskError.message())};
    const bool low = status.disk.available < littleSpace;
    return {tr("Disk"), low ? Note : Good,
            tr("{0} free of {1}.", sizeInWords(status.disk.available), sizeInWords(status.disk.capacity)) +
                (low ? " " + tr("A new show may not fit.") : "")};
}

Finding decoderFinding(const health::Status& status, const Translator& tr)
{
    if (status.missingDecoders.empty())
        return {tr("Clips"), Good, tr("Plays {0}.", joined(status.decoders))};
    return {
        tr("Clips"), Bad,
        tr("Cannot play {0}. Install a full build of FFmpeg's libavcodec.", joined(status.missingDecoders))};
}

} // namespace

kiosk::Checkup describe(const health::Status& status, const Translator& tr)
{
    const health::DeviceStatus& devices = status.devices;
    const auto unless = [&](Device device, const Finding& finding, Finding::Level level = Bad) {
        const auto fault = devices.faults.find(device);
        return fault == devices.faults.end() ? finding
                                             : Finding{finding.topic, level, asSentence(fault->second)};
    };
    kiosk::Checkup checkup{
        status.version,
        {unless(Device::Camera, cameraFinding(devices, tr)),
         unless(Device::Display, {tr("Screen"), Good, devices.screen + "."}),
         unless(Device::Audio, soundFinding(devices.sound, tr)),
         // Few kiosks have an instrument, so its lack is bad only if one was asked for.
         unless(Device::Midi, midiFinding(devices, tr), devices.midiPort.empty() ? Note : Bad),
         unless(Device::Store, diskFinding(status, tr)), decoderFinding(status, tr)},
        status.recentFaults};
    std::vector<std::string> visionFaults;
    for (const auto& [device, fault] : devices.faults)
        if (device >= Device::Tracker)
            visionFaults.push_back(asSentence(fault));
    if (!visionFaults.empty())
        checkup.findings.push_back({tr("Recognition"), Bad, joined(visionFaults, {}, " ")});
    return checkup;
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

std::optional<kiosk::Checkup> StatusCheck::takeResult(const Translator& tr)
{
    const bool ready = result_.valid() && result_.wait_for(0s) == std::future_status::ready;
    return ready ? std::optional(describe(result_.get(), tr)) : std::nullopt;
}

} // namespace curio::runtime
