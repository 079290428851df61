#include "vision/recognise/qr/locate/finder_trace.h"

#include <array>
#include <complex>
#include <numbers>
#include <span>

namespace curio::vision::qr {

namespace {

constexpr int rayCount = 24;
constexpr int maxBrokenDiameters = 4;

/// Pixels to the middle of the ring along one ray, or 0. Ink spread moves the ring's edges but not its
/// middle.
float ringRadius(const InkSampler& sampler, const LocalContrast& contrast, const FinderCandidate& candidate,
                 cv::Point2f direction)
{
    const float zero =
        candidate.polarity == Polarity::DarkOnLight ? -LocalContrast::zero : LocalContrast::zero;
    const float step = std::max(0.5F, candidate.moduleSize / 2);
    const float hysteresis = contrast.hysteresis / 2.F;
    std::array<float, 2> edges{};
    float sign = 1;
    int steps = 1;
    float previous = sampler.at(candidate.centre) - zero;
    for (float& edge : edges) {
        for (; edge == 0; ++steps) {
            if (steps * step > 8 * candidate.moduleSize)
                return 0;
            const float ink = sampler.at(candidate.centre + direction * (steps * step)) - zero;
            if (sign * ink < -hysteresis)
                edge = step * (steps - std::clamp(ink / (ink - previous - sign * 0.01F), 0.F, 0.99F));
            previous = ink;
        }
        sign = -sign;
    }
    return edges[1] < 3 * edges[0] ? (edges[0] + edges[1]) / 2 : 0;
}

/// A parallelogram's second moments give its shape up to a rotation. With that shape undone it is a square,
/// whose fourth moment gives the rotation, and is zero for a circle.
std::optional<FinderPattern> finderFromMoments(std::span<const cv::Point2f> ring)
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
    const AffinePatch shape{centre, {std::sqrt(xx), xy / std::sqrt(xx)}, {0, std::sqrt(yy - xy * xy / xx)}};

    std::complex<float> fourthMoment;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const cv::Point2f p = shape.inModules(ring[i] - centre);
        const cv::Point2f q = shape.inModules(next(i) - centre);
        const std::complex<float> a(p.x, p.y);
        const std::complex<float> b(q.x, q.y);
        fourthMoment += static_cast<float>(p.cross(q) / 30) *
                        ((((a + b) * a + b * b) * a + b * b * b) * a + b * b * b * b);
    }
    constexpr float fourthOfSquare = 68;
    FinderPattern finder{shape};
    finder.rotate(std::arg(-fourthMoment) / 4);
    finder.round = std::abs(fourthMoment) < 0.25F * fourthOfSquare;
    if (finder.round) {
        constexpr float circleOverSquare = 1.1F; // between a blurred square's 1 and a true circle's 1.15
        finder.across *= circleOverSquare;
        finder.down *= circleOverSquare;
    }
    return finder;
}

} // namespace

std::optional<FinderPattern> traceFinder(const LocalContrast& contrast, const FinderCandidate& candidate)
{
    constexpr int diameters = rayCount / 2;
    constexpr float maxAsymmetry = 1.5F;
    const InkSampler sampler(contrast.values, 1, candidate.polarity);
    std::array<cv::Point2f, rayCount> ring;
    std::array<cv::Point2f, diameters> opposite;
    int intact = 0;
    for (int i = 0; i < diameters; ++i) {
        const float angle = std::numbers::pi_v<float> * i / diameters;
        const cv::Point2f direction(std::cos(angle), std::sin(angle));
        const float ahead = ringRadius(sampler, contrast, candidate, direction);
        const float back = ahead > 0 ? ringRadius(sampler, contrast, candidate, -direction) : 0;
        if (std::max(ahead, back) < maxAsymmetry * std::min(ahead, back)) {
            ring[intact] = direction * ahead;
            opposite[intact++] = direction * -back;
        } else if (i + 1 - intact > maxBrokenDiameters) {
            return std::nullopt;
        }
    }
    std::copy_n(opposite.begin(), intact, ring.begin() + intact);
    std::optional<FinderPattern> finder = finderFromMoments(std::span(ring).first(2 * intact));
    if (finder) {
        finder->centre += candidate.centre;
        finder->polarity = candidate.polarity;
    }
    return finder;
}

} // namespace curio::vision::qr
