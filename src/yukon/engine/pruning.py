"""Switches for the rules that shrink a search."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pruning:
    """Switching a rule off changes no verdict, and the tests check that. Each is argued where it is used."""

    force_safe_moves: bool = True
    skip_idle_returns: bool = True
    use_optimist: bool = True
    count_places: bool = True
    learn_dead_ends: bool = True
    refute_easier_games: bool = True
    first_probe: int = 300
    """Positions for each easier game in the first round. Tests lower it, so small endgames get that far."""


FULL_PRUNING = Pruning()
