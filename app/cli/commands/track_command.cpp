#include "app/cli/commands.h"
#include "common/text/text.h"
#include "vision/ball/tracker.h"
#include "vision/camera/file/file_reader.h"

#include <fmt/core.h>

#include <stdexcept>

namespace curio::cli {

namespace {

using vision::Ball;

void printJson(std::int64_t frame, const std::optional<Ball>& ball, Milliseconds took)
{
    const std::string place = ball ? fmt::format(R"("x": {:.2f}, "y": {:.2f}, "r": {:.2f}, )", ball->centre.x,
                                                 ball->centre.y, ball->radius)
                                   : "";
    fmt::print("{{\"frame\": {}, \"found\": {}, {}\"ms\": {:.4f}}}\n", frame, ball.has_value(), place,
               took.count());
}

void printForPeople(std::int64_t frame, const std::optional<Ball>& ball)
{
    if (ball)
        fmt::print("frame {}: ball at {:.0f},{:.0f}, radius {:.0f}, moving {:.0f} pixels a second\n", frame,
                   ball->centre.x, ball->centre.y, ball->radius, length(ball->velocity));
    else
        fmt::print("frame {}: no ball\n", frame);
}

void trackFilm(const TrackOptions& options)
{
    const auto* sample = std::get_if<vision::BallSample>(&options.ball);
    std::optional<vision::Tracker> tracker;
    if (sample == nullptr)
        tracker.emplace(std::get<Colour>(options.ball));

    vision::FileReader film(options.film);
    std::int64_t frames = 0;
    std::int64_t sightings = 0;
    while (const auto frame = film.next()) {
        if (sample != nullptr && frame->index == sample->frame)
            tracker.emplace(frame->picture, *sample);
        const auto start = Clock::now();
        const auto ball = tracker ? tracker->track(frame->picture, frame->capturedAt) : std::nullopt;
        const Milliseconds took = Clock::now() - start;
        if (options.json)
            printJson(frame->index, ball, took);
        else
            printForPeople(frame->index, ball);
        ++frames;
        sightings += ball ? 1 : 0;
    }

    if (sample != nullptr && !tracker)
        throw std::invalid_argument(
            fmt::format("the sample is in frame {}, but the film has only {} frames, counted from 0",
                        sample->frame, frames));
    if (!options.json)
        fmt::print("Found the ball in {} of {} frames.\n", sightings, frames);
}

} // namespace

ExitStatus track(const TrackOptions& options)
{
    try {
        trackFilm(options);
        return ExitStatus::Fine;
    } catch (const std::exception& error) {
        fmt::print(stderr, "curio track: {}\n", printable(error.what()));
        return ExitStatus::BadInput;
    }
}

} // namespace curio::cli
