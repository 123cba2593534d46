"""Imports point one way, in Python and in the page."""

import re
from graphlib import CycleError
from pathlib import Path

import pytest

import yukon
from yukon.site import bundle
from yukon.site.release import STATIC_FOLDER

SCRIPTS = STATIC_FOLDER / "js"
PACKAGE = Path(yukon.__file__).parent

MAY_IMPORT = {
    "": set(),
    "rules": set(),
    "art": set(),
    "offline": set(),
    "game": {"rules"},
    "engine": {"rules"},
    "store": {"game"},
    "play": {"rules", "game", "store"},
    "table": {"rules", "art"},
    "ui": {"rules", "art", "game", "store", "table"},
    "app": {"rules", "art", "offline", "game", "engine", "store", "play", "table", "ui"},
}


def folder_of(module):
    return module.split("/")[0] if "/" in module else ""


def test_the_page_s_folders_import_one_way_and_hold_no_variable():
    modules = [file.relative_to(SCRIPTS).as_posix() for file in SCRIPTS.rglob("*.js")]
    assert len(modules) > 50
    for module in modules:
        folders = {folder_of(imported) for imported in bundle.imports_of(SCRIPTS, module)}
        assert folders - {"", folder_of(module)} <= MAY_IMPORT[folder_of(module)], module
        if module != "engine/worker.js":
            assert not re.search(r"^(export )?let ", (SCRIPTS / module).read_text("utf-8"), re.MULTILINE), (
                module
            )


def test_nothing_reaches_past_the_engine_s_face():
    outside = [file for file in PACKAGE.rglob("*.py") if PACKAGE / "engine" not in file.parents]
    assert len(outside) > 30
    assert [file for file in outside if re.search(r"yukon\.engine\.\w|numba", file.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("source", "error"), [('import { a } from "./a.js";\n', CycleError), ("export default 1;\n", ValueError)]
)
def test_the_bundler_refuses_what_it_could_get_wrong(tmp_path, source, error):
    (tmp_path / "a.js").write_text(source)
    with pytest.raises(error):
        bundle.script(tmp_path, "a.js")
