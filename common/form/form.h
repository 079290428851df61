#pragma once

#include "common/form/problem.h"
#include "common/image/colour.h"
#include "common/time.h"

#include <functional>
#include <optional>
#include <span>
#include <string_view>

namespace curio {

/// People write `While playing` or `volume_up` for our `while_playing` and `volume-up`.
std::string keyword(std::string_view typed);

/// What a time such as 1.30 would be, had its dot been meant as a colon.
std::optional<Seconds> asMinutesAndSeconds(std::string_view typed);

/// Reads values out of an owner's file. A value that will not do is noted as a problem and comes back as
/// nothing, so one reading finds every problem and keeps all that is good.
class Form {
public:
    struct Field {
        std::string name;
        std::function<void(const Node&)> read;
    };

    Form(std::string file, Problems& problems) : file_(std::move(file)), problems_(problems) {}

    void error(Place place, std::string message);
    void warning(Place place, std::string message);
    std::size_t errorCount() const { return errorCount_; }

    /// Passes each entry of a map to the field of its name, in any letter case. Unknown and repeated keys
    /// are errors.
    void fields(const Node& map, const std::vector<Field>& fields);

    /// The entries of a map whose keys are the owner's own. Blank counts as empty.
    std::span<const Node> entries(const Node& map);

    /// A list's items, or a single value as a list of one.
    static std::span<const Node> oneOrMany(const Node& node);

    std::optional<std::string> text(const Node& node);
    /// Text for visitors to read. Warns if ` #` has cut it short.
    std::optional<std::string> wording(const Node& node);
    std::optional<double> number(const Node& node, double least, double most);
    std::optional<int> wholeNumber(const Node& node, int least, int most);
    /// 80 or 80%, as 0.8. Warns of what seems meant as a fraction.
    std::optional<double> percent(const Node& node, double most);
    /// Seconds, m:ss or h:mm:ss.
    std::optional<Seconds> time(const Node& node);
    /// The same, and warns of one such as 1.30: nobody ends a number of seconds with a 0.
    std::optional<Seconds> duration(const Node& node);
    void warnOfMinutes(const Node& node);

    std::optional<Colour> colour(const Node& node);
    std::optional<bool> yesOrNo(const Node& node);
    /// The position of the node's word among `words`, in any letter case.
    std::optional<std::size_t> choice(const Node& node, const std::vector<std::string>& words);

    /// The same, for an enum whose values are in the order of `words`.
    template <typename Enum>
    std::optional<Enum> choiceOf(const Node& node, const std::vector<std::string>& words)
    {
        const auto index = choice(node, words);
        return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
    }

private:
    std::nullopt_t refuse(const Node& node, const std::string& cure);

    std::string file_;
    Problems& problems_;
    std::size_t errorCount_ = 0;
};

/// Stores a value that was read; a refused one leaves the default in place.
template <typename Target, typename Value>
void keep(Target& target, std::optional<Value> value)
{
    if (value)
        target = std::move(*value);
}

} // namespace curio
