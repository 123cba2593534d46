"""A whole pack may still have been misread. What a deal makes possible shows it."""

from itertools import pairwise, takewhile

from yukon.rules.board.draft import Board, Draft, at
from yukon.rules.board.words import Word
from yukon.rules.cards import PACK, UNKNOWN
from yukon.rules.errors import BoardError, quoted
from yukon.rules.games import Game


def check_likely(draft: Draft, board: Board) -> None:
    """Labelled columns are taken as they stand, since a position may be made up."""
    if not any(column.hidden for column in board.piles.columns):
        _check_letter_case(list(draft.words.values()), board.game)
    if not draft.has_labels:
        _check_misfits(board)
    if draft.is_loose:
        _check_places(draft, board)


def _check_letter_case(columns: list[list[Word]], game: Game) -> None:
    """Small letters just where face-down cards can be, under capitals, are no accident."""
    small = [list(takewhile(lambda word: word.text.islower(), words)) for words in columns]
    are_covered = all(
        "".join(word.text for word in words[len(under) :]).isupper()
        for words, under in zip(columns, small, strict=True)
        if words
    )
    dealt = sorted(down for down, _ in game.shape)
    are_shallow = all(depth <= most for depth, most in zip(sorted(map(len, small)), dealt, strict=True))
    if any(small) and are_covered and are_shallow:
        text, line, _ = next(filter(None, small))[0]
        raise at(
            line,
            f"{quoted(text)} is in small letters, under cards in capitals: "
            f"write such cards as <{text.upper()}> if they are face down, or as {text.upper()} if face up",
        )


def _check_misfits(board: Board) -> None:
    """Only dealing lays a card on a face-up one that it does not fit."""
    game, columns = board.game, board.piles.columns
    if any(len(cards) == len(PACK) for _, cards in columns):
        raise BoardError(
            "this is a pack, one card a line, and not a board: write one column a line, as ': <QC> 5C 8C'"
        )
    misfits = sum(under not in game.parents[card] for _, cards in columns for under, card in pairwise(cards))
    most = sum(up - 1 for _, up in game.shape)
    if not game.has_waste:
        most += game.stock_size - len(board.piles.stock)
    if misfits > most:
        raise BoardError(
            f"{misfits} face-up cards lie on one that they do not fit, but {game.name} deals at most {most}: "
            "write face-down cards as <QC>, or start each column with ':' if the board is meant as it stands"
        )


def _check_places(draft: Draft, board: Board) -> None:
    """Where spaces were squeezed out of rows, cards have slid left, off the cards that they were built on."""
    columns = [[UNKNOWN] * len(hidden) + list(cards) for hidden, cards in board.piles.columns]
    rows = [
        [cards[depth] for cards in columns if len(cards) > depth] for depth in range(max(map(len, columns)))
    ]
    for depth, (upper, row) in enumerate(pairwise(rows), 1):
        for place, card in enumerate(row):
            fits = [
                under in board.game.parents.get(card, ())
                for under in upper[place:][: len(upper) - len(row) + 1]
            ]
            if any(fits) and not fits[0]:
                raise at(
                    draft.words[place + 1][depth].line,
                    f"{card} may lie in column {place + 1} or {place + 1 + fits.index(True)}, "
                    "as the rows are not lined up: put a dash in each empty place",
                )
