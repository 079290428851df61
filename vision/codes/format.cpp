#include "vision/codes/format.h"

#include "vision/codes/layout.h"

namespace curio::vision::qr {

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
        Bits seen;
        float squares = 0;
        int count = 0;
        for (int bit = 0; bit < formatBits; ++bit)
            for (const cv::Point module : formatModules(bit, side)) {
                const float ink = inkAt(flip ? mirrored(module) : module);
                seen[bit] += ink;
                squares += ink * ink;
                count += ink != 0 ? 1 : 0;
            }
        const float perfect = std::sqrt(squares * count) + 1e-6F;
        for (int format = 0; format < formatCount; ++format)
            if (const float agreement = seen.dot(words[format]) / perfect; agreement > best.agreement)
                best = {format, flip, agreement};
    }
    return best;
}

} // namespace curio::vision::qr
