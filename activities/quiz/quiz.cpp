#include "activities/quiz/quiz.h"

#include "ui/random.h"

#include <algorithm>
#include <numeric>

namespace curio::activities::quiz {

namespace {

constexpr Seconds rightTime = 2500ms;
constexpr Seconds wrongTime = 3s;
constexpr Seconds answerTime = 5s;
constexpr Seconds closingTime = 5s;

/// Nobody has answered two questions running.
constexpr Seconds abandonedTime = 4 * thinkingTime;

std::vector<Question> drawnFrom(const Rules& rules, std::uint64_t seed)
{
    ui::Random random(seed);
    std::vector<std::size_t> order(rules.questions.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<Question> drawn;
    for (std::size_t i = 0; i < std::min(rules.length, order.size()); ++i) {
        std::swap(order[i], order[i + random.below(static_cast<int>(order.size() - i))]);
        drawn.push_back(rules.questions[order[i]]);
    }
    return drawn;
}

class Quiz final : public Activity {
public:
    explicit Quiz(std::vector<Question> questions) : questions_(std::move(questions)) {}

    Effects begin() override
    {
        Effects effects = ask();
        effects.insert(effects.begin(), report("start"));
        return effects;
    }

    std::optional<Effects> show(const std::string& code) override
    {
        if (phase_ != Phase::Asking && phase_ != Phase::Hinting && phase_ != Phase::Wrong)
            return Effects();
        shown_ = code;
        if (std::ranges::count(question().answers, code) > 0) {
            score_ += isHelped_ ? pointsAfterHint : pointsAtOnce;
            outcomes_.push_back(Tile{Tile::State::Done, code});
            enter(Phase::Right);
            return {{report("right"), PlaySound{"found"}}};
        }
        // However many things a child tries at once, the hint comes before the answer.
        answerIsDue_ = phase_ == Phase::Wrong ? answerIsDue_ : phase_ == Phase::Hinting;
        isHelped_ = true;
        enter(Phase::Wrong);
        return {{report("wrong"), PlaySound{"try_again"}}};
    }

    Effects advance(Seconds elapsed) override
    {
        inPhase_ += elapsed;
        constexpr std::array lengths{thinkingTime, thinkingTime, wrongTime,
                                     rightTime,    answerTime,   closingTime};
        if (inPhase_ < lengths[static_cast<std::size_t>(phase_)])
            return {};
        switch (phase_) {
        case Phase::Asking:
            return hint();
        case Phase::Hinting:
            return giveAnswer();
        case Phase::Wrong:
            return answerIsDue_ ? giveAnswer() : hint();
        case Phase::Right:
        case Phase::Answer:
            if (++number_ < questions_.size())
                return ask();
            enter(Phase::Closing);
            return {report("done"), Complete{score_}, PlaySound{"congratulations"}};
        case Phase::Closing:
            break;
        }
        return {End{}};
    }

    View view() const override
    {
        using enum View::Mood;
        View view;
        if (phase_ == Phase::Asking || phase_ == Phase::Hinting)
            view = questionView();
        else if (phase_ == Phase::Closing)
            view = {.mood = Cheering, .phrase = "quiz_done", .score = score_};
        else
            view = {.mood = phase_ == Phase::Right ? Cheering : Consoling,
                    .phrase = phase_ == Phase::Right   ? "quiz_right"
                              : phase_ == Phase::Wrong ? "quiz_wrong"
                                                       : "quiz_answer",
                    .pictured = shown_,
                    .named = shown_};
        view.tiles = outcomes_;
        view.tiles.resize(questions_.size());
        if (number_ == outcomes_.size() && number_ < questions_.size())
            view.tiles[number_].state = Tile::State::Current;
        return view;
    }

    Seconds timeout() const override { return abandonedTime; }

    std::optional<std::string> wanted() const override
    {
        return phase_ == Phase::Asking || phase_ == Phase::Hinting ? std::optional(question().answers.front())
                                                                   : std::nullopt;
    }

private:
    enum class Phase { Asking, Hinting, Wrong, Right, Answer, Closing };

    const Question& question() const { return questions_[number_]; }
    Report report(std::string_view phase) const { return {phase, {{"score", score_}}}; }

    void enter(Phase phase)
    {
        phase_ = phase;
        inPhase_ = 0s;
    }

    Effects ask()
    {
        isHelped_ = false;
        enter(Phase::Asking);
        Effects effects{report("ask")};
        if (question().ask.sound)
            effects.emplace_back(PlayClue{*question().ask.sound});
        return effects;
    }

    Effects hint()
    {
        isHelped_ = true;
        enter(Phase::Hinting);
        const std::optional<ClipId> sound =
            question().hint.sound ? question().hint.sound : question().ask.sound;
        return sound ? Effects{PlayClue{*sound}} : Effects{PlaySound{"ring"}};
    }

    Effects giveAnswer()
    {
        shown_ = question().answers.front();
        outcomes_.push_back(Tile{Tile::State::Missed, shown_});
        enter(Phase::Answer);
        return {PlaySound{"ring"}};
    }

    View questionView() const
    {
        const auto& [ask, answers, hint] = question();
        View view{.phrase = "find_this", .clue = ask};
        if (ask.empty())
            view = {.phrase = "find_this",
                    .pictured = answers.front(),
                    .partlyHidden = true,
                    .named = answers.front()};
        if (phase_ == Phase::Asking)
            return view;
        view.phrase = "quiz_hint";
        if (hint.empty()) {
            view.clue.picture.reset();
            view.pictured = answers.front();
            view.partlyHidden = !ask.empty();
        }
        view.clue.text = hint.text.empty() ? view.clue.text : hint.text;
        view.clue.picture = hint.picture ? hint.picture : view.clue.picture;
        return view;
    }

    std::vector<Question> questions_;
    std::vector<Tile> outcomes_;
    std::size_t number_ = 0;
    Phase phase_ = Phase::Asking;
    std::string shown_;
    bool isHelped_ = false;
    bool answerIsDue_ = false;
    int score_ = 0;
    Seconds inPhase_{0};
};

} // namespace

std::unique_ptr<Activity> start(const Rules& rules, const Start& start)
{
    return std::make_unique<Quiz>(drawnFrom(rules, start.seed));
}

} // namespace curio::activities::quiz
