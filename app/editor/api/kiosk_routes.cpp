// What needs the kiosk itself: its screen, its camera and its devices.
#include "app/editor/api/workspace.h"
#include "common/text/text.h"
#include "common/wall_clock.h"

namespace curio::editor {

namespace {

Response tellKiosk(Workspace& workspace, const Json& message)
{
    if (!workspace.kiosk.exists())
        throw std::runtime_error(
            "this editor has no kiosk; open it with the kiosk's edit card, or with \"curio run --edit\"");
    workspace.kiosk.send(message);
    return Response::of(Json::object());
}

Response postPlay(Workspace& workspace, const Request& request)
{
    const auto lock = workspace.lockDraft();
    return tellKiosk(workspace, {{"type", "play"},
                                 {"map", workspace.draft.mapFile()},
                                 {"code", request.json().at("code").get<std::string>()}});
}

Response postCapture(Workspace& workspace, const Request& request)
{
    workspace.kiosk.forget("captured");
    return tellKiosk(workspace, {{"type", "capture"}, {"on", request.json().at("on").get<bool>()}});
}

Response getCapture(Workspace& workspace, const Request& /*request*/)
{
    return Response::of(workspace.kiosk.newest("captured"));
}

/// The kiosk's answer is there for the next request.
Response getStatus(Workspace& workspace, const Request& /*request*/)
{
    workspace.kiosk.send({{"type", "check"}});
    return Response::of({{"checkup", workspace.kiosk.newest("checkup")},
                         {"clock", WallClock::now().dateAndTime()},
                         {"freeSpace", sizeInWords(space(workspace.draft.folder()).available)}});
}

Response postPairing(Workspace& workspace, const Request& /*request*/)
{
    workspace.guard.withSessions([](Sessions& sessions) { sessions.pair(Clock::now()); });
    return Response::of(Json::object());
}

} // namespace

Routes kioskRoutes()
{
    return {{"POST /api/play", postPlay},
            {"POST /api/capture", postCapture},
            {"GET /api/capture", getCapture},
            {"GET /api/status", getStatus},
            {"POST /api/pairing", postPairing}};
}

} // namespace curio::editor
