#pragma once

#include "vision/recognise/recogniser.h"

#include <memory>

namespace curio::vision {

/// Reads barcodes and Data Matrix codes. One that the show lists is read through much more blur than one that
/// it does not.
class BarcodeRecogniser : public Recogniser {
public:
    explicit BarcodeRecogniser(Pace pace = Pace::Live);
    ~BarcodeRecogniser() override;

    void lookFor(const Targets& targets, const KeepGoing& keepGoing) override;
    bool hasTargets() const override;

    /// Averages several frames of a barcode that no one frame settles.
    Scan scanNext(const Picture& picture) override;
    void forgetFrames() override;

    const char* name() const override { return "barcode reader"; }

private:
    struct State;
    std::unique_ptr<State> state_;
    bool readsAny_ = false;
};

} // namespace curio::vision
