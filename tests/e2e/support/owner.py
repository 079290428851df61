"""Helpers for tests of imports, and the staff cards of the box that they start from."""

import json

import yaml

STATUS, EXPORT, UNDO, SHUTDOWN = (f"STAFF-{letter}7K3QD9XW2MZP4" for letter in "ABCD")
STAFF = {STATUS: "status", EXPORT: "export", UNDO: "undo", SHUTDOWN: "shutdown"}


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def media(folder):
    """The same, less the map, to which an import adds staff cards."""
    return {name: data for name, data in contents(folder).items() if not name.startswith("content.")}


def cards_of(curio, show):
    return json.loads(curio("check", show, "--json").stdout)["codes"]


def codes_of(curio, show):
    """Each code, by the file that it plays or the command that it gives."""
    keys = "original", "play", "command", "game", "hunt", "quiz"
    return {next(item[key] for key in keys if key in item): code
            for code, item in cards_of(curio, show).items()}


def edit_map(folder, change):
    """Calls `change` with the map's entries, and saves them as another program would."""
    values = yaml.safe_load((folder / "content.yaml").read_text())
    change(values["codes"])
    (folder / "content.yaml").write_text(yaml.safe_dump(values, allow_unicode=True))


def imported(curio, *arguments):
    """An import's output, after checking that it worked."""
    result = curio("import", *arguments)
    assert result.returncode == 0, result.stdout
    return result.stdout


def refusal(curio, new, old, *options):
    """An import's output, after checking that it failed and changed nothing."""
    before = contents(old.folder.parent)
    result = curio("import", new, old, *options)
    assert result.returncode == 1
    assert contents(old.folder.parent) == before
    return result.stdout


def outcome(kiosk):
    """The next stick event that reports a result, not progress or removal."""
    return kiosk.wait_for("stick", lambda line: line["phase"] not in ("working", "gone"))


def visit(kiosk, sticks, name, phase="done"):
    """Plugs a stick in, checks how that ends, and pulls it out. Returns its curio folder, and the event."""
    sticks.plug(name)
    event = outcome(kiosk)
    assert event["phase"] == phase, event
    folder = sticks.pull(name) / "curio"
    kiosk.wait_for("stick", phase="gone")
    return folder, event
