"""Survey files that earlier releases wrote."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent.parent / "samples"

pytestmark = pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])


def survey(file, deals, *options):
    command = [
        sys.executable,
        "-m",
        "yukon",
        "survey",
        "alaska",
        deals,
        "--jobs",
        "1",
        "--json",
        "--out",
        file,
    ]
    done = subprocess.run([*command, *options], capture_output=True, text=True)
    return json.loads(done.stdout) if done.returncode == 0 else done.stderr


def test_the_solver_s_file_is_extended_and_retried(tmp_path, release):
    file = Path(shutil.copy(SAMPLES / release / "survey-solver.jsonl", tmp_path))
    before = file.read_bytes()
    assert survey(file, "1-8", "--positions", "50") == survey(tmp_path / "fresh", "1-8", "--positions", "50")
    assert file.read_bytes().startswith(before)
    assert survey(file, "1-8", "--positions", "100000", "--retry-undecided")["unknown"] == 0


def test_the_hints_file_is_read_whole_and_never_mixed_with_other_hints(tmp_path, release):
    file = Path(shutil.copy(SAMPLES / release / "survey-fair.jsonl", tmp_path))
    before = file.read_bytes()
    assert survey(file, "1-6", "--player", "fair")["won"] == before.count(b'"won"')
    assert f'release "{release}"' in survey(file, "1-8", "--player", "fair")
    assert file.read_bytes() == before
