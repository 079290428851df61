#include "vision/recognise/recognisers.h"

#include "vision/recognise/barcode/barcode_recogniser.h"
#include "vision/recognise/picture/picture_recogniser.h"
#include "vision/recognise/qr/scanner.h"

namespace curio::vision {

std::vector<std::unique_ptr<Recogniser>> makeRecognisers(Recogniser::Pace pace)
{
    std::vector<std::unique_ptr<Recogniser>> recognisers;
    recognisers.push_back(std::make_unique<Scanner>(pace));
    recognisers.push_back(std::make_unique<BarcodeRecogniser>(pace));
    recognisers.push_back(std::make_unique<PictureRecogniser>());
    return recognisers;
}

} // namespace curio::vision
