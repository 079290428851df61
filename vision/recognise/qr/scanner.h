#pragma once

#include "vision/recognise/qr/work_budget.h"
#include "vision/recognise/recogniser.h"

#include <memory>
#include <vector>

namespace curio::vision {

/// Reads the QR codes in pictures.
class Scanner : public Recogniser {
public:
    /// Live, it runs one costly search a frame, so a hard code may take a few frames to find.
    explicit Scanner(Pace pace = Pace::Live);
    ~Scanner() override;

    /// Runs every search on one picture.
    static std::vector<Code> scanStill(const Picture& picture);

    /// Searches most closely where codes have just been, and averages several frames of a code that does not
    /// decode from any one.
    Scan scanNext(const Picture& picture) override;
    void forgetFrames() override;

    /// The most that a picture of this size may cost.
    qr::Work workLimit(PixelSize size) const;

    /// What the last picture cost.
    qr::Work lastWork() const;

    const char* name() const override { return "code scanner"; }

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace curio::vision
