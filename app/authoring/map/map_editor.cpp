#include "app/authoring/map/map_editor.h"

#include "app/authoring/map/yaml_writing.h"
#include "common/text.h"
#include "content/yaml_file.h"

#include <algorithm>
#include <cctype>

namespace curio::authoring {

namespace {

using Kind = Node::Kind;
constexpr auto absent = std::string::npos;

std::size_t indentOf(std::string_view line)
{
    return std::min(line.find_first_not_of(' '), line.size());
}

bool holdsValues(std::string_view line)
{
    return !trimmed(line).empty() && !trimmed(line).starts_with('#');
}

/// The order of a map's keys means nothing to YAML, and a merge key moves them about.
bool sameValues(const Node& a, const Node& b)
{
    const auto inOrder = [](const Node& parent) {
        std::vector<const Node*> children;
        children.reserve(parent.children.size());
        for (const Node& child : parent.children)
            children.push_back(&child);
        if (parent.kind == Kind::Map)
            std::ranges::stable_sort(children, {}, &Node::key);
        return children;
    };
    return a.kind == b.kind && a.text == b.text &&
           std::ranges::equal(inOrder(a), inOrder(b), [&a](const Node* one, const Node* other) {
               return (a.kind == Kind::List || one->key == other->key) && sameValues(*one, *other);
           });
}

/// A single value that is joined by others becomes the first of a list.
void extend(Node& parent, const Node& addition)
{
    if (parent.kind != addition.kind && parent.kind != Kind::Blank)
        parent = parentNode(addition.kind, parent.key, {parent});
    parent.kind = addition.kind;
    std::ranges::copy(addition.children, std::back_inserter(parent.children));
}

} // namespace

MapEditor::MapEditor(std::string_view bytes, const std::string& fileName)
{
    Problems problems;
    Form form(fileName, problems);
    const auto root = content::parseYaml(bytes, form);
    if (root)
        form.entries(*root);
    if (anyError(problems))
        throw std::runtime_error(problems.back().describe());
    root_ = *root;
    source_ = content::SourceText::decode(bytes);
    indexLines();

    const std::string& text = source_.utf8;
    lineEnd_ = text.find("\r\n") != absent ? "\r\n" : text.find('\r') != absent ? "\r" : "\n";
    for (int number = 1; number < std::ssize(lineStarts_); ++number)
        if (const std::size_t hash = line(number).find('#');
            hash == 0 || (hash != absent && std::isblank(static_cast<unsigned char>(line(number)[hash - 1]))))
            foldedComments_ += foldedCase(line(number).substr(hash)) + '\n';
    std::ranges::replace(foldedComments_, '\\', '/');
}

void MapEditor::indexLines()
{
    const std::string& text = source_.utf8;
    lineStarts_ = {0};
    for (std::size_t i = 0; i < text.size(); ++i)
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n') || i + 1 == text.size())
            lineStarts_.push_back(i + 1);
}

std::string_view MapEditor::line(int number) const
{
    if (number < 1 || number >= std::ssize(lineStarts_))
        return {};
    return std::string_view(source_.utf8)
        .substr(lineStarts_[number - 1], lineStarts_[number] - lineStarts_[number - 1]);
}

std::size_t MapEditor::offsetOf(Place place) const
{
    const std::string_view text = line(place.line);
    std::size_t bytes = 0;
    for (int column = 0; bytes < text.size(); ++bytes)
        if (column += static_cast<int>(characterCount(text.substr(bytes, 1))); column >= place.column)
            break;
    return lineStarts_[std::clamp<std::ptrdiff_t>(place.line - 1, 0, std::ssize(lineStarts_) - 1)] + bytes;
}

const Node* MapEditor::find(std::string_view key) const
{
    const auto entry = std::ranges::find(root_.children, key,
                                         [](const Node& child) { return lowerCase(trimmed(child.key)); });
    return entry == root_.children.end() ? nullptr : &*entry;
}

bool MapEditor::commentsOut(const std::string& file) const
{
    const std::string_view comments = foldedComments_;
    const std::string name = foldedCase(file);
    for (std::size_t at = comments.find(name, 1); at != absent; at = comments.find(name, at + 1)) {
        const std::size_t sign = comments.find_last_not_of(" \t\"'", at - 1);
        const bool opens = std::string_view(":[,").find(comments[sign]) != absent ||
                           (comments[sign] == '-' && sign + 1 < at);
        if (opens && std::string_view(" \t\r\n,\"']}").find(comments[at + name.size()]) != absent)
            return true;
    }
    return false;
}

int MapEditor::lineAfter(const Node& value) const
{
    const bool whole = &value == &root_;
    const std::size_t margin = indentOf(line(value.keyPlace.line));
    int after = value.keyPlace.line + 1;
    for (int number = after; number < std::ssize(lineStarts_); ++number) {
        const std::string_view text = line(number);
        const bool inside = whole || indentOf(text) > margin || trimmed(text).starts_with("- ");
        if (text.starts_with("...") || text.starts_with("---") || (!inside && holdsValues(text)))
            break;
        if (inside && !trimmed(text).empty()) // a comment at the margin belongs to what follows it
            after = number + 1;
    }
    return after;
}

MapEditor::Guess MapEditor::asLines(const Node& parent, const Node& addition) const
{
    constexpr std::size_t usualStep = 2;
    const bool whole = &parent == &root_;
    const int after = lineAfter(parent);
    const std::size_t margin = indentOf(line(parent.keyPlace.line));
    int first = parent.keyPlace.line + 1;
    while (first < after && (!holdsValues(line(first)) || (whole && indentOf(line(first)) <= margin)))
        ++first;
    const std::size_t inner = first < after ? indentOf(line(first)) : margin + usualStep;

    std::string lines;
    for (const Node& child : addition.children)
        lines += (whole ? "\n" : "") + blockForm(child, addition.kind, whole ? margin : inner,
                                                 inner > margin ? inner - margin : usualStep);
    const std::size_t end = parent.place.line == 0 ? source_.utf8.size() : offsetOf({after, 1});
    const bool midLine = end > 0 && source_.utf8[end - 1] != '\n' && source_.utf8[end - 1] != '\r';
    Guess guess{{end, (midLine ? "\n" : "") + lines}};
    if (parent.kind != addition.kind && parent.kind != Kind::Blank)
        guess.push_back({offsetOf(parent.place),
                         parent.place.line < first ? "\n" + std::string(inner, ' ') + "- " : "- "});
    return guess;
}

std::vector<MapEditor::Guess> MapEditor::guessesFor(const Node& parent, const Node& addition) const
{
    constexpr int mostBrackets = 4;
    const std::string& text = source_.utf8;
    const std::string flow =
        joined(addition.children, [&](const Node& child) { return flowForm(child, addition.kind); });
    const std::size_t start = offsetOf(parent.place);
    std::vector<Guess> guesses{asLines(parent, addition)};

    // In brackets, new values go last if the closing one can be found, and otherwise first.
    const char closing = addition.kind == Kind::List ? ']' : '}';
    std::size_t close = offsetOf({lineAfter(parent) + 1, 1});
    for (int tried = 0; tried < mostBrackets && close > start; ++tried) {
        close = text.rfind(closing, close - 1);
        if (close == absent)
            break;
        for (const char* comma : {"", ", "})
            guesses.push_back({{close, comma + flow}});
    }
    if (start < text.size())
        guesses.push_back({{start + 1, flow + ", "}});
    return guesses;
}

bool MapEditor::adopt(const Guess& guess, const Node& expected)
{
    content::SourceText edited = source_;
    for (const auto& [at, text] : guess) {
        std::string inserted;
        for (const char letter : text)
            inserted += letter == '\n' ? lineEnd_ : std::string(1, letter);
        edited.utf8.insert(at, inserted);
    }
    Problems problems;
    Form form("", problems);
    const auto root = isUtf8(edited.utf8) == isUtf8(source_.utf8) ? content::parseYaml(edited.encode(), form)
                                                                  : std::nullopt;
    if (!root || anyError(problems) || !sameValues(*root, expected))
        return false;
    source_ = std::move(edited);
    root_ = *root;
    indexLines();
    return true;
}

bool MapEditor::add(const Node& entry)
{
    const Node* present = find(entry.key);
    const Node addition = present ? entry : parentNode(Kind::Map, "", {entry});
    Node expected = root_;
    extend(present ? expected.children[present - root_.children.data()] : expected, addition);
    return std::ranges::any_of(guessesFor(present ? *present : root_, addition),
                               [&](const Guess& guess) { return adopt(guess, expected); });
}

} // namespace curio::authoring
