#include "app/cli/progress_bar.h"

#include "common/text.h"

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

authoring::Work ProgressBar::work()
{
    if (!isatty(STDERR_FILENO))
        return {};
    return {std::bind_front(&ProgressBar::draw, this)};
}

void ProgressBar::draw(double share, const std::string& subject)
{
    constexpr int width = 24;
    if (Clock::now() < nextDraw_)
        return;
    nextDraw_ = Clock::now() + 100ms;
    drawn_ = true;
    fmt::print(stderr, "{}[{:<{}}] {:3.0f}%  {:.40}", clearLine,
               std::string(static_cast<std::size_t>(share * width), '#'), width, 100 * share,
               printable(subject));
}

} // namespace curio::cli
