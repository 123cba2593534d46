"""A whole position as one SVG picture, for a notebook.

Several may share a page, so it has no ids and no style sheet. The colours are those of `theme.css`.
"""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from yukon.art import face_of
from yukon.art.glyphs import RANK_PATHS, SUIT_PATHS
from yukon.rules.cards import Card, card_of, pretty
from yukon.rules.games import Game
from yukon.rules.piles import Piles

_FELT, _PAPER, _BACK, _GOLD = "#14573f", "#fffdf7", "#27478a", "#e9c46a"
_WIDTH, _HEIGHT, _GAP, _LABEL = 100, 140, 14, 26
_FACE_UP_STEP, _FACE_DOWN_STEP = 38, 16
_TOP = _GAP + _LABEL
_SCALE = 0.62
_WASTE_SHOWN = 3


class _Colours(NamedTuple):
    ink: str
    trim: str
    hair: str


_COLOURS = {
    "C": _Colours("#191b22", "#2f7d6b", "#6b4226"),
    "D": _Colours("#cf1f2f", "#23406e", "#c27b2c"),
    "H": _Colours("#cf1f2f", "#6d1730", "#7a3b1d"),
    "S": _Colours("#191b22", "#35589a", "#4b4a57"),
}

_OUTLINE = f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="8"'
_EMPTY_PLACE = f'{_OUTLINE} fill="#000" fill-opacity=".14" stroke="#fff" stroke-opacity=".45"/>'
_CARD_BACK = (
    f'{_OUTLINE} fill="{_BACK}" stroke="{_PAPER}" stroke-width="2"/>'
    f'<rect x="7" y="7" width="86" height="126" rx="3" fill="none" stroke="{_GOLD}"/>'
)


class _Part(NamedTuple):
    """Some piles with their label, drawn from the part's own corner."""

    markup: str
    width: int
    height: int


def drawing_of(game: Game, piles: Piles) -> str:
    """As the player sees it: the other piles, the columns, and the foundations."""
    others = [_stock(game, piles)] if game.stock_size else []
    others += [_grid("Cells", piles.cells, (game.cells + 1) // 2)] if game.cells else []
    others += [_column("Reserve", 0, piles.reserve)] if game.reserve else []
    columns = [_column(str(at), len(each.hidden), each.cards) for at, each in enumerate(piles.columns, 1)]
    tops = [card_of(rank, suit) if rank else None for suit, rank in enumerate(piles.foundations)]
    groups = [group for group in (others, columns, [_grid("Foundations", tops, 2)]) if group]
    markup, left = "", _GAP
    for group in groups:
        for part in group:
            markup += _at(left, 0, part.markup)
            left += part.width + _GAP
        left += 2 * _GAP
    width, height = left - 2 * _GAP, max(part.height for group in groups for part in group) + _GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img"'
        f' width="{width * _SCALE:.0f}" height="{height * _SCALE:.0f}" style="max-width:100%;height:auto">'
        f"<title>{escape(game.name)}</title>"
        f'<rect width="{width}" height="{height}" rx="12" fill="{_FELT}"/>{markup}</svg>'
    )


def _column(label: str, face_down: int, cards: tuple[Card, ...]) -> _Part:
    pile, height = _pile(face_down, cards)
    return _Part(_label(_WIDTH // 2, label) + _at(0, _TOP, pile), _WIDTH, _TOP + height)


def _grid(label: str, cards: Sequence[Card | None], across: int) -> _Part:
    width = across * (_WIDTH + _GAP) - _GAP
    markup, top = _label(width // 2, label), _TOP
    for index, card in enumerate(cards):
        top = _TOP + index // across * (_HEIGHT + _GAP)
        markup += _at(index % across * (_WIDTH + _GAP), top, _card(card, True) if card else _EMPTY_PLACE)
    return _Part(markup, width, top + _HEIGHT)


def _stock(game: Game, piles: Piles) -> _Part:
    """With the top of any waste beneath it."""
    stock = _column(f"Stock ({len(piles.stock)})", min(1, len(piles.stock)), ())
    if not game.has_waste:
        return stock
    waste = _column(f"Waste ({len(piles.waste)})", 0, piles.waste[-_WASTE_SHOWN:])
    return _Part(stock.markup + _at(0, stock.height, waste.markup), _WIDTH, stock.height + waste.height)


def _pile(face_down: int, cards: tuple[Card, ...]) -> tuple[str, int]:
    """Its markup, and its height."""
    backs = [_at(0, index * _FACE_DOWN_STEP, _CARD_BACK) for index in range(face_down)]
    downs = [face_down * _FACE_DOWN_STEP + index * _FACE_UP_STEP for index in range(len(cards))]
    faces = [_at(0, down, _card(card, card == cards[-1])) for down, card in zip(downs, cards, strict=True)]
    return "".join(backs + faces) or _EMPTY_PLACE, max(downs, default=0) + _HEIGHT


def _card(card: Card, is_uncovered: bool) -> str:
    rank, suit, colours = card[0], card[1], _COLOURS[card[1]]
    face = face_of(card) if is_uncovered else ""
    face = face.replace('class="court-trim"', f'fill="{colours.trim}"')
    face = face.replace('class="court-hair"', f'fill="{colours.hair}"')
    face = face.replace('class="card-emblem"', 'display="none"')
    suit_left = 47.5 if rank == "T" else 41
    return (
        f'<g fill="{colours.ink}"><title>{pretty(card)}</title>'
        f'{_OUTLINE} fill="{_PAPER}" stroke="#2b2415" stroke-opacity=".4"/>'
        f'<path transform="translate(7 7.5) scale(1.2)" d="{RANK_PATHS[rank]}" fill="none"'
        f' stroke="{colours.ink}" stroke-width="3.1" stroke-linecap="round" stroke-linejoin="round"/>'
        f'<path transform="translate({suit_left} 19.5) scale(1.25)" d="{SUIT_PATHS[suit]}"/>'
        f'<g transform="translate(2.5 36) scale(.95)">{face}</g></g>'
    )


def _label(middle: int, text: str) -> str:
    style = 'fill="#fff" font-family="sans-serif" font-size="20" text-anchor="middle"'
    return f'<text x="{middle}" y="{_LABEL + 4}" {style}>{text}</text>'


def _at(left: int, top: int, markup: str) -> str:
    return f'<g transform="translate({left} {top})">{markup}</g>'
