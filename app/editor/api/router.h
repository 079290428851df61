#pragma once

#include "app/editor/api/workspace.h"
#include "app/editor/http/server.h"

namespace curio::editor {

/// Serves the page to anyone, and all else only to a browser that has signed in.
class Router final : public Handler {
public:
    explicit Router(Workspace& workspace);

    std::size_t admit(const Request& request) override;
    Response respond(const Request& request) override;

private:
    Response pageFile(const Request& request);

    Workspace& workspace_;
    Routes routes_;
};

} // namespace curio::editor
