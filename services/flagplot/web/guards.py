"""What every request must pass, and what every reply carries."""

from collections.abc import Awaitable, Callable

from fastapi import Request, Response

from flagplot.web.troubles import trouble

# Room for the longest orders, with every character escaped.
MOST_FORM_BYTES = 500_000
# The largest file that a form may bring, by the last part of its address. The club has the same limits.
MOST_FILE_BYTES = {"log-sheet": 1_000_000, "import": 100_000_000, "survey": 16_000_000}
MOST_FILE_BYTES |= dict.fromkeys(("scenarios", "text", "order-of-battle", "class-list", "chart"), 1_000_000)
_ROUND_A_FILE_BYTES = 10_000

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


async def guarded(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
    response = _refusal(request) or await answer(request)
    response.headers.update(_HEADERS)
    response.headers["Cache-Control"] = "no-cache" if request.url.path.startswith("/static/") else "no-store"
    return response


def _refusal(request: Request) -> Response | None:
    if request.method != "POST":
        return None
    length = request.headers.get("content-length", "")
    if not length.isdecimal():
        return trouble(request, 411, "A form must say how long it is.")
    most_bytes = MOST_FILE_BYTES.get(request.url.path.rpartition("/")[2])
    if most_bytes and int(length) > most_bytes + _ROUND_A_FILE_BYTES:
        return trouble(request, 413, f"The file is larger than the limit of {most_bytes:,} bytes.")
    if not most_bytes and int(length) > MOST_FORM_BYTES:
        return trouble(request, 413, f"That is more than a form may hold ({MOST_FORM_BYTES:,} bytes).")
    return None
