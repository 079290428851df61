#include "vision/codes/bend.h"

#include <algorithm>

namespace curio::vision::qr {

Bend::Bend(int side, Suppleness suppleness)
    : nodes_(std::clamp(side / suppleness.cell + 1, 7, 17)),
      spacing_(static_cast<float>(side) / cells()),
      shifts_(nodes_ * nodes_),
      covariance_(nodes_ * nodes_, nodes_ * nodes_)
{
    // An error in the flat grid's perspective shows as a quadratic.
    const double perspective = std::pow(0.03 * side, 2);
    const double curve = std::pow(suppleness.curve * side, 2);
    const double crease = std::pow(suppleness.crease, 2);
    const double curveLength = 0.4 * side;
    const double creaseLength = std::max(5.0, 1.2 * spacing_);
    std::vector<double> curveKin(nodes_);
    std::vector<double> creaseKin(nodes_);
    for (int apart = 0; apart < nodes_; ++apart) {
        curveKin[apart] = std::exp(-std::pow(apart * spacing_ / curveLength, 2) / 2);
        creaseKin[apart] = std::exp(-std::pow(apart * spacing_ / creaseLength, 2) / 2);
    }
    std::vector<cv::Point> lattice(shifts_.size());
    for (int i = 0; i < covariance_.rows; ++i)
        lattice[i] = {i % nodes_, i / nodes_};
    const cv::Point2d middle(cells() / 2.0, cells() / 2.0);
    for (int i = 0; i < covariance_.rows; ++i)
        for (int j = 0; j <= i; ++j) {
            const int dx = std::abs(lattice[i].x - lattice[j].x);
            const int dy = std::abs(lattice[i].y - lattice[j].y);
            const double linear =
                1 + (cv::Point2d(lattice[i]) - middle).dot(cv::Point2d(lattice[j]) - middle) /
                        (middle.x * middle.x);
            covariance_(i, j) = covariance_(j, i) = perspective * linear * linear +
                                                    curve * curveKin[dx] * curveKin[dy] +
                                                    crease * creaseKin[dx] * creaseKin[dy];
        }
}

std::array<Bend::Share, 4> Bend::sharesAt(cv::Point2f place) const
{
    place /= spacing_;
    const int column = std::clamp(static_cast<int>(place.x), 0, cells() - 1);
    const int row = std::clamp(static_cast<int>(place.y), 0, cells() - 1);
    const float x = place.x - column;
    const float y = place.y - row;
    const int node = row * nodes_ + column;
    return {{{node, (1 - x) * (1 - y)},
             {node + 1, x * (1 - y)},
             {node + nodes_, (1 - x) * y},
             {node + nodes_ + 1, x * y}}};
}

float Bend::at(cv::Point2f place) const
{
    double shift = 0;
    for (const Share& share : sharesAt(place))
        shift += share.weight * shifts_[share.node];
    return static_cast<float>(shift);
}

float Bend::varianceAt(cv::Point2f place) const
{
    const std::array<Share, 4> shares = sharesAt(place);
    double variance = 0;
    for (const Share& a : shares)
        for (const Share& b : shares)
            variance += a.weight * b.weight * covariance_(a.node, b.node);
    return static_cast<float>(std::max(variance, 0.0));
}

/// A Kalman update.
void Bend::learn(cv::Point2f place, float shift, float variance)
{
    const int count = covariance_.rows;
    std::vector<double> kin(count);
    for (const Share& share : sharesAt(place))
        for (int i = 0; i < count; ++i)
            kin[i] += share.weight * covariance_(share.node, i);
    const double doubt = varianceAt(place) + variance;
    const double surprise = shift - at(place);
    for (int i = 0; i < count; ++i) {
        const double gain = kin[i] / doubt;
        shifts_[i] += gain * surprise;
        double* row = covariance_[i];
        for (int j = 0; j < count; ++j)
            row[j] -= gain * kin[j];
    }
}

} // namespace curio::vision::qr
