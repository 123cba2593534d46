import json

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi.checks import positive_data_acceptance

import yukon
from tests.support.games import EVERYTHING
from yukon.rules.options import CHOICES, OPTIONS
from yukon.server.app import create_app
from yukon.site.options import SiteOptions

seeded = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))

BOARDS = [str(yukon.deal(game, 1)) for game in ("yukonic-plague", "scorpion", EVERYTHING)]
FRAGMENTS = [
    "<",
    ">",
    "<??>",
    ":",
    "\n",
    "#",
    "10",
    "♥",
    "5C",
    "Game:",
    "Reserve:",
    "Cells:",
    "Stock:",
    "Waste:",
    "Foundations:",
    "H-K",
    "\0",
]
any_text = st.text(st.characters(exclude_categories=()), max_size=12)


@st.composite
def damaged_boards(draw):
    text = draw(st.sampled_from(BOARDS))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.integers(0, 6))
        text = text[:start] + draw(st.sampled_from(FRAGMENTS) | any_text) + text[end:]
    return text


def post(client, route, body):
    """Plain `json=` cannot send a lone surrogate."""
    return client.post(f"api/{route}", content=json.dumps(body), headers={"Content-Type": "application/json"})


@settings(seeded, max_examples=150)
@given(board=damaged_boards() | any_text)
def test_any_board_is_read_or_refused(client, board):
    answer = post(client, "board", {"board": board})
    if answer.status_code == 200:
        assert post(client, "view", answer.json()).status_code == 200
    else:
        assert answer.status_code == 422
        assert answer.json()["code"] in {"bad_board", "needs_game", "bad_request"}


@settings(seeded, max_examples=150)
@given(
    game=st.sampled_from(["yukon", EVERYTHING]),
    moves=st.lists(
        st.from_regex(r"(10|[A2-9TJQKa])[CDHS♥] ?(1?[0-9]|[FC])|deal", fullmatch=True) | any_text, max_size=3
    ),
)
def test_any_move_is_played_or_refused(client, game, moves):
    answer = post(client, "view", {"game": game, "deal": "1", "moves": moves})
    if answer.status_code != 200:
        assert answer.status_code == 422
        assert "move" in answer.json()["detail"]


def values_of(option):
    if option == "columns":
        return st.from_regex(r"([0-9]/[0-5],){4,10}[0-9]/[1-9]", fullmatch=True)
    return st.sampled_from(CHOICES[option]).map(str)


house_rules = st.sampled_from(OPTIONS).flatmap(
    lambda option: (values_of(option) | any_text).map(f"+{option}={{}}".format)
)


@settings(seeded, max_examples=100)
@given(game=st.sampled_from(list(yukon.GAMES)), rules=st.lists(house_rules, max_size=3))
def test_any_house_rules_are_dealt_or_refused_by_their_option(client, game, rules):
    answer = post(client, "view", {"game": game + "".join(rules), "deal": "1"})
    if answer.status_code != 200:
        assert answer.status_code == 422
        assert any(word in answer.json()["detail"] for word in (*OPTIONS, "'game'"))


api = schemathesis.openapi.from_dict(create_app(SiteOptions()).openapi())


@api.parametrize()
@settings(seeded, max_examples=20)
@pytest.mark.usefixtures("client")
def test_the_server_keeps_to_its_openapi_description(case, site):
    # No schema can say which moves are legal, so a request that fits it may still be refused.
    case.call_and_validate(base_url=site.url, excluded_checks=[positive_data_acceptance], timeout=120)
