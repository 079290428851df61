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
    content::Settings settings = chosenSettings(options.settingsFile, problems);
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

Ending runOnce(const RunOptions& options, display::Input& input, EventLog& events, Caretaker& caretaker)
{
    Problems problems;
    const content::Settings settings = settingsFor(options, problems);
    events.problems(std::exchange(problems, {}));
    caretaker.noteSettings(settings);
    const std::filesystem::path show = options.show.empty() ? demoShow() : options.show;
    kiosk::Programme programme = loadProgramme(show, problems);
    events.showLoaded(problems);
    ShowWatch watch(show, programme, problems, caretaker.vitals());

    store::Keeper keeper(stateFolder(options.stateFolder), caretaker.vitals(), caretaker.saves());

    display::DisplayOptions mounted = options.display;
    mounted.quarterTurns = settings.quarterTurns;
    input.setQuarterTurns(settings.quarterTurns);
    const auto screen = caretaker.openScreen(mounted, input);
    if (!screen)
        return Ending::Stopped;
    display::Display& display = *screen;
    log::info("screen: " + display.describe());

    Doorbell doorbell;
    const auto wake = [&doorbell] { doorbell.ring(); };
    media::Speaker speaker({.openDevice = !options.display.headless,
                            .device = settings.soundDevice,
                            .midiPort = settings.midiPort,
                            .ownsMixers = caretaker.unattended(),
                            .vitals = caretaker.vitals()});
    media::Player player(speaker, wake);
    const kiosk::CalibrationRecord calibration = savedCalibration(keeper, settings, !options.sticks.empty());
    const auto balls = ballsFor(options, settings, calibration.ball);
    vision::Eyes eyes({settings.camera, balls, wake, caretaker.vitals()});

    const std::vector<Colour> colours = coloursOf(balls);
    const auto visitor = visitorFor(settings.camera, colours.front());
    const std::string footnote = visitor ? visitor->instructions(programme.show) : "";
    kiosk::Kiosk kiosk(std::move(programme),
                       {.stage = display.stage(),
                        .settings = settings,
                        .ballColours = colours,
                        .reach = calibration.reach,
                        .saves = caretaker.saves(),
                        .seed = options.seed.value_or(std::random_device{}()),
                        .firstGame = options.game,
                        .footnote = footnote},
                       Clock::now());

    const Ending ending = Loop({kiosk, input, display, speaker, player, eyes, keeper, watch, caretaker,
                                events, doorbell, visitor.get()})
                              .run(options.duration);
    if (!options.screenshot.empty())
        display.saveScreenshot(options.screenshot);
    return ending;
}

} // namespace

Ending run(const RunOptions& options, Instant processStart)
{
    if (!options.screenshot.empty())
        requireReplaceable(options.screenshot, display::isScreenshot);
    log::keepIn(stateFolder(options.stateFolder));
    try {
        library::finishInterruptedChange(options.show.empty() ? demoShow() : options.show);
    } catch (const std::runtime_error& failure) { // the show is whole all the same
        log::warning(failure.what());
    }
    display::Input input;
    EventLog events(options.events, processStart);
    Caretaker caretaker(options, events);
    while (true)
        if (const Ending ending = runOnce(options, input, events, caretaker); ending != Ending::StartAgain)
            return ending;
}

} // namespace curio::runtime
