#include "app/authoring/cards/design.h"

#include "app/authoring/cards/emblems.h"
#include "app/authoring/cards/scan_check.h"
#include "app/authoring/generate/command_labels.h"
#include "app/authoring/generate/naming.h"
#include "common/overloaded.h"
#include "common/text/text.h"
#include "media/probe/probe.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace curio::authoring {

namespace palette = ui::palette;

namespace {

cv::Mat4b thumbnailOf(const Picture& picture, int shorterSide)
{
    constexpr double longestShape = 2; // a card crops the rest of a panorama anyway
    const ui::Rect whole{0, 0, picture.aspect(), 1};
    const ui::Rect kept = whole.fitting(std::clamp(whole.aspect(), 1 / longestShape, longestShape));
    const double scale = shorterSide / std::min(kept.width, kept.height);
    const cv::Size size(cvRound(kept.width * scale), cvRound(kept.height * scale));
    const auto scaled = [&](const Plane& plane, PixelSize planeSize) {
        const cv::Mat1b pixels(planeSize.height, planeSize.width, const_cast<std::uint8_t*>(plane.data),
                               plane.stride);
        const cv::Rect part(cvFloor(kept.left / whole.width * pixels.cols), cvFloor(kept.top * pixels.rows),
                            cvCeil(kept.width / whole.width * pixels.cols),
                            cvCeil(kept.height * pixels.rows));
        cv::Mat small;
        cv::resize(pixels(part & cv::Rect({}, pixels.size())), small, size, 0, 0, cv::INTER_AREA);
        return small;
    };
    cv::Mat yuv;
    cv::merge(std::vector{scaled(picture.y, picture.size), scaled(picture.v, picture.chromaSize()),
                          scaled(picture.u, picture.chromaSize())},
              yuv);

    // OpenCV knows only JPEG's matrix, which is near enough for a thumbnail once the range is stretched.
    if (picture.matrix != YuvMatrix::Jpeg)
        cv::transform(yuv, yuv, cv::Matx34d(1.164, 0, 0, -18.6, 0, 1.138, 0, -17.7, 0, 0, 1.138, -17.7));
    cv::Mat colour;
    cv::Mat4b thumbnail;
    cv::cvtColor(yuv, colour, cv::COLOR_YCrCb2BGR);
    cv::cvtColor(colour, thumbnail, cv::COLOR_BGR2BGRA);
    return thumbnail;
}

/// By its code, so that a card that is printed again looks like the one that it replaces.
Colour accentFor(const std::string& code)
{
    constexpr std::array accents{palette::gold, palette::teal, palette::sky, palette::leaf, palette::violet};
    const auto add = [](std::size_t sum, unsigned char letter) { return sum + letter; };
    return accents[std::accumulate(code.begin(), code.end(), std::size_t{0}, add) % accents.size()];
}

} // namespace

Card designCard(const content::Item& item, const show::LoadedShow& loaded, int thumbnailPixels)
{
    Card card{.code = item.code, .modules = encodeQr(item.code), .note = printable(item.code)};
    std::string emblem;
    const auto forMedia = [&](const content::Media& media) {
        card.label = labelFor(std::filesystem::path(media.name).stem());
        card.accent = accentFor(item.code);
        if (const auto poster = media::posterOf({.file = media.file, .from = media.from, .to = media.to}))
            card.thumbnail = thumbnailOf(*poster, thumbnailPixels);
        else if (media::inspect(media.file).hasSound)
            emblem = "sound";
    };
    const auto forGame = [&](const content::GameCard& game) {
        card.label = loaded.phrases(game.game);
        card.accent = palette::pink;
        emblem = "game";
    };
    const auto forCommand = [&](content::Command command) {
        card.label = labelOf(command);
        card.accent = isForStaff(command) ? palette::coral : palette::dusk;
        emblem = nameOf(command);
    };
    std::visit(Overloaded{forMedia, forGame, forCommand}, item.action);

    if (!item.label.empty())
        card.label = item.label;
    if (item.isForStaff()) // its code is a secret
        card.note = "Staff only";
    card.emblem = emblemFor(emblem, palette::darker(card.accent, 0.1));
    return card;
}

} // namespace curio::authoring
