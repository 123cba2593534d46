"""The compiled code's cache. These use the small unit that gives a status, as it compiles quickest."""

import os
import subprocess
import sys

import pytest

import yukon
from yukon.engine import code_cache, native


@pytest.fixture
def folders(tmp_path, monkeypatch):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setenv("YUKON_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temporary"))
    return tmp_path / "cache", tmp_path / "temporary"


@pytest.mark.parametrize(
    "damage",
    [lambda code: code[:100], lambda code: b"", lambda code: bytes(len(code)), lambda code: code[:-1] + b"!"],
    ids=["cut short", "emptied", "zeroed", "one byte changed"],
)
def test_damaged_code_counts_as_missing(folders, damage):
    code_cache.write("unit", b"code" * 99)
    assert code_cache.read("unit") == b"code" * 99
    [file] = folders[0].iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert code_cache.read("unit") is None


def test_a_damaged_cache_heals_and_a_sound_one_is_used_without_numba(folders):
    def status():
        program = "import sys, yukon; print(yukon.deal('yukon', 1).status, 'numba' in sys.modules)"
        environment = os.environ | {"TMPDIR": str(folders[1])}
        done = subprocess.run(
            [sys.executable, "-c", program], env=environment, capture_output=True, text=True
        )
        [file] = folders[0].iterdir()
        return done.stdout + done.stderr, file.stat().st_mtime_ns

    folders[0].mkdir()
    damaged = folders[0] / f"{native.cache_name('status')}.code"
    damaged.write_bytes(bytes(5000))
    healed = status()
    assert healed[0] == "playing False\n"
    assert any(damaged.read_bytes())
    assert status() == healed


def test_an_unusable_folder_gives_way_to_a_temporary_one(folders):
    folders[0].touch()
    code_cache.write("unit", b"code")
    assert code_cache.read("unit") == b"code"
    assert len(list(folders[1].rglob("unit.code"))) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of files, which Windows cannot")
def test_a_full_disk_stops_no_search_and_leaves_no_scraps(folders):
    program = (
        "import resource, yukon; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000));"
        "print(yukon.deal('yukon', 1).status)"
    )
    environment = os.environ | {"TMPDIR": str(folders[1]), "PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("playing\n", "")
    assert [file for folder in folders for file in folder.rglob("*") if file.is_file()] == []


def test_compiling_the_solver_is_announced_and_its_failure_is_one_line(folders, monkeypatch, capsys):
    monkeypatch.setattr(sys, "path", [])
    monkeypatch.setenv("PYTHONHOME", str(folders[1]))
    with pytest.raises(yukon.YukonError, match=r"^the solver could not be compiled: .*$"):
        native._load("search")
    assert capsys.readouterr().err.startswith("Compiling the solver")
