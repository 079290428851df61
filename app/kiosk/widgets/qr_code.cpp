#include "app/kiosk/widgets/qr_code.h"

#include "common/image/qr_encoder.h"

namespace curio::kiosk {

ui::ArtworkPtr qrCodeOf(const std::string& text)
{
    constexpr int quietZone = 4;
    constexpr int moduleSide = 12; // pixels, so that scaling leaves the edges sharp
    const QrModules code = encodeQr(text);
    const int side = (code.side + 2 * quietZone) * moduleSide;
    ui::Artwork artwork{{side, side},
                        std::vector<std::uint32_t>(static_cast<std::size_t>(side) * side, 0xffffffff)};
    for (int y = 0; y < code.side * moduleSide; ++y)
        for (int x = 0; x < code.side * moduleSide; ++x)
            if (code.dark[y / moduleSide * code.side + x / moduleSide] != 0)
                artwork.pixels[(y + quietZone * moduleSide) * side + x + quietZone * moduleSide] = 0xff000000;
    return std::make_shared<const ui::Artwork>(std::move(artwork));
}

} // namespace curio::kiosk
