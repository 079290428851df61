#include "content/yaml/file.h"

#include "common/files/file_bytes.h"
#include "common/text/encoding.h"
#include "common/text/text.h"
#include "content/yaml/tree.h"
#include "content/yaml/typos.h"

#include <yaml-cpp/exceptions.h>

#include <algorithm>

namespace curio::content {

namespace {

/// YAML allows a lone CR as a line's end, and tabs on a blank line or before a comment; yaml-cpp does not.
/// Every character keeps its place.
std::string withPlainSpacing(std::string text)
{
    for (std::size_t i = 0; i < text.size(); ++i)
        if (text[i] == '\r' && text[i + 1] != '\n')
            text[i] = '\n';
    for (const std::string_view line : split(text, '\n'))
        if (trimmed(line).empty() || trimmed(line).starts_with('#')) {
            const auto start = text.begin() + (line.data() - text.data());
            std::replace(start, start + std::ssize(line), '\t', ' ');
        }
    return text;
}

/// YAML allows a question mark in a word between brackets, as in `{ask: Which one?}`; yaml-cpp does not. So
/// it parses a control character in its place.
constexpr char questionMarkStandIn = '\x1a';

void restoreQuestionMarks(Node& node)
{
    for (std::string* text : {&node.text, &node.key, &node.cutOff})
        std::ranges::replace(*text, questionMarkStandIn, '?');
    for (Node& child : node.children)
        restoreQuestionMarks(child);
}

Node parseWithQuestionMarks(std::string source, Form& form)
{
    if (source.find(questionMarkStandIn) != std::string::npos)
        return parseYamlTree(source, form);
    for (std::size_t at = source.find('?', 1); at != std::string::npos; at = source.find('?', at + 1))
        if (const std::size_t before = source.find_last_not_of(' ', at - 1);
            before != std::string::npos &&
            std::string_view("\n{[,-").find(source[before]) == std::string::npos)
            source[at] = questionMarkStandIn;
    Node root = parseYamlTree(source, form);
    restoreQuestionMarks(root);
    return root;
}

} // namespace

std::optional<Node> parseYaml(std::string_view bytes, Form& form)
{
    std::string source;
    try {
        source = withPlainSpacing(decodeText(bytes).utf8);
        return parseWithQuestionMarks(source, form);
    } catch (const std::invalid_argument& refusal) {
        form.error({}, refusal.what());
    } catch (const YAML::Exception& error) {
        const Typo typo = typoBehind({{error.mark.line + 1, error.mark.column + 1}, error.msg}, source);
        form.error(typo.place, typo.message);
    }
    return std::nullopt;
}

std::optional<Node> readYamlFile(const std::filesystem::path& file, Form& form)
{
    try {
        return parseYaml(readBytes(file, maxYamlMegabytes), form);
    } catch (const std::invalid_argument& refusal) {
        form.error({}, refusal.what());
        return std::nullopt;
    }
}

} // namespace curio::content
