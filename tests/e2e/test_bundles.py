"""No source file has to allow for being compiled together with others."""

import subprocess

import pytest


@pytest.mark.parametrize("first, second, apart", [
    ("constexpr int limit = 1;", "constexpr double limit{2};", True),
    ("struct Slot {};", "class Slot {\n};", True),
    ("std::vector<int> sorted(int a)\n{\n}", "int sorted(int a);", True),
    ("constexpr int split = 1;", "int parts = split(text).size();", True),  # split() is in a header
    ("constexpr int limit = 1;", "void other()\n{\n    int limit = 2;\n}", False)])
def test_files_whose_private_names_clash_are_bundled_apart(project, tmp_path, first, second, apart):
    files = [tmp_path / "first.cpp", tmp_path / "second.cpp"]
    for file, text in zip(files, (first, second)):
        file.write_text(f"namespace {{\n{text}\n}} // namespace\n")
    plan = subprocess.check_output([project / "scripts/plan-bundles", "1000", *files], text=True)
    assert len(plan.splitlines()) == (2 if apart else 1)
