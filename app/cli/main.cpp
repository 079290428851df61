#include "app/cli/command_line.h"
#include "app/runtime/log.h"

#include <csignal>
#include <exception>

int main(int argc, char** argv)
{
    const curio::Instant processStart = curio::Clock::now();
    std::signal(SIGPIPE, SIG_IGN); // whoever reads the event log may leave; the show goes on
    try {
        curio::log::open();
        return static_cast<int>(curio::cli::obey(argc, argv, processStart));
    } catch (const std::exception& failure) {
        curio::log::error(failure.what());
        return static_cast<int>(curio::cli::ExitStatus::BadInput);
    }
}
