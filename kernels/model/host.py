"""The question, its answer, and how many positions may go into it."""

from kernels.toolchain.compiled import kernel
from kernels.toolchain.machine import read_afresh
from kernels.toolchain.places import record_at, scratch
from yukon.engine.interface import ANSWER_ADDRESS, QUESTION_ADDRESS, Answer, Question
from yukon.engine.records import Int, offset_of

question = record_at(Question, QUESTION_ADDRESS)
answer = record_at(Answer, ANSWER_ADDRESS)

NO_LIMIT = 1 << 62
_SLICE = 1024
"""Positions between two looks at whether the question has been called off."""
_CALLED_OFF = QUESTION_ADDRESS + offset_of(Question, "is_called_off")


class Budget:
    limit: Int
    """`answer.positions` may rise to this."""


budget = scratch(Budget)


@kernel
def is_called_off() -> bool:
    return read_afresh(_CALLED_OFF) != 0


@kernel
def allowance(wanted: int) -> int:
    """How many of the `wanted` positions may be looked at before asking again."""
    return 0 if is_called_off() else min(wanted, budget.limit - answer.positions, _SLICE)
