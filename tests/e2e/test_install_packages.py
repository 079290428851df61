"""scripts/install-packages, with stand-ins for the package manager so that nothing is installed."""

import os
import subprocess

import pytest


@pytest.fixture
def install(project, tmp_path):
    """Returns what the script said, and the commands that it gave."""
    def run_script(purpose, dpkg_says):
        commands = tmp_path / "commands"
        commands.write_text("")
        tools = {"dpkg-query": f"echo '{dpkg_says}'",
                 "apt-get": f"echo apt-get \"$@\" >>'{commands}'",
                 "sudo": f"echo sudo >>'{commands}'; \"$@\""}
        for name, body in tools.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
            (tmp_path / name).chmod(0o755)
        said = subprocess.check_output([project / "scripts/install-packages", purpose], text=True,
                                       env={"PATH": f"{tmp_path}:/usr/bin:/bin"})
        return said, commands.read_text().splitlines()

    return run_script


def test_only_what_is_missing_is_named_and_installed(install):
    said, commands = install("benchmarks",
                             "installed libzbar-dev\ninstalled mpv\ninstalled libopencv-calib3d-dev\n"
                             "config-files libopencv-video-dev")
    assert said == "Installing these Debian packages: libopencv-video-dev\n"
    assert commands[-1].endswith(" libopencv-video-dev") and "libzbar-dev" not in commands[-1]
    assert ("sudo" in commands) == (os.geteuid() != 0)


def test_with_nothing_missing_it_asks_for_no_password(install):
    assert install("package", "installed dpkg-dev\ninstalled file") == ("", [])


def test_either_name_of_a_package_will_do(install):
    assert "catch2" in install("test", "")[0]
    assert "catch2" not in install("test", "installed catch2")[0]
    assert "catch2" not in install("test", "installed libcatch2-dev")[0]


@pytest.mark.parametrize("present, headers, server", [("", "libjack-jackd2-dev", "jackd2"),
                                                      ("installed libjack0", "libjack-dev", "jackd1")])
def test_jack_comes_in_one_kind_so_that_nothing_need_be_removed(install, present, headers, server):
    for purpose, wanted in (("build", headers), ("test", server)):
        assert [word for word in install(purpose, present)[0].split() if "jack" in word] == [wanted]
