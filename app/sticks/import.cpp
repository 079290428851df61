#include "app/sticks/import.h"

#include "app/sticks/make_ready.h"
#include "app/sticks/report.h"
#include "app/sticks/staging.h"
#include "app/sticks/stick_settings.h"
#include "common/file_bytes.h"

#include <fcntl.h>

#include <algorithm>

namespace curio::sticks {

namespace fs = std::filesystem;

namespace {

std::string keyIn(const fs::path& settingsFile)
{
    Problems toldAtStart;
    return exists(settingsFile) ? content::loadSettings(settingsFile, toldAtStart).stickKey : "";
}

void requireApart(const fs::path& from, const fs::path& show)
{
    const fs::path source = canonical(from);
    const fs::path target = weakly_canonical(absolute(show));
    if (liesInside(source, target) || liesInside(target, source))
        throw std::runtime_error(
            "the new show and the old one must be separate folders, neither inside the other");
}

void replaceShow(const ImportOptions& options, const Survey& files, Imported& result)
{
    requireApart(options.from, options.show);
    Staging staging(options.show);
    requireSpace(staging.folder(), files.bytes(), "the box");
    copyFiles(files, staging.folder(), options.progress, options.stop);
    makeReady(staging.folder(), options, result);
    if (options.stop.stop_requested())
        throw std::runtime_error("the import was stopped");
    if (!result.ok())
        return;
    options.progress("Saving", std::nullopt);
    staging.commit();
    result.newShow = true;
}

/// The show has been replaced by now, so a failure here is no refusal, unless the settings came alone.
void replaceSettings(const fs::path& file, const std::string& text, Imported& result)
try {
    constexpr int mostMegabytes = 2;
    if (exists(file) && readBytes(file, mostMegabytes) == text)
        return;
    create_directories(absolute(file).parent_path());
    writeBytes(file, text);
    Descriptor(file, O_RDONLY).syncDisk();
    result.newSettings = true;
} catch (const std::exception& failure) {
    result.problems.push_back({.level = result.newShow ? Problem::Level::Warning : Problem::Level::Error,
                               .file = "settings.yaml",
                               .message = std::string("the settings were not changed: ") + failure.what()});
}

void bringIn(const ImportOptions& options, Imported& result)
{
    const auto warn = [&result](std::string message) {
        result.problems.push_back({Problem::Level::Warning, "settings.yaml", {}, std::move(message)});
    };
    options.progress("Reading the folder", std::nullopt);
    Survey files = survey(options.from);
    const StickSettings stick = takeSettings(files);
    const std::string boxKey = keyIn(options.settingsFile);
    if (!stick.opens(boxKey))
        throw std::runtime_error(
            "this box takes only sticks that carry its key; write the key in a file called "
            "key.txt, in the curio folder");
    result.problems = files.problems;
    std::ranges::copy(stick.problems, std::back_inserter(result.problems));
    if (!result.ok())
        return;
    if (files.files.empty() && (!stick.text || options.settingsFile.empty()))
        throw std::runtime_error("the folder holds no show; put videos, pictures or sounds in it");

    if (!files.files.empty())
        replaceShow(options, files, result);
    if (!result.ok() || !stick.text)
        return;
    if (options.settingsFile.empty())
        return warn("these settings were not applied; name the file that they replace with --settings");
    replaceSettings(options.settingsFile, *stick.text, result);
    if (result.newSettings && !boxKey.empty() && stick.settings.stickKey.empty())
        warn("there is no stick_key here, so the box now takes any stick");
}

} // namespace

Imported importFolder(const ImportOptions& options)
{
    Imported result;
    const auto refuse = [&](std::string why) { result.problems.push_back({.message = std::move(why)}); };
    try {
        bringIn(options, result);
    } catch (const fs::filesystem_error& failure) {
        refuse("cannot use " + failure.path1().string() + ": " + failure.code().message());
    } catch (const std::exception& failure) {
        refuse(failure.what());
    }
    // A map that was made here, and then refused, is on no stick, so its lines would mean nothing.
    for (Problem& problem : result.problems)
        if (result.madeMap && !result.newShow && problem.file == "content.yaml")
            problem = {.level = problem.level, .message = problem.message};
    std::ranges::stable_sort(result.problems, {}, &Problem::level);
    if (result.newShow || (!options.stop.stop_requested() && options.alwaysWriteBack))
        writeBack(options, result);
    return result;
}

} // namespace curio::sticks
