#include "vision/codes/ring.h"

#include <array>
#include <complex>
#include <numbers>
#include <span>

namespace curio::vision::qr {

namespace {

constexpr int spokeCount = 24;
constexpr int maxBrokenDiameters = 4;

/// Pixels to the middle of the ring along one spoke, or 0. Ink spread moves the ring's edges but not its
/// middle.
float ringRadius(const InkView& view, const Relief& relief, const Suspect& suspect, cv::Point2f direction)
{
    const float flat = suspect.polarity == Polarity::DarkOnLight ? -Relief::flat : Relief::flat;
    const float step = std::max(0.5F, suspect.pitch / 2);
    const float margin = relief.margin / 2.F;
    std::array<float, 2> edges{};
    float side = 1;
    int steps = 1;
    float before = view.at(suspect.centre) - flat;
    for (float& edge : edges) {
        for (; edge == 0; ++steps) {
            if (steps * step > 8 * suspect.pitch)
                return 0;
            const float ink = view.at(suspect.centre + direction * (steps * step)) - flat;
            if (side * ink < -margin)
                edge = step * (steps - std::clamp(ink / (ink - before - side * 0.01F), 0.F, 0.99F));
            before = ink;
        }
        side = -side;
    }
    return edges[1] < 3 * edges[0] ? (edges[0] + edges[1]) / 2 : 0;
}

/// A parallelogram's second moments give its shape but for a turn. With that shape undone it is a square,
/// whose fourth moment gives the turn, and is nil for a circle.
std::optional<Finder> finderOfRing(std::span<const cv::Point2f> ring)
{
    const auto next = [ring](std::size_t i) { return ring[(i + 1) % ring.size()]; };
    float area = 0;
    cv::Point2f centre;
    cv::Vec3f moments;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const cv::Point2f a = ring[i];
        const cv::Point2f b = next(i);
        const cv::Point2f sum = a + b;
        const auto slice = static_cast<float>(a.cross(b) / 2);
        area += slice;
        centre += sum * (slice / 3);
        moments += cv::Vec3f(a.x * a.x + b.x * b.x + sum.x * sum.x, a.x * a.y + b.x * b.y + sum.x * sum.y,
                             a.y * a.y + b.y * b.y + sum.y * sum.y) *
                   (slice / 12);
    }
    centre /= area;
    constexpr float varianceOfSquare = 4.F / 3; // of side 4
    const float xx = (moments[0] / area - centre.x * centre.x) / varianceOfSquare;
    const float xy = (moments[1] / area - centre.x * centre.y) / varianceOfSquare;
    const float yy = (moments[2] / area - centre.y * centre.y) / varianceOfSquare;
    if (!(xx > 0 && xx * yy - xy * xy > 0.5F))
        return std::nullopt;
    const Patch shape{centre, {std::sqrt(xx), xy / std::sqrt(xx)}, {0, std::sqrt(yy - xy * xy / xx)}};

    std::complex<float> fourth;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const cv::Point2f p = shape.inModules(ring[i] - centre);
        const cv::Point2f q = shape.inModules(next(i) - centre);
        const std::complex<float> a(p.x, p.y);
        const std::complex<float> b(q.x, q.y);
        fourth += static_cast<float>(p.cross(q) / 30) *
                  ((((a + b) * a + b * b) * a + b * b * b) * a + b * b * b * b);
    }
    constexpr float fourthOfSquare = 68;
    const float turn = std::arg(-fourth) / 4;
    Finder finder{{centre, shape.across * std::cos(turn) + shape.down * std::sin(turn),
                   shape.down * std::cos(turn) - shape.across * std::sin(turn)}};
    finder.round = std::abs(fourth) < 0.25F * fourthOfSquare;
    if (finder.round) {
        constexpr float circleOverSquare = 1.1F; // between a blurred square's 1 and a true circle's 1.15
        finder.across *= circleOverSquare;
        finder.down *= circleOverSquare;
    }
    return finder;
}

} // namespace

std::optional<Finder> traceRing(const Relief& relief, const Suspect& suspect)
{
    constexpr int diameters = spokeCount / 2;
    constexpr float maxLopsided = 1.5F;
    const InkView view(relief.heights, 1, suspect.polarity);
    std::array<cv::Point2f, spokeCount> ring;
    std::array<cv::Point2f, diameters> opposite;
    int whole = 0;
    for (int i = 0; i < diameters; ++i) {
        const float angle = std::numbers::pi_v<float> * i / diameters;
        const cv::Point2f direction(std::cos(angle), std::sin(angle));
        const float ahead = ringRadius(view, relief, suspect, direction);
        const float back = ahead > 0 ? ringRadius(view, relief, suspect, -direction) : 0;
        if (std::max(ahead, back) < maxLopsided * std::min(ahead, back)) {
            ring[whole] = direction * ahead;
            opposite[whole++] = direction * -back;
        } else if (i + 1 - whole > maxBrokenDiameters) {
            return std::nullopt;
        }
    }
    std::copy_n(opposite.begin(), whole, ring.begin() + whole);
    std::optional<Finder> finder = finderOfRing(std::span(ring).first(2 * whole));
    if (finder) {
        finder->centre += suspect.centre;
        finder->polarity = suspect.polarity;
    }
    return finder;
}

} // namespace curio::vision::qr
