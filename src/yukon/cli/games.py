"""`yukon games` and `yukon deal`."""

import json
import shutil
import sys
import textwrap
from typing import Annotated

import typer

from yukon import position as positions
from yukon.cli.arguments import GameArgument, JsonOption
from yukon.rules.deals import deal_number
from yukon.rules.games import GAMES
from yukon.rules.options import CHOICES, FEWEST_COLUMNS, MOST_COLUMNS
from yukon.rules.traits import traits_of

_MEANINGS = {
    "build": "Onto the opposite colour, any other suit, its own suit, or any",
    "cells": "Each holds one card",
    "direction": "Onto one rank higher, or also one lower",
    "empty": "What may go into a space, an empty column",
    "goal": "What goes up: single cards, or a whole suit from King to Ace",
    "reserve": "A face-up pile whose top card plays",
    "returns": "Whether a card may come back from its foundation",
    "stock": "Dealt a card to each column, or one at a time onto a waste",
}


def games(as_json: JsonOption = False) -> None:
    """List the games with what sets each apart, and the house rules."""
    if as_json:
        for game in GAMES.values():
            print(json.dumps({"id": game.id, "name": game.name, "rule": game.rule}))
        return
    for game in GAMES.values():
        _print_row(f"{game.id:15} {game.name:15} ", "; ".join([game.rule, *traits_of(game)]))
    print("\nHouse rules follow an id, as in russian+cells=1+empty=any:")
    for option, choices in CHOICES.items():
        values = f"0..{choices[-1]}" if isinstance(choices[0], int) else "|".join(map(str, choices))
        _print_row(f"  {f'{option}={values}':30}", _MEANINGS[option])
    shape = f"Face-down/face-up cards of {FEWEST_COLUMNS} to {MOST_COLUMNS} columns"
    _print_row(f"  {'columns=0/1,1/5,2/5,3/5,4/5':30}", f"{shape}; cards left over are the stock")


def _print_row(start: str, text: str) -> None:
    """In a pipe, a row stays on one line."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    print(start + f"\n{' ' * len(start)}".join(textwrap.wrap(text, max(width - len(start), 20))))


def deal(
    game: GameArgument,
    number: Annotated[str, typer.Argument(metavar="NUMBER", help="From 1 to 10^20, as in PySolFC.")],
    as_json: JsonOption = False,
) -> None:
    """Print a deal as board text."""
    number = str(deal_number(number))
    position = positions.deal(game, number)
    print(
        json.dumps({"game": position.game.id, "deal": number, "board": str(position)})
        if as_json
        else position
    )
