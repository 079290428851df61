// A sample is paper - ink * coverage, where coverage is the bars under a Gaussian blur. Paper, ink and blur
// vary along the symbol. Two more terms take up what a camera adds: a curve for its gamma, and a halo for its
// sharpening.
#include "vision/recognise/barcode/blur_fit.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace curio::vision::barcode {

namespace {

constexpr float quietModules = 2.5F;
constexpr float minBlur = 0.3F;
constexpr float maxBlur = 2.5F;
constexpr float maxSpread = 0.4F;
constexpr float haloWidth = 2; ///< times the blur

/// The quadratic B-spline, which is within a few percent of the Gaussian and ends at three deviations.
struct EdgeResponse {
    float step = 0;
    float slope = 0;

    explicit EdgeResponse(float deviations)
    {
        const float x = std::min(std::abs(deviations), 3.F);
        const float rest = 3 - x;
        const float tail = x < 1 ? 0.5F - x * (9 - x * x) / 24 : rest * rest * rest / 48;
        step = deviations < 0 ? tail : 1 - tail;
        slope = x < 1 ? (3 - x * x) / 8 : rest * rest / 16;
    }
};

/// With its derivatives.
struct Coverage {
    float value = 0;
    float byPosition = 0;
    float byBlur = 0;
    float bySpread = 0;
};

/// `edges` start and end each bar in turn. All lengths are in modules.
Coverage coverageAt(float position, std::span<const float> edges, float blur, float spread)
{
    const float reach = 3 * blur + maxSpread;
    const float sharpness = 1 / blur;
    std::size_t i = std::ranges::lower_bound(edges, position - reach) - edges.begin();
    Coverage coverage{static_cast<float>(i % 2)};
    for (; i < edges.size() && edges[i] < position + reach; ++i) {
        const float sign = i % 2 == 0 ? 1 : -1;
        const float deviations = (position - edges[i] + sign * spread) * sharpness;
        const EdgeResponse response(deviations);
        coverage.value += sign * response.step;
        coverage.byPosition += sign * response.slope * sharpness;
        coverage.byBlur -= sign * response.slope * deviations * sharpness;
        coverage.bySpread += response.slope * sharpness;
    }
    return coverage;
}

/// Of the bars of characters that start at that position, after that many elements.
std::vector<float> edgesOf(std::span<const Widths> characters, float position = 0, std::size_t elements = 0)
{
    std::vector<float> edges;
    for (const Widths& character : characters)
        for (const int width : character) {
            if (elements++ % 2 == 0)
                edges.insert(edges.end(), {position, position + width / 2.F});
            position += width / 2.F;
        }
    return edges;
}

} // namespace

BlurFit::BlurFit(const Profile& profile, Symbol symbol, const Placement& placement)
    : symbol_(std::move(symbol)), modules_(symbol_.halfModules() / 2.F)
{
    const float samplesPerModule = std::abs(placement.span.length()) / modules_;
    const Profile source = samplesPerModule > 3 ? smoothed(profile, samplesPerModule / 5) : profile;
    for (int half = -2 * quietModules; half <= 2 * (modules_ + quietModules); ++half) {
        const float share = half / (2 * modules_);
        const float x =
            std::clamp(placement.span.begin + share * placement.span.length(), 0.F, source.cols - 1.01F);
        shares_.push_back(share);
        values_.push_back(std::lerp(source(cvFloor(x)), source(cvFloor(x) + 1), x - cvFloor(x)));
    }
    const auto [darkest, lightest] = std::ranges::minmax(values_);
    for (float& value : values_)
        value = (value - darkest) / (lightest - darkest + 1e-6F);
    const std::vector<float> within(values_.begin() + 4 * quietModules, values_.end() - 4 * quietModules);
    variation_ =
        cv::norm(cv::Mat1f(within).t() - smoothed(cv::Mat1f(within).t(), 20), cv::NORM_L2SQR) + 1e-6F;
    residuals_.resize(values_.size());
    parameters_[Bow] = -placement.bow;
    parameters_[Blur] = 0.9F;
    parameters_[Paper] = parameters_[Ink] = 1;
    refine(8);
}

BlurFit BlurFit::with(Symbol symbol) const
{
    BlurFit other = *this;
    other.symbol_ = std::move(symbol);
    other.refine(3);
    return other;
}

float BlurFit::moduleAt(float share, const Parameters& parameters) const
{
    const float arch = 4 * share * (1 - share);
    return modules_ * share + parameters[Start] * (1 - share) + parameters[End] * share +
           arch * (parameters[Bow] + parameters[Wave] * (2 * share - 1));
}

float BlurFit::evaluate(const Parameters& parameters, std::vector<Parameters>& jacobian)
{
    const Parameters& p = parameters;
    const std::vector<float> edges = edgesOf(symbol_.characters);
    float error = 0;
    for (std::size_t i = 0; i < values_.size(); ++i) {
        const float share = shares_[i];
        const float side = 2 * share - 1;
        const float arch = 1 - side * side;
        const float blur = std::max(p[Blur] + p[BlurSlope] * side, minBlur);
        const float position = moduleAt(share, p);
        const Coverage near = coverageAt(position, edges, blur, p[Spread]);
        const Coverage wide = coverageAt(position, edges, haloWidth * blur, p[Spread]);
        const float ink = p[Ink] + p[InkSlope] * side;
        const float curve = near.value * (1 - near.value);
        residuals_[i] =
            values_[i] - (p[Paper] + p[PaperSlope] * side + p[PaperCurve] * arch - ink * near.value +
                          p[Gamma] * curve + p[Halo] * (wide.value - near.value));
        error += residuals_[i] * residuals_[i];

        const float gain = p[Gamma] * (1 - 2 * near.value) - ink - p[Halo];
        const float byPosition = gain * near.byPosition + p[Halo] * wide.byPosition;
        const float byBlur = gain * near.byBlur + p[Halo] * haloWidth * wide.byBlur;
        jacobian[i] = {byPosition * (1 - share),
                       byPosition * share,
                       byPosition * arch,
                       byPosition * arch * side,
                       byBlur,
                       byBlur * side,
                       gain * near.bySpread + p[Halo] * wide.bySpread,
                       1,
                       side,
                       arch,
                       -near.value,
                       -near.value * side,
                       curve,
                       wide.value - near.value};
    }
    return error;
}

/// By Levenberg-Marquardt.
void BlurFit::refine(int rounds)
{
    std::vector<Parameters> jacobian(values_.size());
    error_ = evaluate(parameters_, jacobian);
    float damping = 0.02F;
    for (int round = 0; round < rounds; ++round) {
        cv::Matx<float, Count, Count> normal;
        Parameters gradient;
        for (std::size_t i = 0; i < values_.size(); ++i) {
            normal += jacobian[i] * jacobian[i].t();
            gradient += jacobian[i] * residuals_[i];
        }
        for (int i = 0; i < Count; ++i)
            normal(i, i) += damping * (normal(i, i) / 10 + 1);
        Parameters next = parameters_ + normal.solve(gradient, cv::DECOMP_CHOLESKY);
        next[Blur] = std::clamp(next[Blur], minBlur, maxBlur);
        next[Spread] = std::clamp(next[Spread], -maxSpread, maxSpread);
        if (const float error = evaluate(next, jacobian); error < error_) {
            const bool settled = error > 0.995F * error_;
            parameters_ = next;
            error_ = error;
            damping /= 3;
            if (settled)
                break;
        } else {
            evaluate(parameters_, jacobian);
            damping *= 20;
        }
    }
}

BlurFit::Change BlurFit::changeFor(std::size_t place, const Widths& character) const
{
    float start = 0;
    std::size_t elements = 0;
    for (const Widths& before : std::span(symbol_.characters).first(place)) {
        start += std::reduce(before.begin(), before.end(), 0) / 2.F;
        elements += before.size();
    }
    const std::vector<float> present = edgesOf({&symbol_.characters[place], 1}, start, elements);
    const std::vector<float> other = edgesOf({&character, 1}, start, elements);
    const Parameters& p = parameters_;
    const float reach = 3 * p[Blur] + 1;
    const auto firstPast = [&](float position) {
        return std::ranges::partition_point(shares_,
                                            [&](float share) { return moduleAt(share, p) < position; }) -
               shares_.begin();
    };
    Change change{static_cast<std::size_t>(firstPast(start - reach))};
    const std::size_t end = firstPast(present.back() + reach);
    for (std::size_t i = change.firstSample; i < end; ++i) {
        const float side = 2 * shares_[i] - 1;
        const float blur = std::max(p[Blur] + p[BlurSlope] * side, minBlur);
        const auto gainUnder = [&, position = moduleAt(shares_[i], p)](float width) {
            return coverageAt(position, other, width, p[Spread]).value -
                   coverageAt(position, present, width, p[Spread]).value;
        };
        change.values.push_back(p[Halo] * gainUnder(haloWidth * blur) -
                                (p[Ink] + p[InkSlope] * side + p[Halo]) * gainUnder(blur));
    }
    return change;
}

Placement BlurFit::normalisedPlacement() const
{
    return {{2 * quietModules, 2 * (quietModules + modules_)}};
}

Profile BlurFit::normalisedProfile() const
{
    const Parameters& p = parameters_;
    Profile profile(1, static_cast<int>(values_.size()));
    std::size_t i = 0;
    for (int half = 0; half < profile.cols; ++half) {
        const float position = half / 2.F - quietModules;
        while (i + 2 < shares_.size() && moduleAt(shares_[i + 1], p) < position)
            ++i;
        const float from = moduleAt(shares_[i], p);
        const float fraction =
            std::clamp((position - from) / std::max(moduleAt(shares_[i + 1], p) - from, 1e-3F), 0.F, 1.F);
        const float side = 2 * shares_[i] - 1;
        const float paper = p[Paper] + p[PaperSlope] * side + p[PaperCurve] * (1 - side * side);
        profile(half) = 1 + (std::lerp(values_[i], values_[i + 1], fraction) - paper) /
                                std::max(p[Ink] + p[InkSlope] * side, 0.1F);
    }
    return profile;
}

} // namespace curio::vision::barcode
