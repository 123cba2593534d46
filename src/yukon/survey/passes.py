"""A first pass over a range of deals, and later passes over those left undecided."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from yukon.core.errors import YukonError
from yukon.survey.journal import Entry, open_journal
from yukon.survey.settings import Settings
from yukon.survey.tally import Outcome

Workers = Callable[[Iterable[Entry]], Iterator[Entry]]
"""Plays the undecided entries, and gives all back in order."""


def first_pass(settings: Settings, deals: range, workers: Workers, out: Path | None) -> Iterator[Entry]:
    """An entry for each deal, in order: from `out` as far as it goes, then newly played."""
    unplayed = (Entry(deal, Outcome.UNKNOWN, settings) for deal in deals)
    return workers(unplayed) if out is None else _resume(settings, deals, unplayed, workers, out)


def retry_pass(settings: Settings, deals: range, workers: Workers, out: Path) -> Iterator[Entry]:
    """As `first_pass`, but gives the deals that `out` left undecided the budget of `settings`.

    It writes a second file, which can be resumed like the first, and replaces the first when whole.
    """
    budget = settings.budgets[-1]
    with open_journal(out, writable=False) as journal:
        first = next(journal.entries(), None)
        earlier = replace(settings, budgets=first.settings.budgets) if first else settings
        if sum(1 for _ in journal.entries_of(earlier, deals)) < deals.stop - deals.start:
            was_retried = len(earlier.budgets) > 1
            advice = (
                "a retried file cannot be extended" if was_retried else "finish it without --retry-undecided"
            )
            raise YukonError(f"{out} does not reach deal {deals[-1]}: {advice}")
        if earlier.budgets[-1:] == (budget,):
            yield from journal.entries()
            return
        if budget < max(earlier.budgets, default=0):
            raise YukonError(f"{out} already had {max(earlier.budgets):,} positions: raise --positions")
        later = replace(settings, budgets=(*earlier.budgets, budget))
        draft = out.with_name(f"{out.name}.retry-{budget}")
        entries = (entry._replace(settings=later) for entry in journal.entries())
        yield from _resume(later, deals, entries, workers, draft)
    draft.replace(out)


def _resume(
    settings: Settings, deals: range, entries: Iterable[Entry], workers: Workers, out: Path
) -> Iterator[Entry]:
    with open_journal(out, writable=True) as journal:
        done = 0
        for entry in journal.entries_of(settings, deals):
            done += 1
            yield entry
        yield from journal.extended(workers(islice(entries, done, None)))
