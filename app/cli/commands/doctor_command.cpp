#include "app/cli/commands.h"
#include "app/display/display.h"
#include "app/runtime/paths.h"
#include "app/runtime/staff/status_check.h"
#include "app/store/store.h"
#include "common/text/text.h"
#include "content/model/settings.h"
#include "vision/pipeline.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <thread>

namespace curio::cli {

namespace {

using kiosk::Finding;

constexpr Seconds firstPictureTime = 6s;
constexpr Seconds countingTime = 2s;

void noteFault(health::DeviceStatus& devices, const DeviceEvent& event)
{
    if (event.working)
        devices.faults.erase(event.device);
    else
        devices.faults[event.device] = event.message;
}

/// Takes long enough for the sound device and the MIDI port to be tried as well.
void watchCamera(health::DeviceStatus& devices)
{
    vision::Pipeline visionPipeline({.camera = devices.camera});
    visionPipeline.setScanEffort(vision::ScanEffort::Light);
    visionPipeline.start();
    const Instant giveUpAt = Clock::now() + firstPictureTime;
    while (devices.camera != "none" && !visionPipeline.newestFrame() && Clock::now() < giveUpAt &&
           !devices.faults.contains(Device::Camera)) {
        std::this_thread::sleep_for(50ms);
        for (const vision::Observation& observation : visionPipeline.takeAll())
            if (const auto* event = std::get_if<DeviceEvent>(&observation))
                noteFault(devices, *event);
    }
    const auto first = visionPipeline.newestFrame();
    std::this_thread::sleep_for(countingTime);
    if (const auto last = visionPipeline.newestFrame(); first && last) {
        devices.cameraPicture = last->picture.size;
        devices.cameraRate = static_cast<double>(last->index - first->index) / countingTime.count();
    }
}

health::DeviceStatus examine(const content::Settings& settings, const std::filesystem::path& stateFolder)
{
    health::DeviceStatus devices{.camera = settings.camera, .midiPort = settings.midiPort};
    try {
        devices.screen = display::Display({.window = PixelSize{320, 180}}).describe();
        devices.screen.erase(devices.screen.rfind(',')); // the size is only this window's
    } catch (const std::runtime_error& failure) {
        devices.faults[Device::Display] = failure.what();
    }
    try {
        if (exists(store::Store::fileIn(stateFolder)))
            store::Store(stateFolder).scores();
    } catch (const std::runtime_error& failure) {
        devices.faults[Device::Store] = std::string("the scores cannot be read: ") + failure.what();
    }
    media::AudioEngine audio({.device = settings.soundDevice, .midiPort = settings.midiPort});
    watchCamera(devices);
    for (const DeviceEvent& event : audio.takeEvents())
        noteFault(devices, event);
    devices.sound = audio.soundDevices();
    return devices;
}

const char* wordFor(Finding::Level level)
{
    return level == Finding::Level::Good ? "good" : level == Finding::Level::Note ? "note" : "bad";
}

void printCheckupJson(const kiosk::Checkup& checkup, bool ok)
{
    nlohmann::ordered_json json{{"ok", ok}, {"version", checkup.version}};
    for (const Finding& finding : checkup.findings)
        json["findings"][lowerCase(finding.topic)] = {{"level", wordFor(finding.level)},
                                                      {"text", finding.text}};
    json["recent_faults"] = checkup.recentFaults;
    fmt::print("{}\n", json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

void printCheckup(const kiosk::Checkup& checkup)
{
    fmt::print("Curio {}\n\n", checkup.version);
    for (const Finding& finding : checkup.findings)
        fmt::print("{:<9} {:<5} {}\n", finding.topic, wordFor(finding.level), printable(finding.text));
    fmt::print("\nRecent faults:{}\n", checkup.recentFaults.empty() ? " none" : "");
    for (const std::string& fault : checkup.recentFaults)
        fmt::print("  {}\n", printable(fault));
}

} // namespace

ExitStatus doctor(const DoctorOptions& options)
{
    Problems problems;
    content::Settings settings = runtime::chosenSettings(options.settingsFile, problems);
    if (!options.camera.empty())
        settings.camera = options.camera;
    const std::filesystem::path state = runtime::stateFolder(options.stateFolder);
    kiosk::Checkup checkup = runtime::describe(health::readStatus(examine(settings, state), state));
    if (!problems.empty())
        checkup.findings.push_back({"Settings",
                                    anyError(problems) ? Finding::Level::Bad : Finding::Level::Note,
                                    joined(problems, &Problem::describe, ". ")});

    const bool ok = std::ranges::count(checkup.findings, Finding::Level::Bad, &Finding::level) == 0;
    options.json ? printCheckupJson(checkup, ok) : printCheckup(checkup);
    return ok ? ExitStatus::Fine : ExitStatus::BadInput;
}

} // namespace curio::cli
