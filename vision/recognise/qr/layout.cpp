#include "vision/recognise/qr/layout.h"

#include <bit>

namespace curio::vision::qr {

namespace {

/// `data` followed by its BCH check bits.
unsigned withCheckBits(unsigned data, unsigned generator)
{
    const unsigned shifted = data << (std::bit_width(generator) - 1);
    unsigned remainder = shifted;
    while (std::bit_width(remainder) >= std::bit_width(generator))
        remainder ^= generator << (std::bit_width(remainder) - std::bit_width(generator));
    return shifted | remainder;
}

void paintRings(cv::Mat1f& modules, cv::Point centre, std::initializer_list<float> inkFromOutside)
{
    auto radius = static_cast<int>(inkFromOutside.size());
    for (const float ink : inkFromOutside) {
        --radius;
        const cv::Rect square(centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1);
        modules(square & cv::Rect({}, modules.size())) = ink;
    }
}

} // namespace

cv::Mat1f functionPatterns(int version)
{
    const int side = sideOf(version);
    cv::Mat1f modules(side, side, 0.F);
    for (int i = 0; i < side; ++i)
        modules(timingLine, i) = modules(i, timingLine) = i % 2 == 0 ? 1 : -1;
    for (const cv::Point centre : {cv::Point(3, 3), cv::Point(side - 4, 3), cv::Point(3, side - 4)})
        paintRings(modules, centre, {-1, 1, -1, 1, 1});
    for (const cv::Point centre : alignmentCentres(version))
        paintRings(modules, centre, {1, -1, 1});
    if (version >= firstEncodedVersion)
        for (int bit = 0; bit < versionBits; ++bit)
            modules(versionModule(bit, side)) = modules(mirrored(versionModule(bit, side))) =
                inkOfBit(versionWord(version), bit);
    return modules;
}

std::vector<cv::Point> alignmentCentres(int version)
{
    if (version == 1)
        return {};
    const int gaps = version / 7 + 1;
    const int last = sideOf(version) - 7;
    // The even spacing that just spans the code; the standard's table departs from that once.
    const int spacing = version == 32 ? 26 : 2 * ((last - timingLine + 2 * gaps - 1) / (2 * gaps));
    const auto line = [&](int i) { return i == 0 ? timingLine : last - (gaps - i) * spacing; };
    std::vector<cv::Point> centres;
    for (int row = 0; row <= gaps; ++row)
        for (int column = 0; column <= gaps; ++column)
            if (const bool onFinder = row * column == 0 && (row + column) % gaps == 0; !onFinder)
                centres.emplace_back(line(column), line(row));
    return centres;
}

unsigned versionWord(int version)
{
    return withCheckBits(version, 0x1f25);
}

cv::Point versionModule(int bit, int side)
{
    return {side - 11 + bit % 3, bit / 3};
}

unsigned formatWord(int format)
{
    return withCheckBits(format, 0x537) ^ 0x5412U;
}

std::array<cv::Point, 2> formatModules(int bit, int side)
{
    const auto pastTiming = [](int i) { return i < timingLine ? i : i + 1; };
    if (bit < 8)
        return {cv::Point(8, pastTiming(bit)), cv::Point(side - 1 - bit, 8)};
    return {cv::Point(pastTiming(14 - bit), 8), cv::Point(8, side - 15 + bit)};
}

FormatMatch matchFormat(int side, const std::function<float(cv::Point)>& inkAt)
{
    using Bits = cv::Vec<float, formatBits>;
    static const auto words = [] {
        std::array<Bits, formatCount> all;
        for (int format = 0; format < formatCount; ++format)
            for (int bit = 0; bit < formatBits; ++bit)
                all[format][bit] = inkOfBit(formatWord(format), bit);
        return all;
    }();

    FormatMatch best;
    for (const bool flip : {false, true}) {
        Bits observed;
        float squares = 0;
        int count = 0;
        for (int bit = 0; bit < formatBits; ++bit)
            for (const cv::Point module : formatModules(bit, side)) {
                const float ink = inkAt(flip ? mirrored(module) : module);
                observed[bit] += ink;
                squares += ink * ink;
                count += ink != 0 ? 1 : 0;
            }
        const float perfect = std::sqrt(squares * count) + 1e-6F;
        for (int format = 0; format < formatCount; ++format)
            if (const float correlation = observed.dot(words[format]) / perfect;
                correlation > best.correlation)
                best = {format, flip, correlation};
    }
    return best;
}

} // namespace curio::vision::qr
