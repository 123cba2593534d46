"""The JSON routes."""

import asyncio
import datetime
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path, Request
from pydantic import BeforeValidator

from yukon import __version__
from yukon.coach import catalogue
from yukon.position import Position
from yukon.record import Replay
from yukon.rules.errors import BoardError
from yukon.server import schemas, searches
from yukon.server.searcher import Answer, BusyError, Search, Searcher
from yukon.server.view import view_of

SEARCH_WAIT_SECONDS = 50  # Proxies commonly give up at 60.

Responses = dict[int | str, dict[str, Any]]
# It is matched as a path, so that an id with `columns=0/1,…` too is told why it has no lists.
GameInPath = Annotated[
    str, Path(description="A named game's id, without house rules.", examples=["yukonic-plague"])
]
# By itself, Pydantic would also take a count of seconds for a date.
IsoDate = Annotated[
    datetime.date, BeforeValidator(datetime.date.fromisoformat), Path(examples=["2026-01-01"])
]

INVALID: Responses = {422: {"model": schemas.Refusal, "description": "The request cannot be used."}}
BAD_PATH: Responses = INVALID | {404: {"model": schemas.Refusal, "description": "There is no such address."}}
BAD_BODY: Responses = INVALID | {413: {"model": schemas.Refusal, "description": "The body is over 64 KiB."}}
BAD_BODY_OR_BUSY: Responses = BAD_BODY | {
    503: {
        "model": schemas.Refusal,
        "description": "The search queue is full.",
        "headers": {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}},
    }
}

router = APIRouter()


@router.post("/api/view", responses=BAD_BODY)
async def view(record: schemas.RecordIn) -> schemas.View:
    """The position at the end of a record, as the player sees it."""
    return view_of(_replay(record))


@router.post("/api/board", responses=BAD_BODY)
async def board(typed: schemas.BoardIn) -> schemas.Board:
    """Checks a typed or pasted board, and gives its canonical text."""
    position = Position.parse(typed.board, typed.game)
    return schemas.Board(game=position.game.id, board=str(position))


@router.post("/api/hint", responses=BAD_BODY_OR_BUSY)
async def hint(record: schemas.RecordIn, request: Request) -> schemas.Hint:
    """Advice from what the player can see."""
    return await _search(searches.hint, record, request)


@router.post("/api/evaluate", responses=BAD_BODY_OR_BUSY)
async def evaluate(record: schemas.RecordIn, request: Request) -> schemas.Evaluation:
    """A chance for every legal move, from what the player can see."""
    return await _search(searches.evaluate, record, request)


@router.post("/api/solve", responses=BAD_BODY_OR_BUSY)
async def solve(record: schemas.RecordIn, request: Request) -> schemas.Solution:
    """Whether the game can still be won. This looks at the face-down cards."""
    return await _search(searches.solve, record, request)


@router.post("/api/review", responses=BAD_BODY_OR_BUSY)
async def review(record: schemas.RecordIn, request: Request) -> schemas.Review:
    """Finds the move that lost the game. This looks at the face-down cards."""
    return await _search(searches.review, record, request)


@router.get("/api/deals/{game:path}/{level}", responses=BAD_PATH)
async def deals(game: GameInPath, level: Literal["easy", "medium", "hard"]) -> schemas.GradedDeals:
    """The winnable deals of one level."""
    return schemas.GradedDeals(deals=[str(deal) for deal in catalogue.graded_deals(game, level)])


@router.get("/api/daily/{game:path}/{date}", responses=BAD_PATH)
async def daily(game: GameInPath, date: IsoDate) -> schemas.DailyDeal:
    """The daily deal of a date from 2026-01-01 on. It is winnable, and no release changes it."""
    return schemas.DailyDeal(deal=str(catalogue.daily_deal(game, date)))


@router.head("/health", include_in_schema=False)
@router.get("/health")
async def health() -> schemas.Health:
    """Answers as long as moves can be served."""
    return schemas.Health(app="yukon", version=__version__)


def _replay(record: schemas.RecordIn) -> Replay:
    try:
        return record.to_record().replay()
    except BoardError as error:
        raise BoardError(f"board: {error}") from None


async def _search(search: Search[Answer], record: schemas.RecordIn, request: Request) -> Answer:
    """The answer to a search, which is called off if the client leaves first."""
    searcher: Searcher = request.state.searcher
    searcher.check_room()
    _replay(record)  # A bad record is refused without waiting for a turn.
    answer = asyncio.create_task(searcher.run(search, record.to_record()))
    departure = asyncio.ensure_future(request.receive())  # After the body, only a disconnect can come.
    try:
        await asyncio.wait(
            [answer, departure], timeout=SEARCH_WAIT_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
    finally:
        answer.cancel()
        departure.cancel()
    if not answer.done():
        raise BusyError("the search did not get its turn in time: try again in a moment")
    return answer.result()
