#include "app/show/targets.h"

namespace curio::show {

vision::Targets targetsOf(const content::Show& show)
{
    vision::Targets targets;
    std::set<std::string> readings;
    std::set<std::pair<std::string, std::string>> pictures;
    for (std::size_t language = 0; language < show.languages.size(); ++language)
        for (const content::Item& item : show.in(language).items) {
            for (const content::Barcode& barcode : item.barcodes)
                for (const std::string& reading : barcode.readings)
                    if (readings.insert(reading).second)
                        targets.barcodes.push_back({reading, item.code});
            for (const content::Reference& reference : item.references)
                if (pictures.emplace(reference.name, item.code).second)
                    targets.pictures.push_back({reference.file, item.code});
        }
    return targets;
}

} // namespace curio::show
