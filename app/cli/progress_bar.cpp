#include "app/cli/progress_bar.h"

#include "common/text/text.h"

#include <fmt/core.h>
#include <unistd.h>

#include <functional>

namespace curio::cli {

namespace {

constexpr const char* clearLine = "\r\x1b[K";

} // namespace

ProgressBar::~ProgressBar()
{
    if (drawn_)
        std::fputs(clearLine, stderr);
}

ProgressReporter ProgressBar::reporter()
{
    if (!isatty(STDERR_FILENO))
        return {};
    return {std::bind_front(&ProgressBar::draw, this)};
}

void ProgressBar::draw(const Progress& progress)
{
    constexpr int width = 16;
    if (Clock::now() < nextDraw_)
        return;
    nextDraw_ = Clock::now() + 100ms;
    drawn_ = true;
    fmt::print(stderr, "{}[{:<{}}] {:3.0f}%  {:.24}  ({})", clearLine,
               std::string(static_cast<std::size_t>(progress.share() * width), '#'), width,
               100 * progress.share(), printable(progress.subject), progress.describe());
}

} // namespace curio::cli
