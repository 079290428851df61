// What the draft looks like: its clips and pictures, the kiosk's screens, and its cards.
#include "app/authoring/cards/draw_cards.h"
#include "app/editor/api/workspace.h"
#include "app/editor/media/preview.h"
#include "app/show/load.h"
#include "common/files/file_bytes.h"
#include "common/text/text.h"
#include "media/probe/probe.h"

namespace curio::editor {

namespace fs = std::filesystem;

namespace {

/// Only a name that the draft lists leads to a file.
fs::path fileFor(Workspace& workspace, const Request& request)
{
    const std::scoped_lock lock(workspace.draftMutex);
    const Draft& draft = workspace.draft;
    fs::path name = request.parameter("name");
    if (!draft.files().contains(name))
        name = content::FileFinder(draft.showFolder()).lookUp(name.string()).value_or("");
    if (!draft.files().contains(name) || !content::isMediaFile(name))
        throw Refusal(Status::NotFound, "the show has no such clip");
    return draft.showFolder() / name;
}

Response getClip(Workspace& workspace, const Request& request)
{
    const fs::path file = fileFor(workspace, request);
    if (content::mediaKindOf(file) == content::MediaKind::Picture)
        throw Refusal(Status::NotFound, "the show has no such clip");
    // A media element finds the real format by itself, and nothing else runs a file of this type.
    return downloadOf({.type = "video/mp4",
                       .file = file,
                       .headers = {{"Content-Security-Policy", "sandbox; default-src 'none'"}}},
                      "clip");
}

Response getLength(Workspace& workspace, const Request& request)
{
    return Response::of({{"seconds", media::inspect(fileFor(workspace, request)).length.count()}});
}

Response getPicture(Workspace& workspace, const Request& request)
{
    constexpr double maxSeconds = 360'000;
    const auto time = parseNumber(request.parameter("at"));
    const auto jpeg = workspace.pictures.jpegOf(
        fileFor(workspace, request),
        time ? std::optional(Seconds(std::clamp(*time, 0.0, maxSeconds))) : std::nullopt, time.has_value());
    if (!jpeg)
        throw Refusal(Status::NotFound, "that file has no picture");
    return {.type = "image/jpeg", .file = *jpeg, .headers = {{"Cache-Control", "private, max-age=3600"}}};
}

Response getPreview(Workspace& workspace, const Request& request)
{
    using enum kiosk::ScreenId;
    std::unique_lock draftLock = workspace.lockDraft();
    PreviewRequest preview{workspace.draft.mapFile(), workspace.draft.settingsFile(),
                           request.parameter("code"), request.parameter("language")};
    draftLock.unlock();
    for (const kiosk::ScreenId screen : {Intro, Idle, Unknown, Finale})
        if (request.parameter("screen") == nameOf(screen))
            preview.subject = screen;
    const std::scoped_lock lock(workspace.previewMutex);
    const fs::path png = workspace.scratchFolder() / "preview.png";
    savePreview(preview, png);
    constexpr int maxMegabytes = 20;
    return {.type = "image/png", .body = readBytes(png, maxMegabytes)};
}

/// Of the `codes`, or of all if there are none.
Response postCards(Workspace& workspace, const Request& request)
{
    const Json order = request.json();
    const content::CardLayout layout{content::parsePaper(order.at("paper")),
                                     content::parseCardSize(order.at("size"))};
    authoring::checkLayout(layout);
    const auto draw = [&workspace, layout, chosen = order.value("codes", std::set<std::string>())](
                          const ProgressReporter& reporter) {
        Problems problems;
        const show::LoadedShow loaded = show::load(workspace.draft.mapFile(), problems);
        std::vector<content::Item> items = loaded.show.items;
        std::erase_if(
            items, [&](const content::Item& item) { return !chosen.empty() && !chosen.contains(item.code); });
        std::erase_if(problems,
                      [](const Problem& problem) { return problem.level != Problem::Level::Error; });
        Form form("", problems);
        const authoring::CardSheets sheets = authoring::drawCards(loaded, items, layout, form, reporter);
        if (sheets.cards == 0)
            throw std::runtime_error("there is no card to print");
        writeBytes(workspace.scratchFolder() / "cards.pdf", sheets.pdf);
        std::vector<std::string> codes(items.size());
        std::ranges::transform(items, codes.begin(), &content::Item::code);
        const std::scoped_lock lock(workspace.draftMutex);
        workspace.printed.add(codes);
        return Json{{"cards", sheets.cards}, {"pages", sheets.pages}, {"problems", jsonOf(problems)}};
    };
    const auto lock = workspace.lockIdleDraft();
    return Response::of({{"job", workspace.jobs.start("Drawing the cards", draw)}});
}

Response getCards(Workspace& workspace, const Request& /*request*/)
{
    return downloadOf({.type = "application/pdf", .file = workspace.scratchFolder() / "cards.pdf"},
                      "curio-cards.pdf");
}

} // namespace

Routes mediaRoutes()
{
    return {{"GET /api/clip", getClip},       {"GET /api/length", getLength},
            {"GET /api/picture", getPicture}, {"GET /api/preview", getPreview},
            {"POST /api/cards", postCards},   {"GET /api/cards.pdf", getCards}};
}

} // namespace curio::editor
