"""The loader, the schemas and the reference pages name the same keys and words.

The loader's are taken from the program itself, which lists them when it meets one that it does not know.
"""

import json
import re

import jsonschema
import pytest
import yaml

NONSENSE = "qqqqqqqqqqqq"


def schema_of(project, name):
    schema = json.loads((project / f"config/{name}.schema.json").read_text())
    jsonschema.Draft7Validator.check_schema(schema)
    return schema


def known_to_loader(curio, show, text, *options):
    show.map(text.replace("?", NONSENSE))
    [problem] = json.loads(curio("check", show, "--json", *options).stdout)["problems"][:1]
    return set(problem["message"].split("use one of: ")[1].split(", "))


def names_at(schema, path):
    for step in filter(None, path.split("/")):
        schema = schema[int(step) if step.isdigit() else step]
    return set(schema.get("enum") or schema["properties"])


def named_in(page):
    return set(re.findall(r"`([\w-]+)`", page.read_text()))


@pytest.mark.parametrize("text, path", [
    ("?: 1", ""),
    ("while_playing: ?", "properties/while_playing"),
    ("intro: {?: 1}", "definitions/clip/anyOf/1"),
    ("theme: {?: 1}", "definitions/theme"),
    ("theme: {style: ?}", "definitions/theme/properties/style"),
    ("theme: {colours: {?: red}}", "definitions/theme/properties/colours"),
    ("hunts: {a: {?: 1}}", "definitions/hunt"),
    ("hunts: {a: {find: [{?: 1}]}}", "definitions/target"),
    ("hunts: {a: {find: [{clue: {?: 1}}]}}", "definitions/clue/anyOf/1"),
    ("quizzes: {a: {?: 1}}", "definitions/quiz"),
    ("quizzes: {a: {questions: [{?: 1}]}}", "definitions/question"),
    ("text: {?: 1}", "definitions/text"),
    ("codes: {A: {?: 1}}", "definitions/item"),
    ("codes: {A: {command: ?}}", "definitions/item/properties/command"),
    ("codes: {A: {game: ?}}", "definitions/game"),
    ("games: {?: {}}", "definitions/games/anyOf/1")])
def test_the_map(curio, show, project, text, path):
    known = known_to_loader(curio, show, text)
    assert names_at(schema_of(project, "content"), path) == known, "mend config/content.schema.json"
    if path != "definitions/text":
        assert known - named_in(project / "docs/reference/content-map.md") == set(), "add these to that page"


def test_each_games_options(curio, show, project):
    schema = schema_of(project, "content")
    for game in names_at(schema, "definitions/game"):
        known = known_to_loader(curio, show, f"games: {{{game}: {{?: 1}}}}")
        assert names_at(schema, f"definitions/{game}") == known, "mend config/content.schema.json"


def test_the_settings(curio, show, project):
    settings = show.folder / "settings.yaml"
    settings.write_text(f"{NONSENSE}: 1")
    known = known_to_loader(curio, show, "", "--settings", settings)
    schema = schema_of(project, "settings")
    assert names_at(schema, "") == known, "mend config/settings.schema.json"
    assert known - named_in(project / "docs/reference/settings.md") == set(), "add these to that page"

    example = yaml.safe_load(re.sub(r"(?m)^#(?=\w)", "", (project / "config/settings.yaml").read_text()))
    assert example.keys() == known, "add these to config/settings.yaml"
    jsonschema.validate(example, schema)


def test_the_schema_passes_good_maps_and_fails_bad_ones(curio, show, project):
    for name in "intro.mp4", "idle.mp4", "1969.mp4", "no.jpg":
        (show.folder / name).touch()
    assert curio("new", show).returncode == 0
    written = (show.folder / "content.yaml").read_text()
    schema = json.loads((show.folder / re.search(r"\$schema=(\S+)", written)[1]).read_text())
    assert schema == schema_of(project, "content")

    examples = re.findall(r"(?s)```yaml\n(.*?)```", "".join(
        (project / "docs" / page).read_text()
        for page in ("reference/content-map.md", "reference/phrases.md", "owners/making-a-show.md",
                     "owners/games.md", "owners/without-tags.md", "owners/hunts-and-quizzes.md")))
    for text in written, (project / "content/demo/content.yaml").read_text(), *examples:
        jsonschema.validate(yaml.safe_load(text), schema)
    for text in "titel: x", "codes: {A: {label: x}}", "intro: {play: a.mp4, from: soon}":
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(yaml.safe_load(text), schema)
