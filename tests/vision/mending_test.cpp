#include "tests/support/catch.h"
#include "tests/vision/code_stage.h"
#include "vision/codes/blocks.h"
#include "vision/codes/decoder.h"
#include "vision/codes/layout.h"
#include "vision/codes/mending.h"

#include <ZXing/BitMatrix.h>
#include <ZXing/MultiFormatWriter.h>

using namespace curio;
using namespace curio::vision::qr;

namespace {

cv::Mat1f inkOfText(const std::string& text, int correction)
{
    const ZXing::BitMatrix bits = ZXing::MultiFormatWriter(ZXing::BarcodeFormat::QRCode)
                                      .setEccLevel(2 * correction + 1)
                                      .setMargin(0)
                                      .encode(text, 0, 0);
    cv::Mat1f ink(bits.height(), bits.width());
    for (int y = 0; y < ink.rows; ++y)
        for (int x = 0; x < ink.cols; ++x)
            ink(y, x) = bits.get(x, y) ? 1 : -1;
    return ink;
}

/// The format of mask 0 at correction level L, M, Q or H.
int formatAt(int correction)
{
    return (correction ^ 1) << 3;
}

} // namespace

TEST_CASE("every version and correction level is laid out as ZXing writes it", "[scanner]")
{
    cv::RNG random(1);
    for (int version = 1; version <= lastVersion; ++version)
        for (int correction = 0; correction < 4; ++correction) {
            CAPTURE(version, correction);
            const Blocks blocks = blocksOf(version, formatAt(correction));
            int dataBytes = 0;
            for (const std::vector<BytePlace>& block : blocks.places)
                dataBytes += static_cast<int>(block.size()) - blocks.checkBytes;
            const std::string text = test::randomText(dataBytes - 4, random);
            cv::Mat1f ink = inkOfText(text, correction);
            REQUIRE(ink.cols == sideOf(version));
            const cv::Mat1f fixed = fixedModules(version);
            CHECK(cv::countNonZero(fixed.mul(ink) < 0) == 0);

            for (const std::vector<BytePlace>& block : blocks.places)
                for (int error = 0; error < blocks.checkBytes / 2 - 1; ++error)
                    ink(block[random.uniform(0, static_cast<int>(block.size()))][error % 8]) *= -1;
            CHECK(decodeModules(version % 2 == 0 ? ink : cv::Mat1f(ink.t())) == text);
        }
}

TEST_CASE("more damage is mended when it is known to be damage", "[scanner]")
{
    const std::string text = "twenty-four letters long";
    const auto spoilt = [&text](float trust) {
        cv::Mat1f ink = inkOfText(text, 1);
        const Blocks blocks = blocksOf(versionOf(ink.cols), formatAt(1));
        for (int byte = 0; byte < blocks.checkBytes * 3 / 4; ++byte)
            for (const cv::Point module : blocks.places[0][20 + byte])
                ink(module) *= -trust;
        return ink;
    };
    CHECK(decodeModules(spoilt(0.2F)) == text);
    CHECK_FALSE(decodeModules(spoilt(1)));
}

TEST_CASE("random modules never mend into a code", "[scanner]")
{
    cv::RNG random(1);
    int flukes = 0;
    for (int round = 0; round < 5000; ++round) {
        cv::Mat1f ink(sideOf(1 + round % 2), sideOf(1 + round % 2));
        random.fill(ink, cv::RNG::UNIFORM, -1, 1);
        flukes += mended(ink) ? 1 : 0;
    }
    CHECK(flukes == 0);
}
