"""How the kernels say something: they add a fact to the answer, and a host puts it into words."""

from kernels.model.host import answer
from kernels.toolchain.compiled import routine
from yukon.engine.facts import Claim
from yukon.engine.interface import MOST_FACTS


@routine
def tell(claim: Claim, cards: int, places: int, others: int, number: int) -> None:
    """The sets are masks, and 0 where the claim's sentence has no use for one. Columns count from 1."""
    if answer.fact_count < MOST_FACTS:
        fact = answer.facts[answer.fact_count]
        fact.claim, fact.step, fact.number = claim, 0, number
        fact.cards, fact.places, fact.others = cards, places, others
        answer.fact_count += 1


@routine
def file_under(step: int, first: int) -> None:
    """Says that the facts from the `first` on are about this move of the answer's line."""
    for index in range(first, answer.fact_count):
        answer.facts[index].step = step
