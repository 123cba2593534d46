import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import yukon
from tests.support.positions import BOARDS, as_seen, board, played

PLAGUE = yukon.deal("yukonic-plague", 1)
TEXT = str(PLAGUE)
HEADINGS, COLUMNS = TEXT.splitlines()[:3], TEXT.splitlines()[3:]


def labelled(form, order):
    return "\n".join(HEADINGS + [form.format(number) + COLUMNS[number - 1][1:] for number in order])


@pytest.mark.parametrize("game", yukon.GAMES)
@settings(max_examples=40)
@given(st.data())
def test_board_text_round_trips(game, data):
    position = data.draw(played(game))
    assert yukon.Position.parse(str(position)) == position
    assert yukon.Position.parse(str(as_seen(position))) == as_seen(position)


def test_the_written_form():
    assert (BOARDS / "unknown-cards.txt").read_text().strip() == str(as_seen(PLAGUE))


def test_sample_files():
    assert board("typed-by-hand") == board("suit-symbols") == PLAGUE
    assert board("pysol-cards-output", "yukon") == yukon.deal("yukon", 1)


@pytest.mark.parametrize(
    "typed",
    [
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        ("Partie d’été\n" + TEXT).encode("cp1252"),
        TEXT.lower(),
        TEXT.replace("3D", "\x1b[31m3D\x1b[0m"),
        TEXT.upper(),
        TEXT.replace(" ", "\t"),
        TEXT.replace(" ", "\u00a0"),
        TEXT.replace(" ", ";"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", "  # a remark\r\n\r\n"),
        TEXT.replace("\n: ", "\n"),
        TEXT.replace("\n: 3D", "\nColumn 1: 3D"),
        TEXT.replace("H ", "♥\ufe0f "),
        TEXT.replace("C-0 D-0 H-0 S-0", "h – 0, c:0"),
        TEXT.replace("Game: yukonic-plague", "game = Yukonic Plague"),
        labelled("{}:", [2, 3, 4, 5, 6, 7, 1]),
        labelled("{}.", range(1, 8)),
        labelled("col {})", range(7, 0, -1)),
        *(TEXT.replace("C-0 D-0 H-0 S-0", nothing) for nothing in ("none", "(empty)", "-", "")),
        *(TEXT.replace("-plague", f"-plague{rest}") for rest in (", deal 1", " (1)", " - 1", " #1")),
        *(f"{title}\n{TEXT}" for title in ("Game #1", "Game: 1", "5.1.2026")),
        "Lost as usual: Tuesday\n=====\n" + TEXT + "\nGood luck!",
    ],
    ids=lambda _: "",
)
def test_a_board_as_people_save_it(typed):
    assert yukon.Position.parse(typed) == PLAGUE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ((BOARDS / "bad-duplicate.txt").read_text(), "line 10: 6C is there twice, and 6H is missing"),
        ((BOARDS / "bad-face-down-on-top.txt").read_text(), "line 5: the face-down <5C> lies on the face-up"),
        (TEXT.replace("8C", "8X"), "line 5: '8X' is not a card"),
        (TEXT.replace(" 8C", ""), "51 cards, not 52: 8C is missing"),
        (TEXT.replace("<QC>", "<??> <??>"), "53 cards, not 52: it has 2 <??>, and QC is missing"),
        (TEXT.replace(": 3D", ": <3D>"), "line 4: <3D> is the last card of its column"),
        (TEXT.replace("JD 2D", "<JD> 2D"), "line 3: <JD> is face down, but the reserve"),
        (TEXT.replace("D-0", "D-A"), "line 3: AD is there twice (also on line 2)"),
        (TEXT.replace("D-0", "D-14"), "line 2: 'D-14' is not a foundation"),
        (TEXT.replace("D-0", "C-0"), "line 2: the C foundation is there twice"),
        (TEXT.replace("AD\n: 3D", "AD 3D\n:"), "line 3: Yukonic Plague has at most 13 cards in its reserve"),
        (TEXT.replace("yukonic-plague", "alaska"), "line 3: Alaska has no reserve"),
        (TEXT.replace("yukonic-plague", "spider"), "line 1: unknown game 'spider'"),
        (
            TEXT.replace(": 3D", "3X"),
            "6 of 7 columns (an empty one is a bare ':'); line 4 was taken for a title",
        ),
        (labelled("{}:", [1, 2, 3, 2, 5, 6, 7]), "line 7: column 2 is there twice"),
        (TEXT.replace("Reserve: ", "Reserve:\n"), "the reserve's cards go on its own line"),
        (TEXT + "\n:", "line 11: an eighth column"),
        (TEXT + "\n" + TEXT, "line 11: a second Game line"),
        ((BOARDS / "pysol-cards-output.txt").read_text(), "does not say which game"),
        ("", "no columns"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(1, 99)), "not plain text"),
        (TEXT + " " * 65536, "larger than the limit of 64 KiB"),
    ],
    ids=lambda value: value[:50] if isinstance(value, str) and len(value) < 99 else "",
)
def test_an_impossible_board_is_refused_by_line_and_card(text, message):
    with pytest.raises(yukon.BoardError, match=re.escape(message)):
        yukon.Position.parse(text)


def test_a_conflict_of_games_is_refused():
    with pytest.raises(yukon.BoardError, match="is for yukonic-plague, but alaska was asked for"):
        yukon.Position.parse(TEXT, game="alaska")


@settings(max_examples=400)
@given(
    st.integers(0, len(TEXT)), st.integers(0, 5), st.text(max_size=4) | st.text("<>?:# \nAT10CH-", max_size=4)
)
def test_a_damaged_board_is_refused_or_is_a_whole_position(at, cut, inserted):
    try:
        position = yukon.Position.parse(TEXT[:at] + inserted + TEXT[at + cut :])
    except yukon.BoardError:
        return
    assert yukon.Position.parse(str(position)) == position
