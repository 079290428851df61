// An import in plain words, for the terminal and for the report on a stick.
#pragma once

#include "app/usb/write_back.h"
#include "content/translations/translator.h"

namespace curio::usb {

/// One line on how it went, which names any loss.
std::string verdictOn(const library::Imported& result);

/// Whether anything left the show, or the disk failed.
bool needsAttention(const library::Imported& result);

/// Each kind of change under a heading of its own.
std::string listOf(const library::Changes& changes, const content::Translator& tr = {});

/// Its first line is the date.
std::string reportOn(const library::Imported& result, const WrittenBack& written);

} // namespace curio::usb
