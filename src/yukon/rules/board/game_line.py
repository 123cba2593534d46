"""What follows `Game:`. It may hold a deal's number or a remark, besides a name and house rules."""

import re

from yukon.rules.options import OPTIONS

_HOUSE_RULE = re.compile(
    rf"(?:[+&] ?[a-z]+|\b(?:{'|'.join(OPTIONS)})) ?= ?(?:(?:[0-9]+ ?/ ?[0-9]+ ?)+|[^ +&()]*)", re.IGNORECASE
)
# After a plus, a number is a house rule gone wrong, and must not be dropped as a deal's.
_BEFORE_A_REMARK = re.compile(r"[^+]*?(?=\(|\bdeal\b|\d)", re.IGNORECASE)


def game_id_in(text: str) -> str:
    """Empty if it names no game, as in "Game #1"."""
    name = _HOUSE_RULE.sub("", text)
    if found := _BEFORE_A_REMARK.match(name):
        name = found[0]
    return "+".join([name.strip(" -–—"), *(rule.strip("+& ") for rule in _HOUSE_RULE.findall(text))])
