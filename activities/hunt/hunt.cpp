#include "activities/hunt/hunt.h"

#include <algorithm>
#include <utility>

namespace curio::activities::hunt {

namespace {

constexpr Seconds cheeringTime = 1800ms;
constexpr Seconds closingTime = 5s;
constexpr Seconds clueTime = 7s;

/// A lone clue is spoken again after this long.
constexpr Seconds repeatTime = 30s;

class Hunt final : public Activity {
public:
    Hunt(Rules rules, const Start& start) : rules_(std::move(rules))
    {
        for (const Target& target : rules_.targets)
            if (rules_.remembersAlways && start.remembered.contains(target.code))
                found_.insert(target.code);
        if (isComplete())
            found_.clear();
    }

    Effects begin() override { return {report("start")}; }

    std::optional<Effects> show(const std::string& code) override
    {
        const auto target = std::ranges::find(rules_.targets, code, &Target::code);
        const auto place = static_cast<std::size_t>(target - rules_.targets.begin());
        if (target == rules_.targets.end() || found_.contains(code) ||
            (rules_.inOrder && place != nextOpen(0)))
            return std::nullopt;
        found_.insert(code);
        current_ = place;
        enter(Phase::Cheering);
        Effects effects{report("found"), PlaySound{"found"}};
        if (rules_.remembersAlways)
            effects.emplace_back(Remember{isComplete() ? std::set<std::string>() : found_});
        if (isComplete())
            effects.insert(effects.end(), {report("done"), Complete{}});
        return effects;
    }

    Effects advance(Seconds elapsed) override
    {
        inPhase_ += elapsed;
        switch (phase_) {
        case Phase::Away:
            if (!isComplete())
                return giveClue(rules_.inOrder ? 0 : current_);
            enter(Phase::Closing);
            return {PlaySound{"congratulations"}};
        case Phase::Asking:
            if (const bool isLone = rules_.inOrder || found_.size() + 1 == rules_.targets.size();
                inPhase_ >= (isLone ? repeatTime : clueTime))
                return giveClue(isLone ? current_ : current_ + 1);
            break;
        case Phase::Cheering:
            if (inPhase_ < cheeringTime)
                break;
            enter(Phase::Away);
            return {PlayItem{rules_.targets[current_].code}};
        case Phase::Closing:
            if (inPhase_ >= closingTime)
                return rules_.finale ? Effects{PlayFinale{*rules_.finale}, End{}} : Effects{End{}};
        }
        return {};
    }

    View view() const override
    {
        const Target& target = rules_.targets[current_];
        View view{.mood = View::Mood::Cheering,
                  .phrase = "hunt_found",
                  .pictured = target.code,
                  .named = target.code};
        if (phase_ == Phase::Closing)
            view = {.mood = View::Mood::Cheering, .phrase = "hunt_done"};
        else if (!found_.contains(target.code) && !target.clue.empty())
            view = {.phrase = "find_this", .clue = target.clue};
        else if (!found_.contains(target.code))
            view = {.phrase = "find_this", .pictured = target.code, .named = target.code};
        for (const Target& one : rules_.targets) {
            const bool isFound = found_.contains(one.code);
            const bool isCurrent = &one == &target && phase_ == Phase::Asking;
            view.tiles.push_back({isFound     ? Tile::State::Done
                                  : isCurrent ? Tile::State::Current
                                              : Tile::State::Open,
                                  isFound || one.clue.empty() ? one.code : "",
                                  isFound ? std::nullopt : one.clue.picture});
        }
        return view;
    }

    Seconds timeout() const override { return fetchingTime; }

    std::optional<std::string> wanted() const override
    {
        return phase_ == Phase::Asking ? std::optional(rules_.targets[nextOpen(0)].code) : std::nullopt;
    }

private:
    /// While away, it has not begun or an item is playing.
    enum class Phase { Away, Asking, Cheering, Closing };

    bool isComplete() const { return found_.size() == rules_.targets.size(); }

    void enter(Phase phase)
    {
        phase_ = phase;
        inPhase_ = 0s;
    }

    std::size_t nextOpen(std::size_t from) const
    {
        while (found_.contains(rules_.targets[from % rules_.targets.size()].code))
            ++from;
        return from % rules_.targets.size();
    }

    Effects giveClue(std::size_t from)
    {
        current_ = nextOpen(from);
        enter(Phase::Asking);
        const std::optional<ClipId> sound = rules_.targets[current_].clue.sound;
        return sound ? Effects{PlayClue{*sound}} : Effects();
    }

    Report report(std::string_view phase) const
    {
        return {
            phase,
            {{"found", static_cast<int>(found_.size())}, {"of", static_cast<int>(rules_.targets.size())}}};
    }

    Rules rules_;
    std::set<std::string> found_;
    std::size_t current_ = 0;
    Phase phase_ = Phase::Away;
    Seconds inPhase_{0};
};

} // namespace

std::unique_ptr<Activity> start(Rules rules, const Start& start)
{
    return std::make_unique<Hunt>(std::move(rules), start);
}

} // namespace curio::activities::hunt
