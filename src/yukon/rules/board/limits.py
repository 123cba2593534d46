"""What the piles above the columns can hold in a game."""

from collections.abc import Mapping

from yukon.rules.cards import KING, SUITS, counted
from yukon.rules.games import Game


def room_in(game: Game) -> dict[str, int]:
    """The most cards, by the pile's heading, in the order in which a board is written."""
    waste = game.stock_size if game.has_waste else 0
    return {"reserve": game.reserve, "cells": game.cells, "stock": game.stock_size, "waste": waste}


def fault_in(game: Game, counts: Mapping[str, int], foundations: tuple[int, ...]) -> tuple[str, str] | None:
    """The heading of a pile that is impossible in this game, and why."""
    for pile, most in room_in(game).items():
        if counts[pile] > most:
            limit = f"at most {counted(most, 'card')} in its" if most else "no"
            return pile, f"{game.name} has {limit} {pile}"
    if (both := counts["stock"] + counts["waste"]) > game.stock_size:
        return (
            "waste",
            f"the stock and the waste have {both} cards, but {game.name} has {game.stock_size} for both",
        )
    for suit, height in zip(SUITS, foundations, strict=True):
        if game.goal == "suits" and 0 < height < KING:
            return (
                "foundations",
                f"the {suit} foundation has part of a suit, but in {game.name} only a whole suit goes up",
            )
    return None
