"""The words for the engine's reasons. The page gets the same ones as data."""

from yukon.engine import Reason
from yukon.rules.cards import pretty
from yukon.rules.moves import Move

REASON_WORDS = {
    "wins": "wins the game",
    "turns": "turns a card in column {column}",
    "frees_reserve": "frees the reserve's {subject}",
    "empties_reserve": "empties the reserve",
    "up_to_follow": "sends the {card} up, so {served} can follow",
    "down_to_hold": "brings the {card} down, so {served} can land on it",
    "down_to_release": "brings the {card} down, so {served} can come down too",
    "empties_to_fill": "empties column {column}, so {served} can move in",
    "clears_to_land": "clears the {subject}, so {served} can land",
    "uncovers_to_rise": "uncovers the {subject}, so it can go up",
    "extracts_to_land": "takes the {subject} out of column {column}, so {served} can land on it",
    "up": "sends the {card} up",
    "down": "brings the {card} back into play",
    "uncovers": "uncovers the {subject}",
    "empties": "empties column {column}",
    "deals": "brings new cards into play",
    "turns_stock": "turns the next card of the stock",
    "frees_waste": "frees the waste's {subject}",
    "empties_waste": "empties the waste",
    "frees_cell": "frees a cell",
    "suit_up": "sends a whole suit up",
    "served": "the {card}",
    "served_in_reserve": "the reserve's {card}",
}


def reason_in_words(move: Move, reason: Reason) -> str:
    served = REASON_WORDS["served_in_reserve" if reason.is_served_in_reserve else "served"]
    return REASON_WORDS[reason.kind].format(
        card=move.card and pretty(move.card),
        column=reason.column,
        subject=reason.subject and pretty(reason.subject),
        served=reason.served and served.format(card=pretty(reason.served)),
    )
