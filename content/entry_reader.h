#pragma once

#include "content/files/converted.h"
#include "content/files/file_finder.h"
#include "content/model/show.h"

namespace curio::content {

/// Reads one entry of the map: a clip, or what a code does. An entry with any error comes back as nothing.
class EntryReader {
public:
    EntryReader(Form& form, FileFinder& files, std::vector<std::string> games)
        : form_(form), files_(files), copies_(files.folder()), games_(std::move(games))
    {}

    /// `intro.mp4`, or `{play: intro.mp4, ...}`.
    std::optional<Media> media(const Node& node);
    std::optional<Item> item(const Node& node);

private:
    bool isStrayField(const Node& node);
    std::vector<Form::Field> mediaFields(Media& media);
    void readFile(const Node& node, Media& media);
    void finishMedia(const Node& node, Media& media);

    Form& form_;
    FileFinder& files_;
    ConvertedCopies copies_;
    std::vector<std::string> games_;
};

} // namespace curio::content
