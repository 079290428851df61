#include "app/authoring/check/check_references.h"

#include "app/show/targets.h"
#include "common/form/suggestion.h"
#include "vision/recognise/picture/picture_recogniser.h"

#include <fmt/core.h>

#include <algorithm>

namespace curio::authoring {

namespace {

const content::Reference& referenceOf(const content::Show& show, const vision::Targets::Picture& picture)
{
    for (std::size_t language = 0;; ++language)
        for (const content::Item& item : show.in(language).items)
            for (const content::Reference& reference : item.references)
                if (item.code == picture.code && reference.file == picture.file)
                    return reference;
}

} // namespace

void checkReferences(const content::Show& show, Form& form, const ProgressReporter& reporter)
{
    const vision::Targets targets = show::targetsOf(show);
    const auto keepGoing = [&](double share) {
        const auto index = static_cast<std::size_t>(share * targets.pictures.size());
        reporter.report({Progress::Step::Checking, index, targets.pictures.size(),
                         targets.pictures[index].file.filename()});
        return true;
    };
    vision::PictureRecogniser recogniser;
    recogniser.lookFor(targets, keepGoing);
    for (const vision::ReferenceFlaw& flaw : recogniser.flaws(keepGoing)) {
        const content::Reference& reference = referenceOf(show, targets.pictures[flaw.picture]);
        const std::string name = inQuotes(reference.name);
        const vision::Targets::Picture& twin = targets.pictures[flaw.twin];
        switch (flaw.kind) {
        case vision::ReferenceFlaw::Kind::Unreadable:
            form.error(reference.place, name + " cannot be used for \"looks_like\": " + flaw.cause);
            break;
        case vision::ReferenceFlaw::Kind::TooPlain:
            form.warning(reference.place, name + " is too plain to be recognised; take a sharp, close photo "
                                                 "of a side with more detail, or use a barcode or a tag");
            break;
        case vision::ReferenceFlaw::Kind::TooAlike:
            form.warning(reference.place,
                         fmt::format("{} is too like {}, of {}, to be told from it; take a photo of a side "
                                     "that differs, or use a barcode or a tag",
                                     name, inQuotes(referenceOf(show, twin).name), inQuotes(twin.code)));
        }
    }
}

} // namespace curio::authoring
