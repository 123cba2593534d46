"""Games for tests to take, where all of them would be too slow."""

import yukon
from yukon.rules.options import CHOICES

FIRST_FIVE = list(yukon.GAMES)[:5]
TEN_COLUMNS = "0/1,0/2,1/2,1/3,2/2,2/3,1/2,0/3,1/1,0/2"
EVERYTHING = f"yukon+build=any+cells=4+columns={TEN_COLUMNS}+direction=both+empty=any+reserve=8+stock=waste"
VARIED = [*FIRST_FIVE, "geoffrey", "brisbane", "russian-cell", "wasp", "queenie", "australian", EVERYTHING]
"""Between them, they have nearly every value of every option."""


def house_rules(chance):
    """A random game, in which each option has its usual value about half of the time."""
    options = {key: chance.choice(values) for key, values in CHOICES.items() if chance.random() < 0.6}
    if options.get("goal") == "suits":
        options.pop("returns", None)
        options["build"] = chance.choice(["suit", "suit", "any", options.get("build", "suit")])
    shape, left = [[0, 1] for _ in range(chance.randint(5, 10))], 52 - options.get("reserve", 0)
    for _ in range(left - len(shape) - chance.choice([0, 0, 0, 3, 9, 20])):
        chance.choice(shape)[chance.random() < 0.65] += 1
    return yukon.game("yukon-classic", columns=",".join(f"{down}/{up}" for down, up in shape), **options)
