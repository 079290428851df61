// What is put on a stick that is known to be the owner's.
#pragma once

#include "app/library/credentials.h"
#include "app/library/import/import.h"

namespace curio::usb {

/// Names in the source's folder; empty for what was not written.
struct WrittenBack {
    std::string allCards;
    std::string newCards;
    std::string map;
    std::string key;
    std::string report;
    std::string failure; ///< why the rest was not
};

/// Throws std::runtime_error.
void writeCards(const std::filesystem::path& folder, const library::Imported& result, WrittenBack& written);

/// Writes the cards, the map and the report. The map and the key file are the only files that it changes.
/// With `credentials`, it also sees that the folder proves itself next time.
void writeBack(const library::ImportSource& source, const library::Imported& result,
               const library::Credentials* credentials, WrittenBack& written);

} // namespace curio::usb
