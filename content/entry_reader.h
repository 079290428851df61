#pragma once

#include "content/files/converted.h"
#include "content/files/file_finder.h"
#include "content/languages.h"
#include "content/model/show.h"

namespace curio::content {

/// Reads one entry of the map: a clip, or what a code does. An entry with any error comes back as nothing.
class EntryReader {
public:
    EntryReader(Form& form, FileFinder& files, Vocabulary vocabulary, Languages languages)
        : form_(form),
          files_(files),
          copies_(files.folder()),
          vocabulary_(std::move(vocabulary)),
          languages_(std::move(languages))
    {}

    /// `intro.mp4`, or `{play: intro.mp4, ...}`.
    std::optional<Media> media(const Node& node);
    std::optional<Item> item(const Node& node);

private:
    bool isStrayField(const Node& node);
    std::vector<Form::Field> optionFields(Media& media);
    std::vector<Media> clips(const Node& node, const Media& defaults);
    Media clip(const Node& node, Media media);
    Presentation presentation(const Node& entry, const Media& options);
    void readCaptions(const Node& node, Media& media);
    void findCaptions(Media& media);
    void readBarcodesAndReferences(const Node& entry, Item& item);
    std::optional<std::string> longWording(const Node& node);
    std::optional<LanguageCard> languageCard(const Node& node);

    Form& form_;
    FileFinder& files_;
    ConvertedCopies copies_;
    Vocabulary vocabulary_;
    Languages languages_;
};

} // namespace curio::content
