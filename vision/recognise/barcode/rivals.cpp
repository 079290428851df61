// Blur mixes a character only with its neighbours, so a symbol's error is a sum of terms for single
// characters and for adjacent pairs. Dynamic programming gives the least error of any ending, and A* then
// lists symbols from the best down. The first few that are valid get a fit of their own, since pose and blur
// could shift in their favour.
#include "vision/recognise/barcode/rivals.h"

#include <algorithm>
#include <queue>

namespace curio::vision::barcode {

namespace {

constexpr std::size_t maxChoices = 10;
constexpr int maxSymbolsTried = 600;
constexpr std::size_t maxRivals = 4;

/// A rival whose error is this many times the fit's cannot catch up with a fit of its own.
constexpr float hopelessRatio = 4;

/// A character in one place.
struct Choice {
    Widths character;
    BlurFit::Change change;
    float cost = 0;               ///< what it adds to the error by itself
    std::vector<float> pairCosts; ///< and together with each choice in the next place
    float bestEnding = 0;         ///< the least that the later places add
};

float dotOf(const BlurFit::Change& a, std::size_t firstSample, const std::vector<float>& values)
{
    float sum = 0;
    const std::size_t end = std::min(a.firstSample + a.values.size(), firstSample + values.size());
    for (std::size_t i = std::max(a.firstSample, firstSample); i < end; ++i)
        sum += a.values[i - a.firstSample] * values[i - firstSample];
    return sum;
}

using Trellis = std::vector<std::vector<Choice>>;

Trellis trellisOf(const BlurFit& fit)
{
    Trellis trellis(fit.symbol().characters.size());
    for (std::size_t place = trellis.size(); place-- > 0;) {
        std::vector<Choice>& choices = trellis[place];
        for (Widths& character : alternativesAt(fit.symbol(), place)) {
            BlurFit::Change change = fit.changeFor(place, character);
            const float cost =
                dotOf(change, change.firstSample, change.values) - 2 * dotOf(change, 0, fit.residuals());
            choices.push_back({std::move(character), std::move(change), cost});
        }
        std::ranges::sort(choices, {}, &Choice::cost);
        choices.resize(std::min(choices.size(), maxChoices));
        if (place + 1 == trellis.size())
            continue;
        for (Choice& choice : choices) {
            choice.bestEnding = FLT_MAX;
            for (const Choice& next : trellis[place + 1]) {
                choice.pairCosts.push_back(2 *
                                           dotOf(choice.change, next.change.firstSample, next.change.values));
                choice.bestEnding =
                    std::min(choice.bestEnding, choice.pairCosts.back() + next.cost + next.bestEnding);
            }
        }
    }
    return trellis;
}

/// Lists the symbols of a trellis, from the least error up.
class SymbolQueue {
public:
    explicit SymbolQueue(const BlurFit& fit) : trellis_(trellisOf(fit)), symbol_(fit.symbol())
    {
        for (std::size_t choice = 0; choice < trellis_[0].size(); ++choice)
            push({-1, 0, choice, trellis_[0][choice].cost});
    }

    /// Returns what the next symbol adds to the fit's error.
    float advance()
    {
        while (!open_.empty()) {
            const int number = open_.top().second;
            const Step step = steps_[number];
            open_.pop();
            if (step.place + 1 == trellis_.size()) {
                for (int at = number; at >= 0; at = steps_[at].previous)
                    symbol_.characters[steps_[at].place] = choiceOf(steps_[at]).character;
                return step.cost;
            }
            for (std::size_t next = 0; next < trellis_[step.place + 1].size(); ++next)
                push({number, step.place + 1, next,
                      step.cost + choiceOf(step).pairCosts[next] + trellis_[step.place + 1][next].cost});
        }
        return FLT_MAX;
    }

    const Symbol& symbol() const { return symbol_; }

private:
    struct Step {
        int previous = -1;
        std::size_t place = 0;
        std::size_t choice = 0;
        float cost = 0; ///< so far
    };

    const Choice& choiceOf(const Step& step) const { return trellis_[step.place][step.choice]; }

    void push(const Step& step)
    {
        open_.emplace(step.cost + choiceOf(step).bestEnding, steps_.size());
        steps_.push_back(step);
    }

    Trellis trellis_;
    Symbol symbol_;
    std::vector<Step> steps_;
    std::priority_queue<std::pair<float, int>, std::vector<std::pair<float, int>>, std::greater<>> open_;
};

/// Returns the best barcode, if that is not the present one. Otherwise it sets the present one's margin.
std::optional<Decoding> challenge(Decoding& present)
{
    const float error = present.fit.error();
    SymbolQueue queue(present.fit);
    std::optional<Decoding> best;
    std::size_t rivals = 0;
    float added = 0;
    for (int tried = 0; tried < maxSymbolsTried && rivals < maxRivals; ++tried) {
        if (added = queue.advance(); added > (hopelessRatio - 1) * error)
            break;
        const bool isPresent = queue.symbol().characters == present.fit.symbol().characters;
        std::optional<std::string> text = isPresent ? std::nullopt : decode(queue.symbol());
        // The same text with other start and stop letters is no rival, but may be a better fit.
        if (!text || (text == present.text && added >= 0))
            continue;
        ++rivals;
        BlurFit fit = present.fit.with(queue.symbol());
        if (!best || fit.error() < best->fit.error())
            best = {std::move(fit), std::move(*text)};
    }
    if (best && best->fit.error() < error)
        return best;
    // No symbol that was not tried adds less than the last that was, before a fit of its own.
    constexpr float keptByRefit = 0.7F;
    present.margin = std::min(best ? best->fit.error() - error : FLT_MAX,
                              keptByRefit * std::min(added, hopelessRatio * error)) /
                     error;
    return std::nullopt;
}

} // namespace

Decoding bestDecoding(BlurFit fit)
{
    constexpr int maxMoves = 3;
    std::string text = decode(fit.symbol()).value_or("");
    Decoding decoding{std::move(fit), std::move(text)};
    for (int move = 0; move < maxMoves; ++move) {
        std::optional<Decoding> better = challenge(decoding);
        if (!better)
            break;
        decoding = std::move(*better);
    }
    return decoding;
}

} // namespace curio::vision::barcode
