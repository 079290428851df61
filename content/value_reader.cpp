#include "content/value_reader.h"

namespace curio::content {

ValueReader::ValueReader(Show& show, Form& form)
    : show_(show), form_(form), files_(show.mapFile.parent_path()), entries_(form, files_, {}, show.languages)
{}

ValueReader::~ValueReader()
{
    show_.searchedFolders.merge(files_.searchedFolders());
}

std::vector<std::string> ValueReader::wording(const Node& node)
{
    std::vector<std::string> texts;
    for (const std::string& language : show_.languages) {
        const auto text = form_.wording(valueInLanguage(node, language, show_.languages, form_));
        if (!text)
            return {};
        texts.push_back(*text);
    }
    return texts;
}

std::optional<std::size_t> ValueReader::clip(const Node& node)
{
    std::vector<Media> clips;
    for (const std::string& language : show_.languages) {
        std::optional<Media> media = entries_.media(valueInLanguage(node, language, show_.languages, form_));
        if (!media)
            return std::nullopt;
        media->levelled = show_.levelSound.value_or(!media->hasOwnVolume);
        clips.push_back(std::move(*media));
    }
    for (std::size_t language = 0; language < clips.size(); ++language)
        (language == 0 ? show_ : show_.translations[language - 1])
            .activityClips.push_back(std::move(clips[language]));
    return show_.activityClips.size() - 1;
}

} // namespace curio::content
