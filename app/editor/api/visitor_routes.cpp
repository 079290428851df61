// What visitors have done: counts and scores.
#include "app/editor/api/workspace.h"
#include "app/library/visitor_report.h"
#include "app/show/load.h"
#include "common/text/text.h"

namespace curio::editor {

namespace {

Response getVisits(Workspace& workspace, const Request& /*request*/)
{
    Problems shownElsewhere;
    const show::LoadedShow loaded = show::load(workspace.options.box.show, shownElsewhere);
    const store::Store store(workspace.options.box.stateFolder);
    const store::ShowId show =
        store.findShow(store::CountedShow::of(loaded.show)).value_or(store::unknownShow);
    Json json{{"today", WallClock::now().date()},
              {"counts", Json::array()},
              {"hours", Json::object()},
              {"visits", 0}};
    for (const store::Count& count : store.counts(show)) {
        const content::Item* item = count.kind == store::itemKind ? loaded.find(count.name) : nullptr;
        json["counts"].push_back({{"day", count.day},
                                  {"kind", count.kind},
                                  {"name", count.name},
                                  {"label", item ? item->label : count.label},
                                  {"plays", count.started},
                                  {"completions", count.finished}});
    }
    for (const store::Tally& tally : store.tallies(show))
        if (tally.kind == store::Tally::Kind::Visit)
            json["visits"] = tally.times;
        else if (tally.kind == store::Tally::Kind::Hour)
            json["hours"][tally.name] = tally.times;
    return Response::of(json);
}

Response getReport(Workspace& workspace, const Request& /*request*/)
{
    const library::Location& box = workspace.options.box;
    Problems shownElsewhere;
    const store::Store store(box.stateFolder);
    return downloadOf(
        {.type = "application/pdf",
         .body = library::visitorReport(show::load(box.show, shownElsewhere), &store,
                                        content::loadSettings(box.settingsFile, shownElsewhere))},
        "visitor-report.pdf");
}

/// Those that have a place on a board.
Response getScores(Workspace& workspace, const Request& /*request*/)
{
    const store::Store store(workspace.options.box.stateFolder);
    const store::ScoreBook book = store.scoreBook(WallClock::now().date());
    Json scores = Json::array();
    for (const auto& [id, score] : store.scores())
        if (std::ranges::find(book.scores, score) != book.scores.end())
            scores.push_back({{"id", id},
                              {"board", score.board.game + " · " + replaced(score.board.name, "+", ", ")},
                              {"name", score.name},
                              {"score", score.board.format(score.value)},
                              {"day", score.day}});
    return Response::of({{"scores", scores}, {"restorable", book.restorable}});
}

Response postRemoval(Workspace& workspace, const Request& request)
{
    store::Store(workspace.options.box.stateFolder)
        .remove(request.json().at("ids").get<std::vector<store::ScoreId>>());
    return getScores(workspace, request);
}

Response postUndoRemoval(Workspace& workspace, const Request& request)
{
    store::Store(workspace.options.box.stateFolder).undoRemoval();
    return getScores(workspace, request);
}

} // namespace

Routes visitorRoutes()
{
    return {{"GET /api/visits", getVisits},
            {"GET /api/report.pdf", getReport},
            {"GET /api/scores", getScores},
            {"POST /api/scores/remove", postRemoval},
            {"POST /api/scores/undo", postUndoRemoval}};
}

} // namespace curio::editor
