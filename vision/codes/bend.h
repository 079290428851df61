#pragma once

#include <opencv2/core.hpp>

#include <array>

namespace curio::vision::qr {

/// How far a code may depart from a flat one, as standard deviations.
struct Suppleness {
    float curve = 0;  ///< broad, as round a mug, in code sides
    float crease = 0; ///< local, as in cloth, in modules
    int cell = 4;     ///< modules between measurements, in all but large codes
};

/// How far the modules lie from their flat places along one axis, in modules: a smooth field, learnt from
/// measurements one at a time. It is a Gaussian process on a lattice, so it also knows where it is still
/// unsure.
class Bend {
public:
    Bend(int side, Suppleness suppleness);

    /// Lattice cells a side.
    int cells() const { return nodes_ - 1; }

    float at(cv::Point2f place) const;
    float varianceAt(cv::Point2f place) const;
    void learn(cv::Point2f place, float shift, float variance);

private:
    struct Share {
        int node = 0;
        float weight = 0;
    };
    std::array<Share, 4> sharesAt(cv::Point2f place) const;

    int nodes_;
    float spacing_;
    std::vector<double> shifts_;
    cv::Mat1d covariance_;
};

} // namespace curio::vision::qr
