"""The arguments and options that several commands share."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from yukon.position import Position, deal
from yukon.rules.board.text import MAX_BOARD_SIZE
from yukon.rules.deals import TYPED_NUMBER, deal_number
from yukon.rules.errors import YukonError, quoted
from yukon.rules.games import Game

GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help="A game's id, with any house rules; see `yukon games`.")
]
TargetArgument = Annotated[
    str, typer.Argument(metavar="TARGET", help="A deal number, a board file, or - for stdin.")
]
MovesOption = Annotated[
    str, typer.Option(metavar="5C7.ADF", help="The moves played so far, with dots, commas or spaces between.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
JobsOption = Annotated[int | None, typer.Option(min=1, max=256, help="Cores to use.", show_default="all")]
ReturnOption = Annotated[bool, typer.Option(help="Whether cards may come back from the foundations.")]

_RANGE = re.compile(rf"({TYPED_NUMBER})\s*(?:-|–|\.\.)\s*({TYPED_NUMBER})")


def is_deal_range(text: str) -> bool:
    return bool(_RANGE.fullmatch(text.strip()) or re.fullmatch(rf"{TYPED_NUMBER}|[0-9]+", text.strip()))


def deal_range(text: str) -> range:
    """Reads "7" or "1-1000". Count it as `stop - start`: `len` overflows past 2^63."""
    if not is_deal_range(text):
        raise YukonError(f"{quoted(text)} is not a deal or a range of deals, such as 7 or 1-1000")
    ends = _RANGE.fullmatch(text.strip())
    first, last = map(deal_number, ends.groups() if ends else (text, text))
    if first > last:
        raise YukonError(f"the range {first}-{last} runs backwards")
    return range(first, last + 1)


def read_position(game: Game, target: str) -> Position:
    """The position of a deal number, a board file, or standard input for "-"."""
    if is_deal_range(target):
        return deal(game, target)
    if not target:
        raise YukonError("the target is empty: give a deal number, a board file, or -")
    name = "standard input" if target == "-" else target
    try:
        if target == "-":
            return Position.parse(sys.stdin.buffer.read(MAX_BOARD_SIZE + 1) if sys.stdin else b"", game)
        with Path(target).open("rb") as file:
            return Position.parse(file.read(MAX_BOARD_SIZE + 1), game)
    except FileNotFoundError:
        raise YukonError(f"{name}: no such file, and not a deal number") from None
    except OSError as error:
        raise YukonError(f"{name}: {error.strerror}") from None
    except YukonError as error:
        raise YukonError(f"{name}: {error}") from None


def complain(message: str) -> None:
    print("yukon:", *message.split(), file=sys.stderr)
