// Whatever a code says, its edges fall on whole modules. Their beat shows where the grid lies, as a radio
// receiver recovers its clock from the data.
#pragma once

#include "vision/codes/finder.h"

namespace curio::vision::qr {

struct Beat {
    float shift = 0;    ///< modules across from the patch's grid to the picture's, from -0.5 to 0.5
    float strength = 0; ///< the share of the edges that keep to it
};

/// Listens `reach` modules to each side of the patch's centre, which is a corner between modules.
Beat beatAcross(const InkView& view, const Patch& patch, int reach);

} // namespace curio::vision::qr
