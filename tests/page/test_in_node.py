import re

import pytest

from tests.support.node import SCRIPTS, run_node


@pytest.mark.parametrize("script", sorted(SCRIPTS.glob("*.test.js")), ids=lambda script: script.name)
def test_in_node(script):
    done = run_node("--test-reporter=tap", script)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"^# pass [1-9]\d*\n# fail 0\n# cancelled 0\n# skipped 0", done.stdout, re.MULTILINE)
