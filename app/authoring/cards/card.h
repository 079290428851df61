#pragma once

#include "common/image/qr_encoder.h"
#include "ui/draw_list.h"

#include <opencv2/core/mat.hpp>

namespace curio::authoring {

/// What an emblem is drawn in.
constexpr ui::Rect emblemStage{0, 0, 400, 400};

/// All that is printed on one card.
struct Card {
    std::string code;
    QrModules modules;
    std::string label;
    std::string note; ///< in small print
    Colour accent;
    cv::Mat4b thumbnail; ///< may be empty
    ui::DrawList emblem; ///< stands in for a thumbnail
};

} // namespace curio::authoring
