#include "tests/support/catch.h"
#include "tests/vision/recognise/qr/synthetic_photo.h"
#include "vision/recognise/qr/decode/codewords.h"
#include "vision/recognise/qr/decode/decoder.h"
#include "vision/recognise/qr/layout.h"

using namespace curio;
using namespace curio::vision::qr;

namespace {

/// The format of mask 0 at correction level L, M, Q or H.
int formatAt(int correction)
{
    return (correction ^ 1) << 3;
}

} // namespace

TEST_CASE("every version and correction level is laid out as ZXing writes it", "[scanner]")
{
    cv::RNG random(1);
    for (int version = 1; version <= maxVersion; ++version)
        for (int correction = 0; correction < 4; ++correction) {
            CAPTURE(version, correction);
            const Blocks blocks = blocksOf(version, formatAt(correction));
            int dataCodewords = 0;
            for (const std::vector<CodewordModules>& block : blocks.codewords)
                dataCodewords += static_cast<int>(block.size()) - blocks.eccCodewords;
            const std::string text = test::randomText(dataCodewords - 4, random);
            cv::Mat1f ink = test::encodeModules(text, correction);
            REQUIRE(ink.cols == sideOf(version));
            const cv::Mat1f fixed = functionPatterns(version);
            CHECK(cv::countNonZero(fixed.mul(ink) < 0) == 0);

            for (const std::vector<CodewordModules>& block : blocks.codewords)
                for (int error = 0; error < blocks.eccCodewords / 2 - 1; ++error)
                    ink(block[random.uniform(0, static_cast<int>(block.size()))][error % 8]) *= -1;
            CHECK(decodeModules(version % 2 == 0 ? ink : cv::Mat1f(ink.t())) == text);
        }
}

TEST_CASE("more codewords are corrected as erasures than as errors", "[scanner]")
{
    const std::string text = "twenty-four letters long";
    const auto damaged = [&text](float magnitude) {
        cv::Mat1f ink = test::encodeModules(text, 1);
        const Blocks blocks = blocksOf(versionOf(ink.cols), formatAt(1));
        for (int i = 0; i < blocks.eccCodewords * 3 / 4; ++i)
            for (const cv::Point module : blocks.codewords[0][20 + i])
                ink(module) *= -magnitude;
        return ink;
    };
    CHECK(decodeModules(damaged(0.2F)) == text);
    CHECK_FALSE(decodeModules(damaged(1)));
}

TEST_CASE("random modules are never corrected into a code", "[scanner]")
{
    cv::RNG random(1);
    int falseAccepts = 0;
    for (int round = 0; round < 5000; ++round) {
        cv::Mat1f ink(sideOf(1 + round % 2), sideOf(1 + round % 2));
        random.fill(ink, cv::RNG::UNIFORM, -1, 1);
        falseAccepts += correctErrors(ink) ? 1 : 0;
    }
    CHECK(falseAccepts == 0);
}
