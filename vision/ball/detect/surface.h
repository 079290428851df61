// Measures what lies inside a fitted circle and round it, which its outline does not show.
#pragma once

#include "vision/ball/detect/shape.h"

namespace curio::vision {

struct Surface {
    /// The mean depth of dark lines and hollows, as a share of the brightness. A lit sphere has none: it only
    /// darkens towards its rim. Lips, leaves, folds and print have many.
    double valleyDepth = 0;

    /// The share of neighbouring samples between which its colour starts or stops, other than at skin. It is
    /// under 0.1 with a highlight, and more with light print.
    double patchiness = 0;

    /// The median difference in tint from the surroundings, as a share of the object's own. It is 1 against
    /// grey, and about 0.5 for lips against a face.
    double tintContrast = 1;

    /// The share of the rim that skin hides. It is 0 if the surroundings have skin's colour nearly all round,
    /// as a face or a wooden floor does.
    double fingerCover = 0;
};

Surface surfaceOf(const Picture& picture, const Shape& shape);

} // namespace curio::vision
