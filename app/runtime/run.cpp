// Makes every part, in order, and hands them to the loop. They are destroyed in reverse, threads first.
#include "app/runtime/run.h"

#include "app/runtime/load_programme.h"
#include "app/runtime/log.h"
#include "app/runtime/loop.h"
#include "app/runtime/paths.h"
#include "app/runtime/saved_calibration.h"

#include <random>
#include <utility>

namespace curio::runtime {

namespace {

content::Settings settingsFor(const RunOptions& options, Problems& problems)
{
    const bool named = !options.settingsFile.empty();
    const std::filesystem::path file = named ? options.settingsFile : defaultSettingsFile();
    std::error_code failure;
    content::Settings settings =
        named || exists(file, failure) ? content::loadSettings(file, problems) : content::Settings{};
    if (!options.camera.empty())
        settings.camera = options.camera;
    return settings;
}

std::vector<vision::BallChoice> ballsFor(const RunOptions& options, const content::Settings& settings,
                                         std::optional<Colour> calibrated)
{
    std::vector<vision::BallChoice> balls{
        options.ball.value_or(calibrated.value_or(settings.ball.value_or(*parseColour("pink"))))};
    if (settings.secondBall)
        balls.emplace_back(*settings.secondBall);
    return balls;
}

std::vector<Colour> coloursOf(const std::vector<vision::BallChoice>& balls)
{
    std::vector<Colour> colours;
    colours.reserve(balls.size());
    for (const vision::BallChoice& ball : balls)
        colours.push_back(std::holds_alternative<Colour>(ball) ? kiosk::brightened(std::get<Colour>(ball))
                                                               : games::palette::pink);
    return colours;
}

std::unique_ptr<Visitor> visitorFor(const std::string& camera, Colour ball)
{
    return camera == "sim" ? puppetVisitor(ball) : camera == "bot" ? botVisitor(ball) : nullptr;
}

} // namespace

void run(const RunOptions& options, Instant processStart)
{
    display::Input input;
    EventLog events(options.events, processStart);

    Problems problems;
    const content::Settings settings = settingsFor(options, problems);
    events.problems(std::exchange(problems, {}));
    const std::filesystem::path show = options.show.empty() ? demoShow() : options.show;
    kiosk::Programme programme = loadProgramme(show, problems);
    events.problems(problems);
    ShowWatch watch(show, programme, problems);

    store::Keeper keeper(stateFolder(options.stateFolder));

    display::Display display(options.display);
    log::info("screen: " + display.describe());

    Doorbell doorbell;
    const auto wake = [&doorbell] { doorbell.ring(); };
    media::Speaker speaker({.openDevice = !options.display.headless,
                            .device = settings.soundDevice,
                            .midiPort = settings.midiPort});
    media::Player player(speaker, wake);
    const kiosk::CalibrationRecord calibration = savedCalibration(keeper, settings);
    const auto balls = ballsFor(options, settings, calibration.ball);
    vision::Eyes eyes({settings.camera, balls, wake});

    const std::vector<Colour> colours = coloursOf(balls);
    const auto visitor = visitorFor(settings.camera, colours.front());
    const std::string footnote = visitor ? visitor->instructions(programme.show) : "";
    kiosk::Kiosk kiosk(std::move(programme),
                       {.stage = display.stage(),
                        .settings = settings,
                        .ballColours = colours,
                        .reach = calibration.reach,
                        .seed = options.seed.value_or(std::random_device{}()),
                        .firstGame = options.game,
                        .footnote = footnote},
                       Clock::now());

    Loop({kiosk, input, display, speaker, player, eyes, keeper, watch, events, doorbell, visitor.get()})
        .run(options.duration);
    if (!options.screenshot.empty())
        display.saveScreenshot(options.screenshot);
}

} // namespace curio::runtime
