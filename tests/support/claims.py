"""Which claims the kernels make, so that a test can show that it has met them all."""

import re
from pathlib import Path

from yukon.engine.facts import Claim

COACH = Path(__file__).parent.parent.parent / "kernels/coach"


def claims_of(*modules):
    source = "".join((COACH / f"{module}.py").read_text(encoding="utf-8") for module in modules)
    return {Claim[name] for name in re.findall(r"\bClaim\.(\w+)", source)}
