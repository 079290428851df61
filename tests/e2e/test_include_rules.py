"""scripts/check-includes, on small trees that each break one rule."""

import subprocess

import pytest

VALID = {
    "common/time.h": "#include <chrono>",
    "common/gst/handles.h": "#include <gst/gst.h>",
    "games/game.h": '#include "common/time.h"\n#include <string_view>',
    "media/player/player.h": "// Not a GstElement in sight.\nclass Player;",
    "media/pipeline.h": '#include "common/gst/handles.h"',
    "media/player/player.cpp":
        '#include "media/player/player.h"\n#include "media/pipeline.h"\n#include <SDL.h>',
    "app/display/display.h": "",
    "app/display/window/sdl.h": "#include <SDL.h>",
    "app/display/display.cpp": '#include "app/display/window/sdl.h"',
    "app/runtime/run.cpp": '#include "app/display/display.h"\n#include "media/player/player.h"',
}


@pytest.fixture
def check(project, tmp_path):
    def check_tree(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        run = subprocess.run([project / "scripts/check-includes", tmp_path], capture_output=True, text=True)
        return run.returncode, run.stdout

    return check_tree


def test_a_valid_tree_passes(check):
    assert check(VALID) == (0, "")


@pytest.mark.parametrize("file, text, complaint", [
    ("vision/pipeline.cpp", '\n#include "media/player/player.h"',
     "vision/pipeline.cpp:2: vision/ may not include media/"),
    ("vision/pipeline.cpp", '#include "../media/player/player.h"',
     "vision/ may not include media/player/player.h"),
    ("content/model/show.h", "#include <app/display/display.h>", "content/ may not include app/"),
    ("common/text/text.cpp", '#include "games/game.h"', "common/ may not include games/"),
    ("ui/icons.cpp", '#include "games/game.h"', "ui/ may not include games/"),
    ("app/store/store.cpp", '#include "app/display/display.h"', "app/store/ may not include app/display/"),
    ("app/usb/mounts.cpp", '#include "app/display/display.h"', "which is not below it"),
    ("app/extras/more.cpp", "", "is in no layer"),
    ("games/game.cpp", "#include <fmt/core.h>", "games/game.cpp:1: games/ reaches fmt/core.h"),
    ("games/game.cpp", "#include <unistd.h>", "games/ reaches unistd.h"),
    ("games/game.cpp", '#include "common/gst/handles.h"', "games/ reaches gst/gst.h"),
    ("media/player/player.h", "#include <yaml-cpp/yaml.h>", "yaml-cpp/yaml.h shows through"),
    ("media/player/player.h", '#include "media/pipeline.h"', "handles.h:1: gst/gst.h shows through"),
    ("app/display/display.h", "/*\n*/\nstruct SDL_Window;", "display.h:3: SDL_Window shows through"),
    ("app/runtime/run.cpp", '#include "app/display/window/sdl.h"',
     "the public header app/display/window/sdl.h"),
])
def test_a_breach_is_named(check, file, text, complaint):
    status, output = check({**VALID, file: text})
    assert status == 1 and complaint in output
