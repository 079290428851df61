#include "app/library/save_map.h"

#include "app/authoring/generate/schema.h"
#include "app/library/library.h"
#include "app/logging/log.h"
#include "common/files/file_bytes.h"
#include "content/yaml/file.h"

namespace curio::library {

namespace fs = std::filesystem;

void saveMap(const authoring::MadeMap& made)
{
    const fs::path folder = made.mapFile.parent_path();
    if (made.after.size() > content::maxYamlMegabytes * 1'000'000ULL)
        throw std::runtime_error("the map would be over 2 MB; part the files into several shows");
    if (exists(made.mapFile) && readBytes(made.mapFile, content::maxYamlMegabytes) != made.before)
        throw std::runtime_error("the map was saved by someone else just now; try again");
    if (const fs::path schema = folder / authoring::schemaFileName;
        (made.isNew || exists(schema)) && !is_symlink(schema))
        writeBytes(schema, authoring::mapSchema());
    if (made.after == made.before)
        return;
    if (made.isNew)
        return writeBytes(made.mapFile, made.after);
    try {
        Library({.show = folder, .isKnownShow = true}).commitMap(Cause::New, made.after);
    } catch (const std::system_error& failure) {
        log::warning(std::string("no earlier version of this show is kept: ") + failure.code().message());
        writeBytes(made.mapFile, made.after);
    }
}

} // namespace curio::library
