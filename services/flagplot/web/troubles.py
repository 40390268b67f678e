"""The page for whatever went wrong. It hands back anything that was typed."""

from http import HTTPStatus

import grpc
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from flagplot.web.pages import plain_page

_STATUS = {
    grpc.StatusCode.UNAUTHENTICATED: 401,
    grpc.StatusCode.PERMISSION_DENIED: 403,
    grpc.StatusCode.INVALID_ARGUMENT: 400,
    grpc.StatusCode.NOT_FOUND: 404,
    grpc.StatusCode.FAILED_PRECONDITION: 409,
    grpc.StatusCode.ALREADY_EXISTS: 409,
    grpc.StatusCode.RESOURCE_EXHAUSTED: 429,
    grpc.StatusCode.INTERNAL: 500,
}
_HEADINGS = {401: "A link is needed", 404: "Not on the chart", 503: "No answer"}
_WORTH_KEEPING = ("orders", "memorandum", "words", "title", "message")


def trouble(request: Request, status: int, words: str) -> Response:
    form = getattr(request.state, "form", {})
    typed = [form[name] for name in _WORTH_KEEPING if form.get(name)]
    heading = _HEADINGS.get(status, "That could not be done")
    return plain_page("trouble.html", status, heading=heading, words=words, typed=typed, signed_out=status == 401)


def club_refused(request: Request, error: grpc.RpcError) -> Response:
    if error.code() in _STATUS:
        return trouble(request, _STATUS[error.code()], error.details() or "")
    # gRPC's own words would name the club's address.
    return trouble(request, 503, "The club cannot answer just now. Try again shortly.")


def page_refused(request: Request, error: HTTPException) -> Response:
    unexplained = error.detail == HTTPStatus(error.status_code).phrase
    return trouble(request, error.status_code, "There is no such page." if unexplained else error.detail)


def unreadable(request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    return trouble(request, 400, f'The value of "{first["loc"][-1]}" cannot be used. {first["msg"]}.')
