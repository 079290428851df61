#pragma once

#include "app/show/loaded_show.h"
#include "app/store/score_book.h"

namespace curio::kiosk {

class Context;

/// A hunt or a quiz, from its start to its end. It lasts through the items that are played meanwhile, and
/// keeps its own copies, since a reload replaces the show.
class RunningActivity {
public:
    /// Ends any other, and goes to its screen.
    static void start(Context& context, const content::ActivityCard& card);

    RunningActivity(Context& context, const show::LoadedActivity& loaded);

    const show::LoadedActivity& loaded() const { return loaded_; }
    const activities::Activity& activity() const { return *activity_; }
    const content::Media& clipOf(activities::ClipId clip, std::size_t language) const;

    /// These two may end the activity, which destroys this. The first returns whether it took the item.
    bool show(Context& context, const std::string& code);
    void advance(Context& context, Seconds elapsed);

private:
    void perform(Context& context, const activities::Effects& effects);
    void complete(Context& context, std::optional<int> score);
    void end(Context& context);

    show::LoadedActivity loaded_;
    std::vector<std::vector<content::Media>> clips_; ///< for each language
    std::unique_ptr<activities::Activity> activity_;
    std::optional<store::ScoreBook> withNewScore_;
};

} // namespace curio::kiosk
