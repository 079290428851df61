#include "app/kiosk/screens/staff/calibration_record.h"

#include <fmt/core.h>

#include <sstream>

namespace curio::kiosk {

namespace {

std::string wordFor(const std::optional<Colour>& colour)
{
    return colour ? hexOf(*colour) : "none";
}

bool isSpan(double from, double to)
{
    return from >= 0 && to <= 1 && to - from >= 0.1;
}

} // namespace

store::SetValue CalibrationRecord::toRemember() const
{
    std::string text = fmt::format("{:.3f} {:.3f} {:.3f} {:.3f} {} {}", reach.topLeft.x, reach.bottomRight.x,
                                   reach.topLeft.y, reach.bottomRight.y, wordFor(ball), wordFor(ballSetting));
    if (secondBall)
        text += fmt::format(" {} {}", wordFor(secondBall), wordFor(secondBallSetting));
    return {key, text};
}

std::optional<CalibrationRecord> CalibrationRecord::parse(const std::string& text)
{
    Reach reach;
    std::string ball;
    std::string ballSetting;
    std::istringstream words(text);
    words >> reach.topLeft.x >> reach.bottomRight.x >> reach.topLeft.y >> reach.bottomRight.y >> ball >>
        ballSetting;
    if (!words || !isSpan(reach.topLeft.x, reach.bottomRight.x) ||
        !isSpan(reach.topLeft.y, reach.bottomRight.y))
        return std::nullopt;
    std::string secondBall;
    std::string secondBallSetting;
    words >> secondBall >> secondBallSetting; // absent unless a second ball was calibrated
    return CalibrationRecord{reach, parseColour(ball), parseColour(ballSetting), parseColour(secondBall),
                             parseColour(secondBallSetting)};
}

Colour brightened(Colour measured)
{
    const double gain = std::max(235.0 / std::max({+measured.red, +measured.green, +measured.blue, 1}), 1.0);
    const auto lifted = [gain](std::uint8_t level) { return static_cast<std::uint8_t>(level * gain); };
    return {lifted(measured.red), lifted(measured.green), lifted(measured.blue)};
}

} // namespace curio::kiosk
