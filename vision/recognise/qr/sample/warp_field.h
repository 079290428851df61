#pragma once

#include <opencv2/core.hpp>

#include <array>

namespace curio::vision::qr {

/// How far a code is expected to depart from flat, as standard deviations.
struct WarpPrior {
    float curve = 0;  ///< broad, as round a mug, in code sides
    float crease = 0; ///< local, as in cloth, in modules
    int cell = 4;     ///< modules between measurements, in all but large codes
};

/// The displacement of the modules from a flat grid along one axis, in modules. It is a Gaussian process on a
/// lattice, updated one measurement at a time, so it also gives its variance at each point.
class WarpField {
public:
    WarpField(int side, WarpPrior prior);

    /// Lattice cells a side.
    int cells() const { return nodes_ - 1; }

    float at(cv::Point2f position) const;
    float varianceAt(cv::Point2f position) const;
    void update(cv::Point2f position, float shift, float variance);

private:
    struct NodeWeight {
        int node = 0;
        float weight = 0;
    };
    std::array<NodeWeight, 4> weightsAt(cv::Point2f position) const;

    int nodes_;
    float spacing_;
    std::vector<double> shifts_;
    cv::Mat1d covariance_;
};

} // namespace curio::vision::qr
