"""The published figures. The docs and the rules pages both read them from here."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from yukon.rules.errors import YukonError
from yukon.survey.tally import Tally

FORMAT = 1
SUMMARY_FILE = Path(__file__).with_name("summary.json")


@dataclass(frozen=True)
class Figures:
    """One game's results. In `needs_returns`, "won" counts deals that only a foundation return wins."""

    solver: Tally
    fair: Tally
    needs_returns: Tally


@dataclass(frozen=True)
class Summary:
    """`commands` repeat the survey of one game, with that `release`."""

    release: str
    commands: list[str]
    games: dict[str, Figures]

    @classmethod
    def read(cls, path: Path = SUMMARY_FILE) -> "Summary":
        fields = json.loads(path.read_bytes())
        if fields["format"] != FORMAT:
            raise YukonError(f"{path}: this release reads only format {FORMAT}")
        games = {
            game: Figures(**{name: Tally(**counts) for name, counts in figures.items()})
            for game, figures in fields["games"].items()
        }
        return cls(fields["release"], fields["commands"], games)

    def write(self, path: Path = SUMMARY_FILE) -> None:
        path.write_text(json.dumps({"format": FORMAT} | asdict(self), indent=2) + "\n", encoding="utf-8")
