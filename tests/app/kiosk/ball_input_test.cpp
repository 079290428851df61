// A simulated hand, seen late and noisily through the tracker's own smoothing, steers with and without
// foresight.
#include "app/kiosk/input/ball_input.h"
#include "tests/support/catch.h"
#include "ui/easing.h"
#include "ui/random.h"
#include "vision/ball/track/smoothing.h"

#include <fmt/core.h>

#include <functional>

using namespace curio;

namespace {

using Path = std::function<double(double seconds)>; ///< across the mirror

struct Moment {
    double truth;
    double steered;
    double lastSeen;
};

/// What is on screen, 60 times a second, with a camera that gives 30 frames a second `delay` late.
std::vector<Moment> steerAlong(const Path& path, Seconds delay, double phase = 0)
{
    constexpr PixelSize size{640, 480};
    const auto instant = [](double seconds) { return Instant(Seconds(100 + seconds)); };
    ui::Random noise(3);
    const auto seenAt = [&](double seconds) {
        const double x = (1 - path(seconds + noise.between(-0.0005, 0.0005))) * size.width - 0.5;
        return vision::Circle{{x + noise.between(-0.6, 0.6), 240 + noise.between(-0.6, 0.6)}, 30};
    };
    kiosk::BallInput balls;
    double captured = -0.5 + phase / 30;
    vision::Motion motion(seenAt(captured), instant(captured));
    std::vector<Moment> moments;
    for (int picture = 0; picture < 120; ++picture) {
        const double now = picture / 60.0;
        while (captured + 1 / 30.0 + delay.count() <= now) {
            captured += 1 / 30.0;
            motion.update(seenAt(captured), 1, instant(captured));
            balls.update({instant(captured), instant(captured) + delay, size, {motion.ball()}});
        }
        moments.push_back({path(now), balls.controls({{0, 0}, {1, 1}}, instant(now))[0].value().x,
                           balls.ball(0, instant(now)).value().at.x});
    }
    return moments;
}

double meanError(const std::vector<Moment>& moments, double Moment::* which)
{
    double sum = 0;
    for (const Moment& moment : moments)
        sum += std::abs(moment.*which - moment.truth);
    return sum / moments.size();
}

/// From rest to rest, with the least jerk, which is how people reach.
Path reachOf(double length, double seconds)
{
    return [=](double now) {
        const double share = std::clamp((now - 0.3) / seconds, 0.0, 1.0);
        return 0.2 + length * std::pow(share, 3) * (10 - 15 * share + 6 * share * share);
    };
}

constexpr std::array captureDelays{Seconds(20ms), Seconds(50ms)};

} // namespace

TEST_CASE("the paddle trails a swing by less than half as much as the camera does", "[prediction]")
{
    for (const Seconds delay : captureDelays)
        for (const double hertz : {0.7, 1.5}) {
            const auto moments = steerAlong(
                [=](double now) { return 0.5 + 0.3 * ui::wave(Seconds(now), Seconds(1 / hertz)); }, delay);
            const double meanSpeed = 4 * 0.3 * hertz;
            const double lag = 1000 * meanError(moments, &Moment::steered) / meanSpeed;
            const double plainLag = 1000 * meanError(moments, &Moment::lastSeen) / meanSpeed;
            INFO(fmt::format("delay {} s, {} Hz: {:.0f} ms behind, against {:.0f}", delay.count(), hertz, lag,
                             plainLag));
            CHECK(lag < 0.45 * plainLag);
        }
}

TEST_CASE("the paddle overshoots no stop by as much as a hundredth of the picture", "[prediction]")
{
    for (const Seconds delay : captureDelays)
        for (const auto& [span, seconds] : {std::pair(0.5, 0.7), {0.6, 0.4}, {0.4, 0.25}}) {
            double overshoot = 0;
            for (const double phase : {0.0, 0.25, 0.5, 0.75})
                for (const Moment& moment : steerAlong(reachOf(span, seconds), delay, phase))
                    overshoot = std::max(overshoot, moment.steered - 0.2 - span);
            INFO(fmt::format("delay {} s, stop in {} s: {:.1f}% of the picture over", delay.count(), seconds,
                             100 * overshoot));
            CHECK(overshoot <= 0.01);
        }
}

TEST_CASE("the paddle is no shakier for the prediction", "[prediction]")
{
    for (const double speed : {0.0, 0.05, 0.3}) {
        const auto moments = steerAlong([=](double now) { return 0.2 + speed * now; }, 50ms);
        const auto roughness = [&](double Moment::* which) {
            double squares = 0;
            for (std::size_t i = 1; i < moments.size(); ++i)
                squares += std::pow(moments[i].*which - moments[i - 1].*which - speed / 60, 2);
            return 640 * std::sqrt(squares / moments.size());
        };
        INFO(fmt::format("speed {}: {:.2f} px, against {:.2f}", speed, roughness(&Moment::steered),
                         roughness(&Moment::lastSeen)));
        CHECK(roughness(&Moment::steered) <= roughness(&Moment::lastSeen) + 0.05);
    }
}
