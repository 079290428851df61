#pragma once

#include <algorithm>
#include <cstdint>

namespace curio::vision::qr {

/// The estimated cost of a step, from the number of samples, modules or pairs that it handles. One unit takes
/// about a nanosecond on the benchmark machine. No clock is read, so a picture always gives the same result.
using Work = std::int64_t;

/// Bounds the work on one picture. Each step asks for its cost before it runs, and is skipped if refused.
class WorkBudget {
public:
    explicit WorkBudget(Work limit) : limit_(limit) {}

    /// A share (0 to 1) of what `whole` has left. What is spent here is spent there too.
    WorkBudget(WorkBudget& whole, double share) : limit_(whole.shareOfRest(share)), whole_(&whole) {}

    WorkBudget(const WorkBudget&) = delete;
    WorkBudget& operator=(const WorkBudget&) = delete;

    /// Spends nothing, and returns false, if less than `cost` is left.
    [[nodiscard]] bool trySpend(Work cost)
    {
        if (cost > limit_ - spent_)
            return false;
        spend(cost);
        return true;
    }

    /// For work that was done unasked: spends its cost, but no more than a share (0 to 1) of what is left.
    void spendUpTo(Work cost, double share) { spend(std::min(cost, shareOfRest(share))); }

    Work spent() const { return spent_; }

private:
    Work shareOfRest(double share) const
    {
        return static_cast<Work>(share * static_cast<double>(limit_ - spent_));
    }

    void spend(Work cost)
    {
        for (WorkBudget* budget = this; budget != nullptr; budget = budget->whole_)
            budget->spent_ += cost;
    }

    Work limit_;
    Work spent_ = 0;
    WorkBudget* whole_ = nullptr;
};

} // namespace curio::vision::qr
