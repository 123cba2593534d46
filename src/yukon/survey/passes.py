"""A first pass over a range of deals, and later passes over those left undecided."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from yukon.rules.errors import YukonError
from yukon.survey.journal import Entry, open_journal
from yukon.survey.settings import Settings
from yukon.survey.tally import Fate

Workers = Callable[[Iterable[Entry]], Iterator[Entry]]
"""Plays the undecided entries, and gives all back in order."""


def first_pass(settings: Settings, deals: range, workers: Workers, out: Path | None) -> Iterator[Entry]:
    """An entry for each deal, in order: from `out` as far as it goes, then newly played."""
    if out is not None:
        settings = _as_begun(settings, deals, out)
    unplayed = (Entry(deal, Fate.UNKNOWN, settings) for deal in deals)
    return workers(unplayed) if out is None else _resume(settings, deals, unplayed, workers, out)


def _as_begun(settings: Settings, deals: range, out: Path) -> Settings:
    """The file's own settings, where carrying on under them is what was asked for.

    A retried file belongs to each of its budgets, and its new deals get the largest.
    """
    with open_journal(out, writable=True) as journal:
        first = next(journal.entries(), None)
        if first and set(settings.budgets) <= set(first.settings.budgets):
            settings = replace(settings, budgets=first.settings.budgets)
        begun = replace(settings, release=first.settings.release) if first else settings
        # Another release's player is never mixed with ours, but its finished file can be read.
        is_usable = begun.can_go_on or sum(1 for _ in journal.entries()) >= deals.stop - deals.start
    return begun if is_usable else settings


def retry_pass(settings: Settings, deals: range, workers: Workers, out: Path) -> Iterator[Entry]:
    """As `first_pass`, but gives the deals that `out` left undecided the budget of `settings`.

    It writes a second file, which can be resumed like the first, and replaces the first when whole.
    """
    budget = settings.budgets[-1]
    with open_journal(out, writable=False) as journal:
        first = next(journal.entries(), None)
        earlier = replace(settings, budgets=first.settings.budgets) if first else settings
        if first and first.settings.can_go_on:
            earlier = replace(earlier, release=first.settings.release)
        done = sum(1 for _ in journal.entries_of(earlier, deals))
    if earlier.budgets[-1:] == (budget,):
        yield from first_pass(settings, deals, workers, out)
        return
    if done < deals.stop - deals.start:
        raise YukonError(f"{out} does not reach deal {deals[-1]}: finish it without --retry-undecided")
    with open_journal(out, writable=False) as journal:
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
