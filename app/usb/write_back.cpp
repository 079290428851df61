#include "app/usb/write_back.h"

#include "app/usb/report.h"
#include "common/files/file_bytes.h"
#include "common/text/text.h"
#include "content/yaml/file.h"

#include <fcntl.h>

namespace curio::usb {

namespace fs = std::filesystem;

namespace {

std::string bytesOf(const fs::path& file)
try {
    return is_symlink(file) ? "" : readBytes(file, content::maxYamlMegabytes);
} catch (const std::invalid_argument&) {
    return {};
}

/// So that every version of Notepad shows its lines and its accents.
std::string forNotepad(std::string_view text)
{
    return "\ufeff" + replaced(text, "\n", "\r\n");
}

/// Leaves alone a file that has been saved since it was read. Returns the name, if it was written.
std::string update(const fs::path& folder, const std::optional<library::SourceFile>& read,
                   const library::SourceFile& file)
{
    if (!read) {
        writeNewFile(folder / file.name, file.bytes);
    } else if (!is_symlink(folder / read->name) && bytesOf(folder / read->name) == read->bytes) {
        writeBytes(folder / read->name, file.bytes);
        Descriptor(folder, O_RDONLY).syncFileSystem();
    } else {
        return {};
    }
    return file.name;
}

std::string writeKey(const library::ImportSource& source, const library::Credentials& credentials)
{
    if (credentials.keyUnreadable || !credentials.isClaimed() ||
        credentials.areIn(library::readSource(source.folder)))
        return {};
    const std::string others = source.key ? library::textIn(source.key->bytes) : "";
    const std::string secret = credentials.key.empty() ? credentials.staffCodes.front() : credentials.key;
    return update(source.folder, source.key,
                  {source.key ? source.key->name : "key.txt", secret + "\r\n" + others});
}

std::string writeReport(const fs::path& folder, const library::Imported& result, const WrittenBack& written)
{
    const std::string report = forNotepad(reportOn(result, written));
    const auto undated = [](std::string_view text) {
        return text.substr(std::min(text.find('\n'), text.size()));
    };
    // A refused stick that is left in is refused again at every start.
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        if (std::string name = entry.path().filename();
            !result.ok() && name.starts_with(content::reportStem) && entry.is_regular_file() &&
            undated(bytesOf(entry)) == undated(report))
            return name;
    const fs::path file = freeName(folder, content::reportStem, ".txt");
    writeNewFile(file, report);
    return file.filename();
}

} // namespace

void writeCards(const fs::path& folder, const library::Imported& result, WrittenBack& written)
{
    if (!written.allCards.empty() || result.allCardsPdf.empty())
        return;
    const fs::path all = freeName(folder, content::cardsStem, ".pdf");
    writeNewFile(all, result.allCardsPdf);
    written.allCards = all.filename();
    if (result.newCardsPdf.empty())
        return;
    const fs::path fresh = freeName(folder, all.stem().string() + "-new", ".pdf");
    writeNewFile(fresh, result.newCardsPdf);
    written.newCards = fresh.filename();
}

void writeBack(const library::ImportSource& source, const library::Imported& result,
               const library::Credentials* credentials, WrittenBack& written)
try {
    if (result.ok() && result.renewedStaffCards)
        fs::remove(source.renewRequest);
    if (result.ok() && result.mapForSource)
        written.map = update(source.folder, source.map, *result.mapForSource);
    if (credentials)
        written.key = writeKey(source, *credentials);
    const bool changed = result.committed.newShow || result.committed.newSettings;
    if (result.ok() && (changed || !exists(source.folder / (std::string(content::cardsStem) + ".pdf"))))
        writeCards(source.folder, result, written);
    written.report = writeReport(source.folder, result, written);
} catch (const std::system_error& failure) {
    written.failure = failure.code().message();
} catch (const std::runtime_error&) {
    written.failure = "it is full or write-protected";
}

} // namespace curio::usb
