#include "app/cli/doctor_command.h"

#include "app/display/display.h"
#include "app/health/checkup.h"
#include "app/runtime/paths.h"
#include "app/store/store.h"
#include "common/text.h"
#include "content/settings.h"
#include "vision/eyes.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <thread>

namespace curio::cli {

namespace {

using kiosk::Finding;

constexpr Seconds firstPictureTime = 6s;
constexpr Seconds countingTime = 2s;

void noteTrouble(health::Signs& signs, const DeviceNews& news)
{
    if (news.working)
        signs.troubles.erase(news.device);
    else
        signs.troubles[news.device] = news.message;
}

/// Takes long enough for the sound device and the MIDI port to be tried as well.
void watchCamera(health::Signs& signs)
{
    vision::Eyes eyes({.camera = signs.camera});
    eyes.setScanEffort(vision::ScanEffort::Light);
    eyes.start();
    const Instant giveUpAt = Clock::now() + firstPictureTime;
    while (signs.camera != "none" && !eyes.newestFrame() && Clock::now() < giveUpAt &&
           !signs.troubles.contains(DeviceNews::Device::Camera)) {
        std::this_thread::sleep_for(50ms);
        for (const vision::Observation& observation : eyes.collect())
            if (const auto* news = std::get_if<DeviceNews>(&observation))
                noteTrouble(signs, *news);
    }
    const auto first = eyes.newestFrame();
    std::this_thread::sleep_for(countingTime);
    if (const auto last = eyes.newestFrame(); first && last) {
        signs.cameraPicture = last->picture.size;
        signs.cameraRate = static_cast<double>(last->index - first->index) / countingTime.count();
    }
}

health::Signs examine(const content::Settings& settings, const std::filesystem::path& stateFolder)
{
    health::Signs signs{.camera = settings.camera, .midiPort = settings.midiPort, .stateFolder = stateFolder};
    try {
        signs.screen = display::Display({.window = PixelSize{320, 180}}).describe();
        signs.screen.erase(signs.screen.rfind(',')); // the size is only this window's
    } catch (const std::runtime_error& failure) {
        signs.troubles[DeviceNews::Device::Display] = failure.what();
    }
    try {
        if (exists(store::Store::fileIn(stateFolder)))
            store::Store(stateFolder).scores();
    } catch (const std::runtime_error& failure) {
        signs.troubles[DeviceNews::Device::Store] =
            std::string("the scores cannot be read: ") + failure.what();
    }
    media::Speaker speaker({.device = settings.soundDevice, .midiPort = settings.midiPort});
    watchCamera(signs);
    for (const DeviceNews& news : speaker.collectNews())
        noteTrouble(signs, news);
    signs.sound = speaker.soundDevices();
    return signs;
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
    kiosk::Checkup checkup = health::checkUp(examine(settings, runtime::stateFolder(options.stateFolder)));
    if (!problems.empty())
        checkup.findings.push_back({"Settings",
                                    anyError(problems) ? Finding::Level::Bad : Finding::Level::Note,
                                    joined(problems, &Problem::describe, ". ")});

    const bool ok = std::ranges::count(checkup.findings, Finding::Level::Bad, &Finding::level) == 0;
    options.json ? printCheckupJson(checkup, ok) : printCheckup(checkup);
    return ok ? ExitStatus::Fine : ExitStatus::BadInput;
}

} // namespace curio::cli
