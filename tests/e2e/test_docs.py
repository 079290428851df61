"""The manual agrees with the program and with the checkout."""

import re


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


def test_the_phrases_page_is_the_programs_output(curio, project):
    assert f"```yaml\n{curio('phrases').stdout}```" in (project / "docs/reference/phrases.md").read_text()
