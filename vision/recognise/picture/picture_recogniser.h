#pragma once

#include "vision/recognise/recogniser.h"

#include <memory>

namespace curio::vision {

/// Why a listed picture will never be recognised.
struct ReferenceFlaw {
    enum class Kind { Unreadable, TooPlain, TooAlike };

    Kind kind;
    std::size_t picture = 0; ///< a place among the targets
    std::size_t twin = 0;    ///< the one that it is too like
    std::string cause{};     ///< why it cannot be read
};

/// Recognises the pictures that a show lists, such as covers and postcards.
class PictureRecogniser : public Recogniser {
public:
    PictureRecogniser();
    ~PictureRecogniser() override;

    void lookFor(const Targets& targets, const KeepGoing& keepGoing) override;
    bool hasTargets() const override;
    void setScenery(const Picture& picture) override;

    /// Looks first where pictures were in the frame before.
    Scan scanNext(const Picture& picture) override;
    void forgetFrames() override;

    const char* name() const override { return "picture matcher"; }

    std::vector<ReferenceFlaw> flaws(const KeepGoing& keepGoing);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace curio::vision
