// A browser offers files, sends each in pieces, and then says what they are for.
#include "app/editor/api/workspace.h"
#include "app/editor/draft/add_files.h"
#include "common/text/text.h"
#include "vision/camera/file/file_reader.h"
#include "vision/recognise/recognisers.h"

namespace curio::editor {

namespace {

std::vector<Upload> uploadsIn(const Json& request)
{
    std::vector<Upload> uploads;
    for (const Json& file : request.at("files"))
        uploads.push_back(uploadOf(file));
    return uploads;
}

/// Answers for each file with its `id` and how much has been `received`, or with why it is `leftOut`.
Response postOffer(Workspace& workspace, const Request& request)
{
    const Json offer = request.json();
    const bool isBackup = offer.value("backup", false);
    Json answers = Json::array();
    std::vector<Upload> wanted;
    std::uintmax_t spare = 0;
    for (const Json& file : offer.at("files"))
        try {
            const Upload upload = uploadOf(file);
            if (!isBackup && !isForAShow(upload.name))
                throw std::runtime_error(
                    "\"" + upload.name.string() +
                    "\" is not a video, sound, picture, caption file, spreadsheet or font");
            if (!isBackup && upload.bytes == 0)
                throw std::runtime_error("\"" + upload.name.string() + "\" is empty");
            wanted.push_back(upload);
            spare += isBackup ? upload.bytes : 0; // it is unpacked, and then copied
            answers.push_back({{"id", upload.id}, {"received", workspace.uploads.bytesReceived(upload.id)}});
        } catch (const std::runtime_error& refusal) {
            answers.push_back({{"leftOut", asSentence(refusal.what())}});
        }
    workspace.uploads.expect(wanted, spare);
    return Response::of(answers);
}

Response putPiece(Workspace& workspace, const Request& request)
{
    const double offset = std::clamp(parseNumber(request.parameter("offset")).value_or(0), 0.0, 1e15);
    return Response::of(
        {{"received", workspace.uploads.append(request.parameter("id"), static_cast<std::uintmax_t>(offset),
                                               request.body)}});
}

Response postFiles(Workspace& workspace, const Request& request)
{
    const Json files = request.json();
    const auto lock = workspace.lockIdleDraft();
    const AddedFiles added =
        addFiles(workspace.draft, workspace.uploads, uploadsIn(files), files.at("asItems"));
    return Response::of({{"names", added.names},
                         {"codes", added.codes},
                         {"remarks", jsonOf(added.remarks)},
                         {"draft", describeDraft(workspace)}});
}

/// Reads the tag or barcode in a photo, which is then removed.
Response postScan(Workspace& workspace, const Request& request)
{
    const std::filesystem::path photo = workspace.uploads.finished(uploadsIn(request.json()).at(0));
    const std::optional<vision::Frame> frame = vision::FileReader(photo).next();
    for (const auto& recogniser : makeRecognisers(vision::Recogniser::Pace::Thorough)) {
        recogniser->lookFor({.anyBarcode = true}, [](double) { return true; });
        if (frame && recogniser->hasTargets())
            if (const auto codes = recogniser->scanNext(frame->picture).codes; !codes.empty())
                return Response::of({{"text", codes.front().text}, {"by", nameOf(codes.front().by)}});
    }
    throw std::runtime_error(
        "no tag or barcode could be read in that photo; take it from closer, in good light");
}

} // namespace

Routes uploadRoutes()
{
    return {{"POST /api/offer", postOffer},
            {"PUT /api/piece", putPiece},
            {"POST /api/files", postFiles},
            {"POST /api/scan", postScan}};
}

} // namespace curio::editor
