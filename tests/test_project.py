"""The project as a newcomer meets it: the README, the docs' links, and an installed wheel."""

import doctest
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import yukon
from yukon.site.options import SiteOptions
from yukon.site.release import site_files

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_example_runs_as_shown(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_links_between_the_docs_lead_somewhere():
    links = [
        page.parent / target
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
        for target in re.findall(r"\]\(([\w./-]+)[#)]", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_the_wheel_runs_outside_the_checkout(tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")

    def output(*words):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
        return subprocess.check_output([sys.executable, *words], cwd=tmp_path, env=environment, text=True)

    assert output("-c", "import yukon; print(yukon.__file__)").startswith(str(tmp_path))
    assert "ADF" in output("-m", "yukon", "hint", "yukonic-plague", "1", "--json")
    output("-m", "yukon", "build", "site")
    expected = site_files(SiteOptions())
    assert {name: (tmp_path / "site" / name).read_bytes() for name in expected} == expected


def test_every_public_name_is_there():
    assert set(yukon.__all__) <= set(dir(yukon))
    assert all(getattr(yukon, name).__class__.__name__ != "module" for name in yukon.__all__)
