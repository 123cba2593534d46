"""The entry point that needs no solver, and so compiles quickly."""

from yukon.engine.kernels.asking import take_question
from yukon.engine.kernels.compiled import routine
from yukon.engine.kernels.progress import status_of
from yukon.engine.records import COACH_BYTES, Work


@routine
def status(work: Work) -> int:
    return status_of(work, take_question(work, COACH_BYTES))


ENTRIES = (status,)
