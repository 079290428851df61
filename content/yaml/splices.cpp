#include "content/yaml/splices.h"

#include "common/text/text.h"
#include "content/yaml/editor.h"
#include "content/yaml/writing.h"

#include <algorithm>
#include <map>
#include <span>

namespace curio::content {

namespace {

using Kind = Node::Kind;
constexpr auto absent = std::string::npos;
constexpr std::size_t usualIndent = 2;

std::size_t indentOf(std::string_view line)
{
    return std::min(line.find_first_not_of(' '), line.size());
}

bool holdsValues(std::string_view line)
{
    return !trimmed(line).empty() && !trimmed(line).starts_with('#');
}

/// Where a parsed text's lines and values lie, in bytes.
class Extents {
public:
    explicit Extents(const std::string& text) : text_(text)
    {
        for (std::size_t i = 0; i < text.size(); ++i)
            if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n') || i + 1 == text.size())
                lineStarts_.push_back(i + 1);
    }

    std::string_view line(int number) const
    {
        return std::string_view(text_).substr(lineStart(number), lineStart(number + 1) - lineStart(number));
    }

    std::size_t lineStart(int number) const
    {
        return lineStarts_[std::clamp<std::ptrdiff_t>(number - 1, 0, std::ssize(lineStarts_) - 1)];
    }

    std::size_t offsetOf(Place place) const
    {
        const std::string_view text = line(place.line);
        std::size_t bytes = 0;
        for (int column = 0; bytes < text.size(); ++bytes)
            if (column += static_cast<int>(characterCount(text.substr(bytes, 1))); column >= place.column)
                break;
        return lineStart(place.line) + bytes;
    }

    bool isInBrackets(const Node& node) const
    {
        const char first = text_[offsetOf(node.place)];
        return (node.kind == Kind::Map && first == '{') || (node.kind == Kind::List && first == '[');
    }

    /// The first line after those of a value that is not within brackets. Indented comments at its end are
    /// its own only `withComments`.
    int lineAfter(const Node& value, bool isRoot, bool withComments) const
    {
        const std::string_view first = line(value.keyPlace.line);
        const std::size_t margin = indentOf(first);
        int after = value.keyPlace.line + 1;
        for (int number = after; number < std::ssize(lineStarts_); ++number) {
            const std::string_view text = line(number);
            const bool listed = trimmed(text).starts_with("- ") && indentOf(text) == margin &&
                                !trimmed(first).starts_with("- ");
            const bool inside = isRoot || indentOf(text) > margin || listed;
            if (text.starts_with("...") || text.starts_with("---") || (!inside && holdsValues(text)))
                break;
            if (inside && (withComments ? !trimmed(text).empty() : holdsValues(text)))
                after = number + 1;
        }
        return after;
    }

    std::size_t endOf(const Node& node) const
    {
        const std::size_t start = offsetOf(node.place);
        if (isInBrackets(node))
            return afterClosingBracket(node.children.empty() ? start + 1 : endOf(node.children.back()));
        if (!node.children.empty())
            return endOf(node.children.back());
        if (node.kind != Kind::Text) // it is placed at its key
            return std::min(text_.find(':', start + node.key.size()), text_.size() - 1) + 1;
        if (text_[start] == '"' || text_[start] == '\'')
            return afterClosingQuote(start);
        if (text_.compare(start, node.text.size(), node.text) == 0)
            return start + node.text.size();
        constexpr std::size_t curlyQuoteBytes = 3;
        if (text_.find(node.text, start) == start + curlyQuoteBytes)
            return start + node.text.size() + 2 * curlyQuoteBytes;
        return text_.find_last_not_of(" \t\r\n", lineStart(lineAfter(node, false, false)) - 1) + 1;
    }

private:
    std::size_t afterClosingBracket(std::size_t at) const
    {
        while ((at = text_.find_first_of("]}#", at)) != absent && text_[at] == '#')
            at = text_.find_first_of("\r\n", at);
        return at == absent ? text_.size() : at + 1;
    }

    std::size_t afterClosingQuote(std::size_t start) const
    {
        const char quote = text_[start];
        for (std::size_t at = start + 1; at < text_.size(); ++at)
            if (quote == '"' ? text_[at] == '\\' : text_.compare(at, 2, "''") == 0)
                ++at;
            else if (text_[at] == quote)
                return at + 1;
        return text_.size();
    }

    const std::string& text_;
    std::vector<std::size_t> lineStarts_{0}; ///< and last, the text's length
};

/// For each child that is present, the wanted one that it becomes; null if it goes. The rest are new.
struct Pairing {
    std::vector<const Node*> partners;
    std::vector<const Node*> added;

    Pairing(const Node& present, const Node& wanted) : partners(present.children.size())
    {
        std::multimap<std::string, std::size_t> unpaired;
        for (std::size_t i = 0; i < partners.size(); ++i)
            unpaired.emplace(wanted.kind == Kind::Map ? present.children[i].key : "", i);
        const bool byValue = wanted.kind == Kind::List && wanted.children.size() < partners.size();
        for (const Node& child : wanted.children) {
            const std::string key =
                wanted.kind == Kind::Map ? (child.formerKey.empty() ? child.key : child.formerKey) : "";
            auto next = unpaired.lower_bound(key);
            while (byValue && next != unpaired.end() && !sameValues(present.children[next->second], child))
                next = unpaired.erase(next);
            if (next != unpaired.end() && next->first == key) {
                partners[next->second] = &child;
                unpaired.erase(next);
            } else {
                added.push_back(&child);
            }
        }
    }
};

class Splicer {
public:
    Splicer(const std::string& text, const Node& root) : text_(text), extents_(text), root_(root) {}

    void change(const Node& present, const Node& wanted, bool withinBrackets)
    {
        if (!wanted.formerKey.empty()) {
            const Node key{.kind = Kind::Text, .place = present.keyPlace, .text = present.key};
            splices_.push_back({extents_.offsetOf(key.place), extents_.endOf(key), yamlScalar(wanted.key)});
        }
        if (sameValues(present, wanted))
            return;
        const bool collection = wanted.kind == Kind::Map || wanted.kind == Kind::List;
        const bool grows = wanted.kind == Kind::List && sameFirst(present, wanted) &&
                           (present.children.empty() || extents_.isInBrackets(present));
        if (collection && present.kind == wanted.kind && extents_.isInBrackets(present))
            changeInBrackets(present, wanted);
        else if (collection && !withinBrackets &&
                 (present.kind == wanted.kind || present.kind == Kind::Blank))
            changeLines(present, wanted);
        else if (grows && !withinBrackets && present.place.line == present.keyPlace.line)
            becomeList(present, wanted);
        else
            replace(present, wanted);
    }

    std::string result()
    {
        const std::string lineEnd = text_.find("\r\n") != absent ? "\r\n"
                                    : text_.find('\r') != absent ? "\r"
                                                                 : "\n";
        std::ranges::stable_sort(splices_, {}, &Splice::from);
        std::string result;
        std::size_t copied = 0;
        for (const auto& [from, to, text] : splices_) {
            if (from < copied) // an alias has led to one place twice
                continue;
            result.append(text_, copied, from - copied);
            if (text.ends_with('\n') && !text.starts_with('\n') && !result.empty() &&
                !result.ends_with('\n') && !result.ends_with('\r'))
                result += lineEnd;
            result += replaced(text, "\n", lineEnd);
            copied = std::max(from, to);
        }
        return result.append(text_, copied);
    }

private:
    struct Splice {
        std::size_t from;
        std::size_t to;
        std::string text;
    };

    static bool sameFirst(const Node& present, const Node& wanted)
    {
        return !wanted.children.empty() && sameValues(present, wanted.children.front());
    }

    void insert(std::size_t at, std::string text) { splices_.push_back({at, at, std::move(text)}); }

    void replace(const Node& present, const Node& wanted)
    {
        const std::size_t end = extents_.endOf(present);
        const std::string text = flowForm(wanted, Kind::List);
        if (present.kind == Kind::Blank)
            return insert(end, " " + text);
        // A list's dashes may stand at its key's own indent, where no other value can.
        const std::size_t start = extents_.offsetOf(present.place);
        const bool belowKey = present.place.line > present.keyPlace.line && present.kind == Kind::List;
        splices_.push_back({start, end, (belowKey ? std::string(usualIndent, ' ') : "") + text});
    }

    void changeInBrackets(const Node& present, const Node& wanted)
    {
        const Pairing pairing(present, wanted);
        const auto& children = present.children;
        const Node* lastKept = nullptr;
        for (std::size_t i = 0; i < children.size(); ++i)
            if (pairing.partners[i]) {
                change(children[i], *pairing.partners[i], true);
                lastKept = &children[i];
            } else {
                splices_.push_back({extents_.offsetOf(children[i].keyPlace),
                                    i + 1 < children.size() ? extents_.offsetOf(children[i + 1].keyPlace)
                                                            : extents_.endOf(present) - 1,
                                    ""});
            }
        if (pairing.added.empty())
            return;
        const std::string text =
            joined(pairing.added, [&](const Node* child) { return flowForm(*child, wanted.kind); });
        if (lastKept)
            insert(extents_.endOf(*lastKept), ", " + text);
        else
            insert(extents_.endOf(present) - 1, text);
    }

    void changeLines(const Node& present, const Node& wanted)
    {
        const Pairing pairing(present, wanted);
        // In "- play: a.mp4", the first key's line is also the dash's.
        if (&present != &root_ && !present.children.empty() && !pairing.partners.front() &&
            present.children.front().keyPlace.line == present.keyPlace.line)
            return replace(present, wanted);
        for (std::size_t i = 0; i < present.children.size(); ++i)
            if (const Node& child = present.children[i]; pairing.partners[i])
                change(child, *pairing.partners[i], false);
            else
                splices_.push_back({extents_.lineStart(child.keyPlace.line),
                                    extents_.lineStart(extents_.lineAfter(child, false, false)), ""});
        appendLines(present, wanted.kind, pairing.added);
    }

    void becomeList(const Node& present, const Node& wanted)
    {
        const std::size_t indent = indentOf(extents_.line(present.keyPlace.line)) + usualIndent;
        insert(extents_.offsetOf(present.place), "\n" + std::string(indent, ' ') + "- ");
        std::string lines;
        for (const Node& child : std::span(wanted.children).subspan(1))
            lines += blockForm(child, Kind::List, indent);
        insert(extents_.lineStart(extents_.lineAfter(present, false, true)), lines);
    }

    void appendLines(const Node& parent, Kind kind, const std::vector<const Node*>& children)
    {
        const bool isRoot = &parent == &root_;
        const int after = extents_.lineAfter(parent, isRoot, true);
        const std::size_t margin = indentOf(extents_.line(parent.keyPlace.line));
        int first = parent.keyPlace.line + 1;
        while (first < after &&
               (!holdsValues(extents_.line(first)) || (isRoot && indentOf(extents_.line(first)) <= margin)))
            ++first;
        const std::size_t inner = first < after ? indentOf(extents_.line(first)) : margin + usualIndent;
        const std::size_t at = parent.place.line == 0 ? text_.size() : extents_.lineStart(after);
        for (const Node* child : children)
            insert(at, (isRoot && !child->comment.empty() ? "\n" : "") +
                           blockForm(*child, kind, isRoot ? margin : inner,
                                     inner > margin ? inner - margin : usualIndent));
    }

    const std::string& text_;
    const Extents extents_;
    const Node& root_;
    std::vector<Splice> splices_;
};

} // namespace

std::string spliced(const std::string& text, const Node& present, const Node& wanted)
{
    Splicer splicer(text, present);
    splicer.change(present, wanted, false);
    return splicer.result();
}

} // namespace curio::content
