#pragma once

#include "vision/recognise/barcode/template_bank.h"

namespace curio::vision::barcode {

/// A least-squares fit of a symbol to a profile, through a model of the printing, the pose, the light and the
/// lens.
class BlurFit {
public:
    BlurFit(const Profile& profile, Symbol symbol, const Placement& placement);

    /// The fit of another symbol of the same length to the same samples.
    BlurFit with(Symbol symbol) const;

    const Symbol& symbol() const { return symbol_; }

    /// The sum of the squared residuals.
    float error() const { return error_; }

    /// The share of the profile's variance that the fit leaves unexplained.
    float misfit() const { return error_ / variation_; }

    const std::vector<float>& residuals() const { return residuals_; }

    /// By how much each sample of the fit would change, with another character in that place.
    struct Change {
        std::size_t firstSample = 0;
        std::vector<float> values;
    };
    Change changeFor(std::size_t place, const Widths& character) const;

    /// The profile at every half module from the quiet zone to the quiet zone, with paper 1 and ink 0.
    Profile normalisedProfile() const;
    /// Where the symbol lies in that.
    Placement normalisedPlacement() const;

    float blurModules() const { return parameters_[Blur]; }

private:
    enum Parameter {
        Start,
        End,
        Bow,
        Wave,
        Blur,
        BlurSlope,
        Spread,
        Paper,
        PaperSlope,
        PaperCurve,
        Ink,
        InkSlope,
        Gamma,
        Halo,
        Count
    };
    using Parameters = cv::Vec<float, Count>;

    float moduleAt(float share, const Parameters& parameters) const;
    float evaluate(const Parameters& parameters, std::vector<Parameters>& jacobian);
    void refine(int rounds);

    Symbol symbol_;
    float modules_ = 0;
    std::vector<float> shares_; ///< of each sample: 0 at the placement's start, and 1 at its end
    std::vector<float> values_;
    std::vector<float> residuals_;
    Parameters parameters_;
    float variation_ = 0;
    float error_ = 0;
};

} // namespace curio::vision::barcode
