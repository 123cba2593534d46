import random
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import yukon
from tests.support import typed_boards as typed
from tests.support.games import VARIED, house_rules
from tests.support.positions import BOARDS, as_seen, board, played
from tests.support.typed_boards import DEAL_7, PLAGUE, TEXT, TWO_WAYS, in_rows


@pytest.mark.parametrize("game", VARIED)
@settings(max_examples=20)
@given(st.data())
def test_board_text_round_trips(game, data):
    position = data.draw(played(game))
    assert yukon.Position.parse(str(position)) == position
    assert yukon.Position.parse(str(as_seen(position))) == as_seen(position)


def test_the_written_form():
    assert (BOARDS / "unknown-cards.txt").read_text().strip() == str(as_seen(PLAGUE))


def test_the_written_form_of_cells_stock_and_waste():
    position = yukon.deal("wasp+cells=2+stock=waste", 1).play_all("deal 8DC")
    assert str(position).splitlines()[:6] == [
        "Game: wasp+cells=2+stock=waste",
        "Foundations: C-0 D-0 H-0 S-0",
        "Cells: 8D -",
        "Stock: <6H>",
        "Waste: 9C 2H",
        ": <JD> <5H> <KH> AS 4H TH",
    ]


def test_a_new_deal_of_any_game_round_trips():
    chance = random.Random(1)
    for game in [*yukon.GAMES, *(house_rules(chance) for _ in range(200))]:
        position = yukon.deal(game, 3)
        assert yukon.Position.parse(str(position)) == position


@pytest.mark.parametrize(("text", "position"), typed.OF_OTHER_GAMES, ids=lambda _: "")
def test_the_other_forms_follow_the_game_s_own_shape(text, position):
    assert yukon.Position.parse(text) == position


def test_cards_in_cells_that_the_game_lacks_move_to_those_that_it_has():
    assert yukon.Position.parse(typed.with_line(typed.CELLS, "Cells: - - - 2H")).piles.cells == (
        "2H",
        None,
        None,
    )


def test_sample_files():
    assert board("typed-by-hand") == board("suit-symbols") == PLAGUE
    assert board("pysol-cards-output", "yukon") == yukon.deal("yukon", 1)


@pytest.mark.parametrize(
    "text",
    [
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        ("Partie d’été\n" + TEXT).encode("cp1252"),
        TEXT.replace(" ", "\u00a0").replace("C-0", "C–0").encode("cp1252"),
        b"Caf\x81\n" + TEXT.encode(),
        *(
            typed.sample("suit-symbols").encode(name)
            for name in ("utf-8", "utf-16", "utf-16-le", "utf-16-be")
        ),
        *typed.AS_PLAGUE,
    ],
    ids=lambda _: "",
)
def test_a_board_as_people_save_it(text):
    assert yukon.Position.parse(text) == PLAGUE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *typed.REFUSED,
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(1, 99)), "not plain text"),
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


@pytest.mark.parametrize("text", typed.AS_DEAL_7_UNSEEN, ids=lambda _: "")
def test_rows_hashes_and_pictures_of_cards(text):
    assert yukon.Position.parse(text.encode()) == as_seen(DEAL_7)


@pytest.mark.parametrize("text", typed.AS_MIDGAME, ids=lambda _: "")
def test_a_sign_with_no_card_on_it_is_an_empty_place(text):
    assert yukon.Position.parse(text) == typed.MIDGAME


def test_labelled_columns_are_taken_as_they_stand_though_no_deal_leads_there():
    """Saved games and links hold such boards."""
    one_column = "\n".join([*typed.UNMARKED.splitlines()[:2], " ".join([":", *typed.PACK]), *"::::::"])
    for text in (typed.UNMARKED, one_column, typed.sample("ace-must-stay").strip()):
        assert str(yukon.Position.parse(text)) == text
    assert str(yukon.Position.parse(typed.UNMARKED.lower())) == typed.UNMARKED


def test_small_letters_deeper_than_any_face_down_card_are_only_small_letters():
    text = typed.UNMARKED.replace("8H QH 9H QC KC 6C JH", "8h qh 9h qc kc 6c jh")
    assert text != typed.UNMARKED == str(yukon.Position.parse(text))


def test_ones_for_aces_and_dashes_for_foundations():
    assert board("ace-as-1") == board("foundation-dashes") == DEAL_7


def test_a_table_of_exactly_seven_rows_is_not_read_sideways():
    assert str(board("rows-misread")).splitlines()[2:4] == [": KS QH JC TH", ": KC QD JS TD 9S"]


def test_a_new_deal_s_shape_with_its_tall_columns_first_is_read_as_it_lies():
    assert yukon.Position.parse(typed.MIRRORED_ROWS).piles.columns == as_seen(DEAL_7).piles.columns[::-1]


def test_a_board_that_reads_two_ways_is_settled_as_the_message_says():
    as_columns = re.sub(r"\n(?=\wS)", "\n: ", TWO_WAYS)
    as_rows = TWO_WAYS.replace("\nAS", "\n1 2 3 4 5 6 7\nAS")
    assert ": AS 2S 3S 4S\n" in str(yukon.Position.parse(as_columns))
    assert ": AS 5S 8S TS JS QS KS\n: 2S 6S 9S\n" in str(yukon.Position.parse(as_rows))


@pytest.mark.parametrize("game", VARIED)
@settings(max_examples=20)
@given(st.data(), st.sampled_from([("\t",), (",",), (" ", 4), ("  ", 4, ">")]))
def test_any_position_can_be_written_in_rows(game, data, style):
    position = data.draw(played(game))
    if all(column.cards for column in position.piles.columns) or len(style) == 1:
        assert yukon.Position.parse(in_rows(position, *style)) == position


def test_no_text_within_the_limit_stalls_the_reader():
    """A pattern that is stuck hears no signal, so this runs in a process that can be ended."""
    program = """
import contextlib, yukon
from tests.support.typed_boards import SLOW
for text in SLOW:
    with contextlib.suppress(yukon.BoardError):
        yukon.Position.parse(text)
        raise AssertionError(text[:40])
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=120, cwd=BOARDS.parents[1])
