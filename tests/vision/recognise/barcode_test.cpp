#include "tests/support/catch.h"
#include "tests/vision/recognise/held_things.h"
#include "tests/vision/recognise/qr/photo_sets.h"
#include "vision/recognise/barcode/barcode_recogniser.h"
#include "vision/recognise/barcode/symbology.h"

#include <opencv2/imgproc.hpp>

using namespace curio;
using namespace curio::test;

namespace {

using ZXing::BarcodeFormat;

class Reader {
public:
    explicit Reader(const std::vector<std::string>& listed)
    {
        vision::Targets targets;
        for (const std::string& text : listed)
            targets.barcodes.push_back({text, "item " + text});
        recogniser_.lookFor(targets, [](double) { return true; });
    }

    /// The items' codes, and the text of any other barcode.
    TextSet read(const std::vector<cv::Mat1b>& frames)
    {
        recogniser_.forgetFrames();
        TextSet found;
        for (const cv::Mat1b& frame : frames)
            found.merge(textSetOf(recogniser_.scanNext(pictureOf(frame)).codes));
        return found;
    }

private:
    vision::BarcodeRecogniser recogniser_;
};

cv::Mat1b heldUp(const cv::Mat1b& label, double turn, double blur = 0.6, double noise = 2, int seed = 1)
{
    cv::RNG random(seed);
    cv::Mat1f scene = clutteredWall({800, 600}, random);
    drawHeld(scene, label, {.scale = 2. / labelPixelsPerModule, .turn = turn, .tilt = 0.2});
    return exposed(scene, {.blur = blur, .noise = noise}, random);
}

} // namespace

TEST_CASE("every kind of barcode is read at any angle, listed or not")
{
    struct Kind {
        BarcodeFormat format;
        std::string printed;
        std::string read;
    };
    for (const auto& [format, printed, read] :
         std::vector<Kind>{{BarcodeFormat::EAN13, "9780141439518", "9780141439518"},
                           {BarcodeFormat::EAN8, "96385074", "96385074"},
                           {BarcodeFormat::UPCA, "036000291452", "0036000291452"},
                           {BarcodeFormat::UPCE, "04252614", "0042100005264"},
                           {BarcodeFormat::Code128, "Loan 42", "Loan 42"},
                           {BarcodeFormat::Code39, "AB-1987", "AB-1987"},
                           {BarcodeFormat::Codabar, "C3011600123D", "3011600123"},
                           {BarcodeFormat::DataMatrix, "1987.12.3", "1987.12.3"}})
        for (const double turn : {0., 0.8, 2., 3.6}) {
            CAPTURE(printed, turn);
            const cv::Mat1b frame = heldUp(barcodeLabel(printed, format), turn);
            CHECK(Reader({read}).read({frame}) == TextSet{"item " + read});
            CHECK(Reader({"5012345678900"}).read({frame}) == TextSet{read});
        }
}

TEST_CASE("a listed barcode is read through blur that hides its narrow bars")
{
    const auto [format, printed, read] =
        GENERATE(std::tuple(BarcodeFormat::EAN13, "9780141439518", "9780141439518"),
                 std::tuple(BarcodeFormat::Code128, "30116001234567", "30116001234567"),
                 std::tuple(BarcodeFormat::Code39, "AB-1987", "AB-1987"),
                 std::tuple(BarcodeFormat::Codabar, "C3011600123D", "3011600123"));
    CAPTURE(printed);
    CHECK(Reader({read}).read({heldUp(barcodeLabel(printed, format), 0.4, 2.2)}) ==
          TextSet{std::string("item ") + read});
}

TEST_CASE("among a thousand ISBNs, no blur makes a neighbour pass for a listed one")
{
    cv::RNG random(15);
    const std::vector<std::string> isbns = randomIsbns(1000, random);
    Reader reader(isbns);
    int read = 0;
    for (int trial = 0; trial < 24; ++trial) {
        const std::string isbn = neighbourOf(isbns[random.uniform(0, 1000)], random);
        const double blur = 1.5 + trial / 8.;
        CAPTURE(isbn, blur);
        for (const std::string& found :
             reader.read({heldUp(barcodeLabel(isbn, BarcodeFormat::EAN13), trial, blur, 3, trial)})) {
            CHECK(found == (std::ranges::binary_search(isbns, isbn) ? "item " + isbn : isbn));
            ++read;
        }
    }
    CHECK(read >= 8);
}

TEST_CASE("several noisy frames settle a barcode that none settles alone")
{
    const std::string isbn = "9780141439518";
    const cv::Mat1b label = barcodeLabel(isbn, BarcodeFormat::EAN13);
    cv::RNG random(3);
    Reader reader({isbn});
    int alone = 0;
    int together = 0;
    for (int trial = 0; trial < 6; ++trial) {
        std::vector<cv::Mat1b> frames;
        for (int frame = 0; frame < 6; ++frame) {
            // Noise that runs along the bars, as compression leaves, which no mean of rows removes.
            cv::Mat1f streaks(1, label.cols / 6);
            random.fill(streaks, cv::RNG::NORMAL, 0, 16);
            cv::resize(streaks, streaks, label.size());
            frames.push_back(heldUp(cv::Mat1f(cv::Mat1f(label) * 0.8 + 20 + streaks), 0.3, 2.8));
        }
        alone +=
            std::ranges::any_of(frames, [&](const cv::Mat1b& frame) { return !reader.read({frame}).empty(); })
                ? 1
                : 0;
        together += reader.read(frames) == TextSet{"item " + isbn} ? 1 : 0;
    }
    CHECK(together > alone);
}

TEST_CASE("stripes, clutter and tiny pictures hold no barcode")
{
    Reader reader({"9780141439518", "1234"});
    cv::RNG random(4);
    for (int trial = 0; trial < 10; ++trial) {
        cv::Mat1b shelf(1, random.uniform(20, 120));
        random.fill(shelf, cv::RNG::UNIFORM, 0, 255);
        cv::resize(shelf, shelf, {600, 300}, 0, 0, cv::INTER_NEAREST);
        CHECK(reader.read({heldUp(shelf, trial, 1, 2, trial)}).empty());
    }
    for (const cv::Size size : {cv::Size(1, 1), cv::Size(33, 33), cv::Size(2000, 32)})
        CHECK(reader.read({cv::Mat1b(size, 128)}).empty());
}

TEST_CASE("each way of printing a text decodes to that text")
{
    for (const std::string text : {"9780141439518", "96385074", "30116001234567", "AB-12", "Loan 42"}) {
        const auto symbols = vision::barcode::symbolsFor(text);
        CHECK_FALSE(symbols.empty());
        for (const vision::barcode::Symbol& symbol : symbols) {
            CHECK(decode(symbol) == text);
            for (std::size_t place = 0; place < symbol.characters.size(); ++place)
                CHECK(std::ranges::count(alternativesAt(symbol, place), symbol.characters[place]) == 1);
        }
    }
}
