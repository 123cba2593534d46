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

    # Named mistakes: kernels.coach.pattern_facts
    TAKES_FROM_RESERVE = auto()
    TAKES_FROM_WASTE = auto()
    TAKES_FROM_TURNER = auto()
    TAKES_FROM_RIVAL = auto()
    TAKES_IDLY = auto()
    TAKES_LAST_SPACE = auto()
    TAKES_LAST_CELL = auto()
    RISES_WHILE_NEEDED = auto()
    LANDS_UPSIDE_DOWN = auto()
    DEAL_COVERS_WASTE = auto()
    DEAL_COVERS_PLACE = auto()
    DEAL_FILLS_SPACE = auto()
    KING_IN_RESERVE = auto()
    KING_IN_WASTE = auto()
    KING_ON_FACE_DOWN = auto()
    KING_WAITS = auto()
    RELIES_ON_BENEATH = auto()
    RELIES_ON_RESERVE = auto()
    RELIES_ON_WASTE = auto()
    RELIES_ON_RISEN = auto()
    RELIES_ON_UNSEEN = auto()
    RELIES_ON_COVERED = auto()
    SEES_NO_PLACE = auto()
