#include "app/editor/draft/printed_cards.h"

#include "app/library/import/source.h"
#include "common/files/digest.h"
#include "common/files/file_bytes.h"
#include "common/text/text.h"
#include "content/map_tree.h"

namespace curio::editor {

PrintedCards::PrintedCards(const std::filesystem::path& folder, const Node& map)
    : file_(folder / "printed.txt")
{
    if (exists(file_)) {
        for (const std::string text = library::textOfFile(file_);
             const std::string_view line : split(text, '\n'))
            digests_.emplace(line);
        return;
    }
    for (const Node& entry : content::entriesOf(map))
        digests_.insert(digestOfText(entry.key));
    add({});
}

bool PrintedCards::contains(const std::string& code) const
{
    return digests_.contains(digestOfText(code));
}

void PrintedCards::add(const std::vector<std::string>& codes)
{
    for (const std::string& code : codes)
        digests_.insert(digestOfText(code));
    writeBytes(file_, joined(digests_, {}, "\n"));
}

} // namespace curio::editor
