"""Won, lost, stuck or still playing."""

from enum import StrEnum


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    STUCK = "stuck"
