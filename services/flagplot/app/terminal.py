"""Text on its way to and from a terminal. What players wrote is shown, and never obeyed."""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

import typer

from flagplot.app.complaint import Complaint

_MOST_BYTES = 4_000_000
_WIDEST = 100
# Control characters but for tab and line feed, and the marks that reverse the direction of text.
_OBEYED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    return _OBEYED.sub("\ufffd", text.replace("\r\n", "\n"))


def say(*lines: str) -> None:
    for line in lines:
        typer.echo(harmless(line))


def breadth() -> int:
    return shutil.get_terminal_size().columns


def wrapped(prose: str, indent: str = "") -> list[str]:
    width = min(_WIDEST, breadth())
    return [textwrap.fill(line, width, initial_indent=indent, subsequent_indent=indent) for line in prose.splitlines()]


def hanging(line: str, indent: int) -> str:
    """For a screen. In a pipe or a file it stays one line, so that it can be searched."""
    return textwrap.fill(line, breadth(), subsequent_indent=" " * indent) if sys.stdout.isatty() else line


def columns(rows: Iterable[Sequence[str]], indent: str = "  ") -> list[str]:
    table = list(rows)
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return [indent + "  ".join(map(str.ljust, row, widths)).rstrip() for row in table]


def section(heading: str, lines: Sequence[str]) -> list[str]:
    """Nothing at all if there are no lines."""
    return ["", heading, *lines] if lines else []


def read_bytes(path: Path, most_bytes: int = _MOST_BYTES) -> bytes:
    """A file, or for "-" the standard input."""
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise Complaint(f"{_name(path)} cannot be read: {error.strerror}.") from None
    if len(content) > most_bytes:
        raise Complaint(f"{_name(path)} is over the limit of {most_bytes:,} bytes.")
    return content


def read_text(path: Path) -> str:
    """In UTF-8, with or without a byte-order mark."""
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError:
        advice = "Save it again as plain text, with the encoding UTF-8."
        raise Complaint(f"{_name(path)} is not UTF-8 text. {advice}") from None


def write_new(path: Path, content: bytes) -> None:
    """Never over a file that is there, which may hold an evening's plotting."""
    try:
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise Complaint(f"{path} cannot be written: {error.strerror}. Name another file with --out.") from None
    say(f"Wrote {path}.")


def _name(path: Path) -> str:
    return "The input" if str(path) == "-" else str(path)
