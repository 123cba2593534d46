"""The project as a newcomer meets it: the README, the docs' links, and an installed wheel."""

import doctest
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import yukon

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_example_runs_as_shown(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_links_between_the_docs_lead_somewhere():
    links = [
        page.parent / target
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
        for target in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_the_wheel_holds_the_page_and_the_data(tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    files = (
        file for file in (ROOT / "src").rglob("*.*") if file.is_file() and "__pycache__" not in file.parts
    )
    with zipfile.ZipFile(wheel) as archive:
        assert {file.relative_to(ROOT / "src").as_posix() for file in files} <= set(archive.namelist())


def test_every_public_name_is_there():
    assert set(yukon.__all__) <= set(dir(yukon))
    assert all(getattr(yukon, name).__class__.__name__ != "module" for name in yukon.__all__)
