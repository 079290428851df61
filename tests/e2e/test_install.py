"""What `cmake --install` puts under any prefix works from there, and its manual matches the program."""

import gzip
import re
import shlex
import subprocess
from contextlib import closing

import pytest

from support.program import Curio


@pytest.fixture(scope="module")
def prefix(binary, tmp_path_factory):
    if not (binary.parent / "cmake_install.cmake").exists():
        pytest.skip("the binary is not in a build tree")
    folder = tmp_path_factory.mktemp("a prefix")
    subprocess.run(["cmake", "--install", binary.parent, "--prefix", folder / "first"], check=True)
    return (folder / "first").rename(folder / "moved")


@pytest.fixture
def installed(prefix, cache, tmp_path):
    with closing(Curio(prefix / "bin/curio", tmp_path / "home", cache)) as program:
        yield program


def options_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


def test_the_installed_program_plays_its_own_copy_of_the_demo(installed, prefix):
    (prefix / "share/curio/demo/intro.mp4").rename(prefix / "share/curio/demo/only-here.mp4")
    demo = prefix / "share/curio/demo/content.yaml"
    demo.write_text(demo.read_text().replace("intro.mp4", "only-here.mp4"))

    kiosk = installed.start()
    kiosk.wait_for("play", role="intro", file="only-here.mp4")
    kiosk.stop()
    assert kiosk.seen("fault", part="content") == []


def test_the_man_page_has_every_command_and_option(installed, prefix):
    page = gzip.decompress((prefix / "share/man/man1/curio.1.gz").read_bytes()).decode()
    page = page.replace("\\-", "-").replace("\\fB", "")
    commands = re.findall(r"^  ([a-z]\S*)", installed("--help").stdout.partition("Subcommands:")[2], re.M)
    assert {"run", "check", "scores"} <= set(commands)
    for command in commands:
        section = page.partition(f".SS curio {command} ")[2].partition("\n.S")[0]
        assert section, command
        assert options_in(section) >= options_in(installed(command, "--help").stdout) - {"--help"}
    assert ".SS curio scores export " in page
    assert not re.search("REQUIRED|Excludes:|Needs:|SUBCOMMAND", page)


@pytest.mark.parametrize("typed, offered", [
    ("curio ru", ["run"]),
    ("curio run --head", ["--headless"]),
    ("curio scores --today ex", ["export"]),
    ("curio scores remove --i", ["--id"]),
    ("curio scores --state ", []),  # and so Bash offers file names
])
def test_bash_completes_commands_and_options(prefix, typed, offered):
    words = typed.split(" ")
    script = f"""source share/bash-completion/completions/curio
                 COMP_WORDS=({shlex.join(words)}) COMP_CWORD={len(words) - 1}
                 _curio bin/curio
                 echo "${{COMPREPLY[@]}}" """
    result = subprocess.run(["bash", "-c", script], cwd=prefix, text=True, capture_output=True, check=True)
    assert result.stdout.split() == offered


def test_installing_starts_nothing_at_boot(prefix):
    units = list((prefix / "lib/systemd/system").rglob("*"))
    assert {unit.suffix for unit in units} == {".service", ".socket", ".target", ".d", ".conf"}
    assert not any("[Install]" in unit.read_text() for unit in units if unit.is_file())
    assert not any(re.search("^(Wants|Requires)=", unit.read_text(), re.M) for unit in units
                   if unit.suffix == ".conf")
