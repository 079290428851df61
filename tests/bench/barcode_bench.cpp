// barcode_bench FOLDER: the barcode reader beside plain ZXing and ZBar, on labelled photos and on drawn
// books.
#include "app/show/load.h"
#include "app/show/targets.h"
#include "tests/bench/tally.h"
#include "tests/vision/recognise/held_things.h"
#include "vision/recognise/barcode/barcode_recogniser.h"
#include "vision/recognise/zxing.h"

// ZXing 1.4 has macros of these names, and ZBar classes.
#undef FormatError
#undef UnsupportedError
#include <zbar.h>

#include <map>

namespace {

using namespace curio;
using namespace curio::test;
using vision::Recogniser;

constexpr int seed = 7000;

std::vector<std::string> readWithZxing(const cv::Mat1b& grey)
{
    std::vector<std::string> texts;
    const auto formats =
        ZXing::BarcodeFormats(ZXing::BarcodeFormat::LinearCodes) | ZXing::BarcodeFormat::DataMatrix;
    for (const auto& found : ZXing::ReadBarcodes(vision::imageViewOf(grey), vision::readerOptions(formats)))
        texts.push_back(found.text());
    return texts;
}

std::vector<std::string> readWithZbar(const cv::Mat1b& grey)
{
    zbar::ImageScanner scanner;
    scanner.set_config(zbar::ZBAR_QRCODE, zbar::ZBAR_CFG_ENABLE, 0);
    zbar::Image image(grey.cols, grey.rows, "Y800", grey.data, grey.total());
    scanner.scan(image);
    std::vector<std::string> texts;
    for (auto symbol = image.symbol_begin(); symbol != image.symbol_end(); ++symbol)
        texts.push_back(symbol->get_type() == zbar::ZBAR_CODABAR
                            ? symbol->get_data().substr(1, symbol->get_data().size() - 2)
                            : symbol->get_data());
    return texts;
}

std::vector<bench::Contender> contendersFor(const vision::Targets& targets, Recogniser::Pace pace)
{
    auto recogniser = std::make_shared<vision::BarcodeRecogniser>(pace);
    recogniser->lookFor(targets, [](double) { return true; });
    const auto curio = [recogniser](const cv::Mat1b& grey, bool isFirst) {
        if (isFirst)
            recogniser->forgetFrames();
        std::vector<vision::Code> codes = recogniser->scanNext(pictureOf(grey)).codes;
        std::erase_if(codes, [](const vision::Code& code) { return code.unlisted; });
        return textSetOf(codes);
    };
    std::map<std::string, std::string> codes;
    for (const auto& [text, code] : targets.barcodes)
        codes[text] = code;
    const auto peer = [&codes](auto read) {
        return [codes, read](const cv::Mat1b& grey, bool) {
            TextSet found;
            for (const std::string& text : read(grey))
                if (codes.contains(text))
                    found.insert(codes.at(text));
            return found;
        };
    };
    return {{"Curio", curio}, {"ZXing", peer(readWithZxing)}, {"ZBar", peer(readWithZbar)}};
}

void measurePhotos(const std::filesystem::path& folder)
{
    Problems problems;
    const auto contenders =
        contendersFor(show::targetsOf(show::load(folder, problems).show), Recogniser::Pace::Thorough);
    bench::Tallies all(contenders);
    bench::Tallies blurred(contenders);
    for (const Photo& photo : labelledPhotos(folder)) {
        all.add({photo.grey}, photo.texts);
        if (photo.name.starts_with("blurred"))
            blurred.add({photo.grey}, photo.texts);
    }
    all.print("photos");
    blurred.print("those in blurred");
}

void measureBooks(std::size_t listed, double lensBlur, const std::vector<int>& distances)
{
    constexpr int books = 80;
    constexpr int frames = 3;
    cv::RNG random(seed);
    const std::vector<std::string> isbns = randomIsbns(listed, random);
    vision::Targets targets;
    for (const std::string& isbn : isbns)
        targets.barcodes.push_back({isbn, isbn});
    const auto contenders = contendersFor(targets, Recogniser::Pace::Live);
    for (const int centimetres : distances) {
        bench::Tallies tallies(contenders);
        for (int book = 0; book < books; ++book) {
            const bool isListed = book % 2 == 0;
            std::string isbn = isbns[random.uniform(0, static_cast<int>(listed))];
            for (const std::string near = isbn; !isListed && std::ranges::binary_search(isbns, isbn);)
                isbn = neighbourOf(near, random);
            tallies.add(barcodeScene(barcodeLabel(isbn, ZXing::BarcodeFormat::EAN13), centimetres, lensBlur,
                                     frames, random.uniform(0, INT_MAX)),
                        isListed ? TextSet{isbn} : TextSet());
        }
        tallies.print(fmt::format("{} ISBNs, lens blur {} px, {} cm", listed, lensBlur, centimetres));
    }
}

} // namespace

int main(int count, char** arguments)
try {
    if (count != 2)
        throw std::invalid_argument("usage: barcode_bench FOLDER");
    measurePhotos(arguments[1]);
    measureBooks(1000, 0.6, {20, 30, 40});
    measureBooks(1000, 1.2, {20, 30, 40});
    measureBooks(10'000, 1.2, {30});
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
