#include "app/authoring/map/yaml_writing.h"

#include "common/text.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace curio::authoring {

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

} // namespace

Node textNode(std::string key, std::string text)
{
    return {.kind = Node::Kind::Text, .text = std::move(text), .key = std::move(key)};
}

Node parentNode(Node::Kind kind, std::string key, std::vector<Node> children)
{
    return {.kind = kind, .children = std::move(children), .key = std::move(key)};
}

std::string yamlScalar(const std::string& text)
{
    if (isSafeBare(text))
        return text;
    std::string escaped;
    for (const char letter : text)
        escaped += (letter == '"' || letter == '\\' ? "\\" : "") + std::string(1, letter);
    return '"' + printable(escaped) + '"'; // whose escapes are YAML's too
}

std::string blockForm(const Node& child, Node::Kind parent, std::size_t indent, std::size_t step)
{
    std::string lines =
        std::string(indent, ' ') + (parent == Node::Kind::List ? "-" : yamlScalar(child.key) + ":");
    if (child.kind == Node::Kind::Text)
        return lines + " " + yamlScalar(child.text) + "\n";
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

} // namespace curio::authoring
