#include "content/yaml/editor.h"

#include "common/text/text.h"
#include "content/model/staff_codes.h"
#include "content/yaml/file.h"
#include "content/yaml/splices.h"
#include "content/yaml/writing.h"

#include <algorithm>

namespace curio::content {

bool sameValues(const Node& a, const Node& b)
{
    const auto inOrder = [](const Node& parent) {
        std::vector<const Node*> children;
        children.reserve(parent.children.size());
        for (const Node& child : parent.children)
            children.push_back(&child);
        if (parent.kind == Node::Kind::Map)
            std::ranges::stable_sort(children, {}, &Node::key);
        return children;
    };
    const auto isEmpty = [](const Node& node) {
        return node.kind != Node::Kind::Text && node.children.empty();
    };
    return (a.kind == b.kind || (isEmpty(a) && isEmpty(b))) && a.text == b.text &&
           std::ranges::equal(inOrder(a), inOrder(b), [&a](const Node* one, const Node* other) {
               return (a.kind == Node::Kind::List || one->key == other->key) && sameValues(*one, *other);
           });
}

YamlEditor::YamlEditor(std::string_view bytes, const std::string& fileName)
{
    Problems problems;
    Form form(fileName, problems);
    const auto root = parseYaml(bytes, form);
    if (root)
        form.entries(*root);
    hideStaffCodes(problems, {});
    if (anyError(problems))
        throw std::runtime_error(problems.back().describe());
    root_ = *root;
    source_ = decodeText(bytes);
}

bool YamlEditor::edit(const Node& wanted)
{
    if (sameValues(root_, wanted))
        return true;
    DecodedText edited = source_;
    edited.utf8 = spliced(source_.utf8, root_, wanted);
    Problems problems;
    Form form("", problems);
    auto root = isUtf8(edited.utf8) == isUtf8(source_.utf8) ? parseYaml(edited.encode(), form) : std::nullopt;
    if (!root || anyError(problems) || !sameValues(*root, wanted))
        return false;
    source_ = std::move(edited);
    root_ = std::move(*root);
    return true;
}

bool YamlEditor::editOrRewrite(const Node& wanted)
{
    if (edit(wanted))
        return true;
    std::string text;
    for (const Node& child : wanted.children)
        text += blockForm(child, Node::Kind::Map, 0);
    *this = YamlEditor(text, "");
    return false;
}

} // namespace curio::content
