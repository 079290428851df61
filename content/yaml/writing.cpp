#include "content/yaml/writing.h"

#include "common/text/text.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace curio::content {

namespace {

bool isSafeBare(const std::string& text)
{
    constexpr std::array<std::string_view, 9> special{"null", "true", "false", "yes", "no",
                                                      "on",   "off",  "y",     "n"};
    const auto isPlain = [](unsigned char letter) {
        return std::isalnum(letter) || letter >= 0x80 ||
               std::string_view(" ._-/()'").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    return !text.empty() && std::isalpha(static_cast<unsigned char>(text.front())) && text.back() != ' ' &&
           std::ranges::all_of(text, isPlain) && printable(text) == text &&
           std::ranges::count(special, lowerCase(text)) == 0;
}

/// One that every reader spells back the same way, unlike 007.
bool isPlainNumber(const std::string& text)
{
    constexpr std::size_t maxDigits = 6;
    return !text.empty() && text.size() <= maxDigits &&
           text.find_first_not_of("0123456789") == std::string::npos &&
           (text.front() != '0' || text.size() == 1);
}

} // namespace

std::string yamlScalar(const std::string& text)
{
    if (isSafeBare(text) || isPlainNumber(text))
        return text;
    std::string escaped;
    for (const char letter : text)
        escaped += (letter == '"' || letter == '\\' ? "\\" : "") + std::string(1, letter);
    return '"' + printable(escaped) + '"'; // whose escapes are YAML's too
}

std::string blockForm(const Node& child, Node::Kind parent, std::size_t indent, std::size_t step)
{
    const std::string margin(indent, ' ');
    std::string lines = (child.comment.empty() ? "" : margin + "# " + child.comment + "\n") + margin +
                        (parent == Node::Kind::List ? "-" : yamlScalar(child.key) + ":");
    if (child.kind != Node::Kind::Blank && child.children.empty())
        return lines + " " + flowForm(child, Node::Kind::List) + "\n";
    lines += '\n';
    for (const Node& grandchild : child.children)
        lines += blockForm(grandchild, child.kind, indent + step, step);
    return lines;
}

std::string flowForm(const Node& child, Node::Kind parent)
{
    const std::string name = parent == Node::Kind::List ? "" : yamlScalar(child.key) + ": ";
    if (child.kind == Node::Kind::Text)
        return name + yamlScalar(child.text);
    const std::string inner =
        joined(child.children, [&child](const Node& each) { return flowForm(each, child.kind); });
    return name + (child.kind == Node::Kind::List ? "[" + inner + "]" : "{" + inner + "}");
}

} // namespace curio::content
