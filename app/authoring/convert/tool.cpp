#include "app/authoring/convert/tool.h"

#include "common/handle.h"
#include "common/progress.h"

#include <gio/gio.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>

namespace curio::authoring {

namespace {

void endProcess(GSubprocess* process)
{
    g_subprocess_force_exit(process);
    g_subprocess_wait(process, nullptr, nullptr);
    g_object_unref(process);
}

using Process = Handle<GSubprocess, endProcess>;

/// The kiosk may be playing meanwhile, and a tool must not outlive us.
void prepareChild(void* /*data*/)
{
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, niceness);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

Process spawn(const std::vector<std::string>& command, const char* package,
              const std::filesystem::path& input)
{
    const Handle<GSubprocessLauncher, g_object_unref> launcher(g_subprocess_launcher_new(
        static_cast<GSubprocessFlags>(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE)));
    g_subprocess_launcher_set_stdin_file_path(launcher.get(), input.c_str());
    g_subprocess_launcher_set_child_setup(launcher.get(), prepareChild, nullptr, nullptr);
    std::vector<const char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), &std::string::c_str);

    GError* raised = nullptr;
    Process process(g_subprocess_launcher_spawnv(launcher.get(), words.data(), &raised));
    const Handle<GError, g_error_free> error(raised);
    if (g_error_matches(raised, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT))
        throw std::runtime_error("the program " + command.front() + " is missing; install the package " +
                                 package);
    if (error)
        throw std::runtime_error(error->message);
    return process;
}

} // namespace

ToolRun runTool(const std::vector<std::string>& command, const char* package,
                const std::filesystem::path& input, const std::stop_token& stop,
                const std::function<void(std::string_view)>& onLine)
{
    const Process process = spawn(command, package, input);
    const std::stop_callback kill(stop, [&process] { g_subprocess_force_exit(process.get()); });
    const Handle<GDataInputStream, g_object_unref> lines(
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(process.get())));
    ToolRun run;
    while (const Handle<char, g_free> line{
        g_data_input_stream_read_line(lines.get(), nullptr, nullptr, nullptr)}) {
        run.lastLine = line.get();
        if (onLine)
            onLine(run.lastLine);
    }
    run.succeeded = g_subprocess_wait_check(process.get(), nullptr, nullptr);
    if (stop.stop_requested())
        throw Stopped();
    return run;
}

} // namespace curio::authoring
