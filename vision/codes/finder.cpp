// The picture under a finder is taken as a sum of fixed terms: the ideal pattern, its changes under each
// small motion, and its changes under blur, ink spread and uneven light. One least-squares solution, worked
// out once, then turns samples into the motion. The last three kinds are fitted only so that they do not pass
// for motion.
#include "vision/codes/finder.h"

#include <array>
#include <numbers>

namespace curio::vision::qr {

namespace {

constexpr int samplesASide = 14;
constexpr int finderSamples = samplesASide * samplesASide;

enum class Shape { Square, Circle };

enum Term {
    Level,
    SlopeX,
    SlopeY,
    Pattern,
    BlurX,
    BlurY,
    BlurXy,
    Spread,
    ShiftX,
    ShiftY,
    StretchX,
    ShearX,
    ShearY,
    StretchY,
    TermCount
};

using Terms = cv::Vec<float, TermCount>;

/// Modules from the centre. The samples end just past the outer edge, since a code may have no margin.
float offsetOfSample(int index)
{
    constexpr float spacing = 0.56F;
    return (index - (samplesASide - 1) / 2.F) * spacing;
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
            terms[i] = termsAt(shape, offsetOfSample(i % samplesASide), offsetOfSample(i / samplesASide));
            normal += terms[i] * terms[i].t();
        }
        // Unchecked, the look-alikes of the pattern could stand in for it, and a circle could spin.
        for (int term = BlurX; term < TermCount; ++term)
            normal(term, term) += term < ShiftX ? 2 : 1;
        inverseNormal = normal.inv(cv::DECOMP_CHOLESKY);
    }
};

/// Returns how much of each term the picture holds there, and notes the finder's ink and likeness.
Terms measureFinder(const InkView& view, const FinderModel& model, Finder& finder)
{
    const float base = view.at(finder.centre);
    Terms sums;
    float squares = 0;
    for (int i = 0; i < finderSamples; ++i) {
        const float ink =
            view.at(finder.at(offsetOfSample(i % samplesASide), offsetOfSample(i / samplesASide))) - base;
        sums += model.terms[i] * ink;
        squares += ink * ink;
    }
    const Terms amounts = model.inverseNormal * sums;
    float light = 0;
    for (const Term term : {Level, SlopeX, SlopeY})
        light +=
            sums[term] * sums[term] * (term == Level ? 1.F / finderSamples : model.inverseNormal(term, term));
    const float unexplained = squares - amounts.dot(sums);
    finder.likeness = amounts[Pattern] > 0 ? 1 - unexplained / std::max(squares - light, 1.F) : 0;
    finder.midInk = base + amounts[Level];
    finder.contrast = amounts[Pattern];
    return amounts;
}

Finder alignedTo(const FinderModel& model, const InkView& view, Finder finder)
{
    constexpr int maxSteps = 6;
    constexpr float hopeless = 0.4F;
    constexpr float settledStep = 0.03F; // modules
    constexpr float longestStep = 0.5F;
    for (int step = 0; step < maxSteps; ++step) {
        Terms move = measureFinder(view, model, finder);
        if (finder.likeness < hopeless)
            break;
        move /= finder.contrast;
        float furthest = std::max(std::abs(move[ShiftX]), std::abs(move[ShiftY]));
        for (const Term term : {StretchX, ShearX, ShearY, StretchY})
            furthest = std::max(furthest, 3 * std::abs(move[term]));
        if (furthest > longestStep)
            move *= longestStep / furthest;
        const Patch was{finder.centre, finder.across, finder.down};
        finder.centre = was.at(move[ShiftX], move[ShiftY]);
        finder.across += was.across * move[StretchX] + was.down * move[ShearY];
        finder.down += was.across * move[ShearX] + was.down * move[StretchY];
        if (furthest < settledStep)
            break;
    }
    return finder;
}

} // namespace

Finder alignFinder(const Pyramid& pyramid, const Finder& finder)
{
    static const FinderModel square(Shape::Square);
    static const FinderModel circle(Shape::Circle);
    const InkView view = pyramid.viewFor(finder.pitch(), finder.polarity);
    const Finder asSquare = alignedTo(square, view, finder);
    if (!finder.round)
        return asSquare;
    const Finder asCircle = alignedTo(circle, view, finder);
    return asCircle.likeness > asSquare.likeness ? asCircle : asSquare;
}

} // namespace curio::vision::qr
