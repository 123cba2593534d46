"""Turns every error into the one JSON shape that clients are promised."""

from collections.abc import Mapping

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from yukon.rules import errors
from yukon.rules.errors import YukonError, quoted
from yukon.server.schemas import Refusal
from yukon.server.searcher import BusyError

RETRY_SECONDS = 2

CODES: dict[type, str] = {
    errors.GameNeededError: "needs_game",
    errors.BoardError: "bad_board",
    errors.UnknownCardError: "unknown_card",
    errors.IllegalMoveError: "illegal_move",
    errors.HiddenCardsNeededError: "needs_hidden_cards",
}


def refuse(status: int, refusal: Refusal, headers: Mapping[str, str] | None = None) -> Response:
    return Response(refusal.model_dump_json(exclude_none=True), status, headers, "application/json")


async def refuse_yukon_error(_: Request, error: YukonError) -> Response:
    if isinstance(error, BusyError):
        return refuse(503, Refusal(detail=str(error), code="busy"), {"Retry-After": str(RETRY_SECONDS)})
    if isinstance(error, errors.EngineError):
        return refuse(503, Refusal(detail=str(error), code="engine_failed"))
    refusal = Refusal(detail=str(error), code=CODES.get(type(error), "bad_request"))
    if isinstance(error, errors.MoveError):
        refusal.move = error.number
    if isinstance(error, errors.UnknownCardError):
        refusal.column, refusal.candidates = error.column, list(error.candidates)
    return refuse(422, refusal)


async def refuse_invalid_request(_: Request, error: RequestValidationError) -> Response:
    problem = error.errors()[0]
    field = ".".join(map(str, problem["loc"][1:]))
    if problem["type"] == "json_invalid":
        detail = f"the body is not valid JSON at character {field}: {problem['ctx']['error']}"
    elif not field:
        detail = "the body must be a JSON object, sent with Content-Type: application/json"
    else:
        detail = f"{quoted(field)}: {problem['msg']}"
    return refuse(422, Refusal(detail=detail, code="bad_request"))


async def refuse_http_error(request: Request, error: HTTPException) -> Response:
    match error.status_code:
        case 400:  # FastAPI's answer when the JSON reader fails other than on syntax.
            detail = (
                "the body is not usable JSON: it is nested too deeply, holds a huge number or is not UTF-8"
            )
            return refuse(422, Refusal(detail=detail, code="bad_request"))
        case 404:
            refusal = Refusal(detail="there is nothing at this address", code="not_found")
        case 405:
            refusal = Refusal(detail=f"this address does not take {request.method}", code="bad_method")
        case 413:
            refusal = Refusal(detail=error.detail, code="too_large")
        case _:
            refusal = Refusal(detail=error.detail, code="bad_request")
    return refuse(error.status_code, refusal, error.headers)
