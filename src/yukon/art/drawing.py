"""A whole position as one SVG picture, for a notebook.

Several may share a page, so it has no ids and no style sheet. The colours are those of `theme.css`.
"""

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
_SCALE = 0.62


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


def drawing_of(game: Game, piles: Piles) -> str:
    """As the player sees it: the reserve, the columns, and the foundations in two rows."""
    places = [("Reserve", 0, piles.reserve)] if game.reserve else []
    places += [(str(number), len(each.hidden), each.cards) for number, each in enumerate(piles.columns, 1)]
    parts, top, bottom = [], _GAP + _LABEL, 2 * _HEIGHT + _GAP
    for index, (label, face_down, cards) in enumerate(places):
        left = _GAP + index * (_WIDTH + _GAP)
        pile, height = _pile(face_down, cards)
        parts += [_label(left + _WIDTH // 2, label), _at(left, top, pile)]
        bottom = max(bottom, height)
    left = 3 * _GAP + len(places) * (_WIDTH + _GAP)
    parts.append(_label(left + _WIDTH + _GAP // 2, "Foundations"))
    for index, rank in enumerate(piles.foundations):
        pile, _ = _pile(0, (card_of(rank, index),) if rank else ())
        parts.append(_at(left + index % 2 * (_WIDTH + _GAP), top + index // 2 * (_HEIGHT + _GAP), pile))
    width, height = left + 2 * (_WIDTH + _GAP), top + bottom + _GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img"'
        f' width="{width * _SCALE:.0f}" height="{height * _SCALE:.0f}">'
        f"<title>{escape(game.name)}</title>"
        f'<rect width="{width}" height="{height}" rx="12" fill="{_FELT}"/>{"".join(parts)}</svg>'
    )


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
