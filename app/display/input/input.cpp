#include "app/display/input/input.h"

#include "app/display/input/controllers.h"

#include <csignal>

namespace curio::display {

namespace {

std::optional<InputEvent> translate(const SDL_Event& event, int quarterTurns)
{
    switch (event.type) {
    case SDL_QUIT:
        return QuitRequested{};
    case SDL_TEXTINPUT:
        return Typed{event.text.text};
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
        const SDL_Keysym& key = event.key.keysym;
        const bool down = event.type == SDL_KEYDOWN;
        if (key.sym == SDLK_ESCAPE && down)
            return QuitRequested{};
        if (key.sym == SDLK_BACKSPACE && down)
            return Typed{std::string(Typed::backspace)};
        // Digits go by their place on the keyboard: some layouts need Shift for them.
        if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0)
            return KeyChanged{"1234567890"[key.scancode - SDL_SCANCODE_1], down};
        if (key.sym >= SDLK_a && key.sym <= SDLK_z && event.key.repeat == 0)
            return KeyChanged{static_cast<char>(key.sym), down};
        return std::nullopt;
    }
    case SDL_MOUSEMOTION: {
        PixelSize window{1, 1};
        SDL_GetWindowSize(SDL_GetWindowFromID(event.motion.windowID), &window.width, &window.height);
        MirrorPoint at{(event.motion.x + 0.5) / window.width, (event.motion.y + 0.5) / window.height};
        for (int turn = 0; turn < quarterTurns; ++turn)
            at = {at.y, 1 - at.x};
        return MouseMoved{at};
    }
    case SDL_WINDOWEVENT:
        return event.window.event == SDL_WINDOWEVENT_LEAVE ? std::optional<InputEvent>(MouseMoved{})
                                                           : std::nullopt;
    default:
        return std::nullopt;
    }
}

} // namespace

Input::Input()
{
    // SDL turns these two into SDL_QUIT, but not if they were inherited as ignored, as they are after a
    // shell's `&`.
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
    events_ = std::make_unique<Subsystem>(SDL_INIT_EVENTS);
    controllers_ = std::make_unique<Controllers>();
}

Input::~Input() = default;
void Input::openControllers()
{
    controllers_->open();
}

std::vector<InputEvent> Input::poll()
{
    std::vector<InputEvent> events;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (const auto translated = translate(event, quarterTurns_))
            events.push_back(*translated);
        if (const auto pad = controllers_->handle(event))
            events.emplace_back(*pad);
    }
    return events;
}

} // namespace curio::display
