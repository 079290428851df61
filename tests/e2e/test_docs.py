"""The manual agrees with the program and with the checkout."""

import re
import subprocess

import polib


def pages(project):
    return [project / "README.md", project / "CHANGELOG.md", *project.glob("docs/**/*.md")]


def anchors_in(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere(project):
    for page in pages(project):
        for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name} links to {file}"
            assert not anchor or anchor in anchors_in(target), f"{page.name} links to {file}#{anchor}"


def test_every_source_file_that_is_named_exists(project):
    source = r"`((?:app|common|config|content|games|media|scripts|tests|ui|vision)/[\w./-]*)`"
    for page in pages(project):
        for name in re.findall(source, page.read_text()):
            assert (project / name).exists() or (project / f"{name}.h").exists(), f"{page.name} names {name}"


def test_the_translators_template_is_current_and_each_language_has_every_phrase(binary, project, tmp_path):
    subprocess.run([project / "scripts/update-translations", binary, tmp_path / "curio.pot"], check=True)
    folder = project / "content/translations"
    assert (tmp_path / "curio.pot").read_text() == (folder / "curio.pot").read_text(), "run that script"
    phrases = {entry.msgctxt: entry.msgid for entry in polib.pofile(folder / "curio.pot") if entry.msgctxt}
    del phrases["idle_title"]
    assert {file.stem for file in folder.glob("*.po")} == set("cy fr de es it nl pl ar ja zh".split())
    for file in folder.glob("*.po"):
        entries = [entry for entry in polib.pofile(file).translated_entries() if entry.msgctxt]
        assert {entry.msgctxt: entry.msgid for entry in entries} == phrases, file.name
        for entry in entries:
            english, other = (set(re.findall(r"{(n|name)\b", text)) for text in (entry.msgid, entry.msgstr))
            assert english == other, entry


def test_the_phrases_page_is_the_programs_output(curio, project):
    assert f"```yaml\n{curio('phrases').stdout}```" in (project / "docs/reference/phrases.md").read_text()
