#pragma once

#include "common/image/qr_encoder.h"
#include "ui/draw_list.h"

namespace curio::authoring {

/// What an emblem is drawn in.
constexpr ui::Rect emblemStage{0, 0, 400, 400};

struct LabelLine {
    std::string text;
    std::string language;
};

/// All that is printed on one card.
struct Card {
    std::string code;
    QrModules modules;
    std::vector<LabelLine> label; ///< one for each language
    double labelSize = 0;
    std::string note; ///< in small print
    ui::Theme theme;  ///< for paper
    Colour accent;
    ui::ArtworkPtr thumbnail; ///< may be null
    ui::DrawList emblem;      ///< stands in for a thumbnail
};

} // namespace curio::authoring
