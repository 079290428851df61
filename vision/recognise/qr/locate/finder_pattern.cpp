// The picture under a finder pattern is modelled as a sum of fixed terms: the ideal pattern, its derivatives
// under each small motion, and its changes under blur, ink spread and uneven light. A least-squares solution,
// computed once, then turns samples into the motion. The last three kinds are fitted only so that they are
// not mistaken for motion.
#include "vision/recognise/qr/locate/finder_pattern.h"

#include <array>
#include <numbers>

namespace curio::vision::qr {

namespace {

constexpr int samplesPerSide = 14;
constexpr int finderSamples = samplesPerSide * samplesPerSide;

enum class Shape { Square, Circle };

enum Term {
    Offset,
    SlopeX,
    SlopeY,
    Pattern,
    BlurX,
    BlurY,
    BlurXy,
    InkSpread,
    ShiftX,
    ShiftY,
    StretchX,
    ShearX,
    ShearY,
    StretchY,
    TermCount
};

using Terms = cv::Vec<float, TermCount>;

/// Modules from the centre. The samples end just past the outer edge, since a code may have no quiet zone.
float offsetOfSample(int index)
{
    constexpr float spacing = 0.56F;
    return (index - (samplesPerSide - 1) / 2.F) * spacing;
}

/// 1 on ink and -1 on paper, a little blurred.
float idealFinder(Shape shape, float x, float y, float spread = 0)
{
    constexpr float blur = 0.35F * std::numbers::sqrt2_v<float>;
    const auto filled = [=](float half) {
        const auto band = [=](float t) { return std::erf((half - t) / blur) + std::erf((half + t) / blur); };
        return shape == Shape::Square ? band(x) * band(y) / 4 : band(std::hypot(x, y)) / 2;
    };
    return 2 * (filled(3.5F + spread) - filled(2.5F - spread) + filled(1.5F + spread)) - 1;
}

Terms termsAt(Shape shape, float x, float y)
{
    constexpr float h = 0.1F;
    constexpr float wide = 0.6F;
    const auto ideal = [=](float dx, float dy) { return idealFinder(shape, x + dx, y + dy); };
    const float here = ideal(0, 0);
    const float slopeX = (ideal(h, 0) - ideal(-h, 0)) / (2 * h);
    const float slopeY = (ideal(0, h) - ideal(0, -h)) / (2 * h);
    return {1,
            x,
            y,
            here,
            ideal(wide, 0) + ideal(-wide, 0) - 2 * here,
            ideal(0, wide) + ideal(0, -wide) - 2 * here,
            ideal(wide, wide) + ideal(-wide, -wide) - ideal(wide, -wide) - ideal(-wide, wide),
            idealFinder(shape, x, y, h) - idealFinder(shape, x, y, -h),
            -slopeX,
            -slopeY,
            -slopeX * x,
            -slopeX * y,
            -slopeY * x,
            -slopeY * y};
}

struct FinderModel {
    std::array<Terms, finderSamples> terms;
    cv::Matx<float, TermCount, TermCount> inverseNormal;

    explicit FinderModel(Shape shape)
    {
        cv::Matx<float, TermCount, TermCount> normal;
        for (int i = 0; i < finderSamples; ++i) {
            terms[i] = termsAt(shape, offsetOfSample(i % samplesPerSide), offsetOfSample(i / samplesPerSide));
            normal += terms[i] * terms[i].t();
        }
        // Without regularisation, terms that resemble the pattern could replace it, and a circle could rotate
        // freely.
        for (int term = BlurX; term < TermCount; ++term)
            normal(term, term) += term < ShiftX ? 2 : 1;
        inverseNormal = normal.inv(cv::DECOMP_CHOLESKY);
    }
};

/// Returns the coefficient of each term, and sets the finder's score and ink levels.
Terms fitTerms(const InkSampler& sampler, const FinderModel& model, FinderPattern& finder)
{
    const float base = sampler.at(finder.centre);
    Terms sums;
    float squares = 0;
    for (int i = 0; i < finderSamples; ++i) {
        const float ink =
            sampler.at(finder.at(offsetOfSample(i % samplesPerSide), offsetOfSample(i / samplesPerSide))) -
            base;
        sums += model.terms[i] * ink;
        squares += ink * ink;
    }
    const Terms coefficients = model.inverseNormal * sums;
    float illumination = 0;
    for (const Term term : {Offset, SlopeX, SlopeY})
        illumination += sums[term] * sums[term] *
                        (term == Offset ? 1.F / finderSamples : model.inverseNormal(term, term));
    const float residual = squares - coefficients.dot(sums);
    finder.score = coefficients[Pattern] > 0 ? 1 - residual / std::max(squares - illumination, 1.F) : 0;
    finder.midInk = base + coefficients[Offset];
    finder.contrast = coefficients[Pattern];
    return coefficients;
}

FinderPattern alignedTo(const FinderModel& model, const InkSampler& sampler, FinderPattern finder)
{
    constexpr int maxSteps = 6;
    constexpr float minScore = 0.4F;
    constexpr float convergedStep = 0.03F; // modules
    constexpr float maxStep = 0.5F;
    for (int step = 0; step < maxSteps; ++step) {
        Terms move = fitTerms(sampler, model, finder);
        if (finder.score < minScore)
            break;
        move /= finder.contrast;
        float largest = std::max(std::abs(move[ShiftX]), std::abs(move[ShiftY]));
        for (const Term term : {StretchX, ShearX, ShearY, StretchY})
            largest = std::max(largest, 3 * std::abs(move[term]));
        if (largest > maxStep)
            move *= maxStep / largest;
        const AffinePatch previous{finder.centre, finder.across, finder.down};
        finder.centre = previous.at(move[ShiftX], move[ShiftY]);
        finder.across += previous.across * move[StretchX] + previous.down * move[ShearY];
        finder.down += previous.across * move[ShearX] + previous.down * move[StretchY];
        if (largest < convergedStep)
            break;
    }
    return finder;
}

} // namespace

FinderPattern alignFinder(const Pyramid& pyramid, const FinderPattern& finder)
{
    static const FinderModel square(Shape::Square);
    static const FinderModel circle(Shape::Circle);
    const InkSampler sampler = pyramid.samplerFor(finder.moduleSize(), finder.polarity);
    const FinderPattern asSquare = alignedTo(square, sampler, finder);
    if (!finder.round)
        return asSquare;
    const FinderPattern asCircle = alignedTo(circle, sampler, finder);
    return asCircle.score > asSquare.score ? asCircle : asSquare;
}

} // namespace curio::vision::qr
