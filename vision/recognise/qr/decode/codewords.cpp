#include "vision/recognise/qr/decode/codewords.h"

#include "vision/recognise/qr/layout.h"

namespace curio::vision::qr {

namespace {

struct BlockCounts {
    int blocks = 0;
    int eccCodewords = 0;
};

/// The standard's table: for each version, correction levels L, M, Q and H.
constexpr std::array<std::array<BlockCounts, 4>, maxVersion> blockTable{{
    {{{1, 7}, {1, 10}, {1, 13}, {1, 17}}},      {{{1, 10}, {1, 16}, {1, 22}, {1, 28}}},
    {{{1, 15}, {1, 26}, {2, 18}, {2, 22}}},     {{{1, 20}, {2, 18}, {2, 26}, {4, 16}}},
    {{{1, 26}, {2, 24}, {4, 18}, {4, 22}}},     {{{2, 18}, {4, 16}, {4, 24}, {4, 28}}},
    {{{2, 20}, {4, 18}, {6, 18}, {5, 26}}},     {{{2, 24}, {4, 22}, {6, 22}, {6, 26}}},
    {{{2, 30}, {5, 22}, {8, 20}, {8, 24}}},     {{{4, 18}, {5, 26}, {8, 24}, {8, 28}}},
    {{{4, 20}, {5, 30}, {8, 28}, {11, 24}}},    {{{4, 24}, {8, 22}, {10, 26}, {11, 28}}},
    {{{4, 26}, {9, 22}, {12, 24}, {16, 22}}},   {{{4, 30}, {9, 24}, {16, 20}, {16, 24}}},
    {{{6, 22}, {10, 24}, {12, 30}, {18, 24}}},  {{{6, 24}, {10, 28}, {17, 24}, {16, 30}}},
    {{{6, 28}, {11, 28}, {16, 28}, {19, 28}}},  {{{6, 30}, {13, 26}, {18, 28}, {21, 28}}},
    {{{7, 28}, {14, 26}, {21, 26}, {25, 26}}},  {{{8, 28}, {16, 26}, {20, 30}, {25, 28}}},
    {{{8, 28}, {17, 26}, {23, 28}, {25, 30}}},  {{{9, 28}, {17, 28}, {23, 30}, {34, 24}}},
    {{{9, 30}, {18, 28}, {25, 30}, {30, 30}}},  {{{10, 30}, {20, 28}, {27, 30}, {32, 30}}},
    {{{12, 26}, {21, 28}, {29, 30}, {35, 30}}}, {{{12, 28}, {23, 28}, {34, 28}, {37, 30}}},
    {{{12, 30}, {25, 28}, {34, 30}, {40, 30}}}, {{{13, 30}, {26, 28}, {35, 30}, {42, 30}}},
    {{{14, 30}, {28, 28}, {38, 30}, {45, 30}}}, {{{15, 30}, {29, 28}, {40, 30}, {48, 30}}},
    {{{16, 30}, {31, 28}, {43, 30}, {51, 30}}}, {{{17, 30}, {33, 28}, {45, 30}, {54, 30}}},
    {{{18, 30}, {35, 28}, {48, 30}, {57, 30}}}, {{{19, 30}, {37, 28}, {51, 30}, {60, 30}}},
    {{{19, 30}, {38, 28}, {53, 30}, {63, 30}}}, {{{20, 30}, {40, 28}, {56, 30}, {66, 30}}},
    {{{21, 30}, {43, 28}, {59, 30}, {70, 30}}}, {{{22, 30}, {45, 28}, {62, 30}, {74, 30}}},
    {{{24, 30}, {47, 28}, {65, 30}, {77, 30}}}, {{{25, 30}, {49, 28}, {68, 30}, {81, 30}}},
}};

/// Codewords run up and down columns two modules wide, from the bottom right, round the reserved modules.
std::vector<CodewordModules> codewordsOf(int version)
{
    const int side = sideOf(version);
    cv::Mat1f reserved = functionPatterns(version);
    for (int bit = 0; bit < formatBits; ++bit)
        for (const cv::Point module : formatModules(bit, side))
            reserved(module) = 1;
    reserved(side - 8, 8) = 1; // the dark module

    std::vector<CodewordModules> codewords;
    CodewordModules codeword;
    std::size_t bit = 0;
    bool upwards = true;
    for (int right = side - 1; right > 0; right -= right == timingLine + 2 ? 3 : 2, upwards = !upwards)
        for (int step = 0; step < 2 * side; ++step) {
            const cv::Point module(right - step % 2, upwards ? side - 1 - step / 2 : step / 2);
            if (reserved(module) != 0)
                continue;
            codeword[bit] = module;
            bit = (bit + 1) % codeword.size();
            if (bit == 0)
                codewords.push_back(codeword);
        }
    return codewords;
}

} // namespace

Blocks blocksOf(int version, int format)
{
    const auto [count, eccCodewords] = blockTable[version - 1][(format >> 3) ^ 1]; // formats count M, L, H, Q
    const std::vector<CodewordModules> codewords = codewordsOf(version);
    const int dataCodewords = static_cast<int>(codewords.size()) - count * eccCodewords;
    const int evenlyShared = dataCodewords - dataCodewords % count;
    Blocks blocks{std::vector<std::vector<CodewordModules>>(count), eccCodewords};
    for (int i = 0; i < std::ssize(codewords); ++i) {
        // The data codewords left over go to the last blocks.
        const int block = i < evenlyShared ? i % count : (i - dataCodewords + count) % count;
        blocks.codewords[block].push_back(codewords[i]);
    }
    return blocks;
}

bool masked(int format, cv::Point module)
{
    const auto [x, y] = module;
    switch (format % 8) {
    case 0:
        return (x + y) % 2 == 0;
    case 1:
        return y % 2 == 0;
    case 2:
        return x % 3 == 0;
    case 3:
        return (x + y) % 3 == 0;
    case 4:
        return (x / 3 + y / 2) % 2 == 0;
    case 5:
        return x * y % 6 == 0;
    case 6:
        return (x * y + x * y % 3) % 2 == 0;
    default:
        return (x + y + x * y % 3) % 2 == 0;
    }
}

} // namespace curio::vision::qr
