#include "games/courses.h"

#include "common/text/text.h"

namespace curio::games {

std::optional<std::vector<double>> readNumbers(const Node& node, std::size_t count, std::string_view example,
                                               Form& form)
{
    std::vector<double> numbers;
    for (const Node& item : node.children)
        if (const auto number = parseNumber(trimmed(item.text)))
            numbers.push_back(*number);
    if (node.kind == Node::Kind::List && node.children.size() == count && numbers.size() == count)
        return numbers;
    form.error(node.place, inQuotes(node.key) + " needs " + counted(count, "number") + " here; write " +
                               std::string(example));
    return std::nullopt;
}

} // namespace curio::games
