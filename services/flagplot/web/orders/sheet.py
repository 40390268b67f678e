"""A sheet of orders as lines, each with a heading. Whatever is not edited stays exactly as it was typed."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

WAKE, WAKE_FOR, MEMORANDUM = "Wake", "Wake for", "Memorandum"

_COMMENT = re.compile(r"(^|\s)#.*")


def folded(words: str) -> str:
    """As the club compares names: without case, accents, spaces or punctuation."""
    return "".join(each for each in unicodedata.normalize("NFKD", words.casefold()) if each.isalnum())


def lines_of(text: str) -> list[str]:
    return text.replace("\r\n", "\n").split("\n")


def same(text: str, other: str) -> bool:
    return lines_of(text.strip()) == lines_of(other.strip())


def _spans(lines: list[str], heading: str) -> Iterator[slice]:
    """Each line under the heading, with those that continue it."""
    for first, line in enumerate(lines):
        head, colon, _ = line.partition(":")
        if colon and folded(head) == folded(heading) and not head.lstrip().startswith("#"):
            end = first + 1
            while end < len(lines) and _continues(line, lines[end - 1], lines[end], heading == MEMORANDUM):
                end += 1
            yield slice(first, end)


def _span(lines: list[str], heading: str, nth: int) -> slice:
    """Or else the place for a new line. Only a squadron has more than one."""
    return next(islice(_spans(lines, heading), nth, None), slice(len(lines), len(lines)))


def _continues(first: str, above: str, line: str, prose: bool) -> bool:
    indented = len(line) - len(line.lstrip()) > len(first) - len(first.lstrip())
    if prose or not line.strip():
        return indented and bool(line.strip())
    return ":" not in _COMMENT.sub("", line) and (indented or _COMMENT.sub("", above).rstrip().endswith(","))


def line_numbers(text: str, heading: str) -> list[int]:
    """Of the lines under the heading, from 1."""
    return [span.start + 1 for span in _spans(lines_of(text), heading)]


def under(text: str, heading: str, nth: int = 0) -> str:
    """What is said under the heading, as one line without its comments."""
    lines = lines_of(text)
    said = [line.strip() for line in lines[_span(lines, heading, nth)]]
    if heading == MEMORANDUM:
        return " ".join(said).partition(":")[2].strip()
    return ", ".join(filter(None, (_COMMENT.sub("", line).strip(" ,") for line in said))).partition(":")[2].strip(" ,")


def rewritten(text: str, heading: str, words: str, nth: int = 0) -> str:
    """With the heading's line replaced or added, or struck out if there are no words. Its comments stay with it."""
    lines = lines_of(text.rstrip()) if text.strip() else []
    span = _span(lines, heading, nth)
    comments = [found[0] for line in lines[span] if heading != MEMORANDUM and (found := _COMMENT.search(line))]
    lines[span] = [" ".join([f"{heading}:", *words.split(), *map(str.strip, comments)])] if words.strip() else []
    return "".join(f"{line}\n" for line in lines)
