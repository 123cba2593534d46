"""What the engine can say. A fact is one of these claims, with up to three sets of cards and a number.

`yukon.coach.words` has each claim's sentence, which also shows what its cards and its number mean.
"""

from enum import IntEnum, auto


class Claim(IntEnum):
    # What a move does: kernels.coach.reasons
    WINS = auto()
    TURNS = auto()
    FREES_RESERVE = auto()
    EMPTIES_RESERVE = auto()
    FREES_WASTE = auto()
    EMPTIES_WASTE = auto()
    FREES_CELL = auto()
    DEALS = auto()
    TURNS_STOCK = auto()
    SUIT_UP = auto()
    UP = auto()
    DOWN = auto()
    UNCOVERS = auto()
    EMPTIES = auto()
    UP_TO_FOLLOW = auto()
    DOWN_TO_HOLD = auto()
    DOWN_TO_RELEASE = auto()
    EMPTIES_TO_FILL = auto()
    CLEARS_TO_LAND = auto()
    CLEARS_FOR_RESERVE = auto()
    UNCOVERS_TO_RISE = auto()
    EXTRACTS_TO_LAND = auto()

    # What a move makes impossible

    # Named mistakes: kernels.coach.patterns
