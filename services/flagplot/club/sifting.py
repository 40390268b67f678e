"""Sorting the lines of a player's email into orders and everything else."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches
from email import message_from_string, policy
from email.utils import parseaddr

from flagplot.engine.v1.signals_pb2 import Handling
from flagplot.rules.names import folded
from flagplot.rules.notation import OTHER_LINES, parts_of
from flagplot.rules.signals.handling import tick

ORDER, QUOTED, DOUBTFUL, OTHER = "order", "quoted", "doubtful", "other"

_SOURCE = re.compile(r"(?:[\w-]+:.*\n|[ \t].*\n)*?(?:mime-version|content-type):", re.IGNORECASE)
_HEADER = re.compile(
    r"\*?(from|to|cc|sent|date|subject|reply-to|von|an|gesendet|betreff|de|objet)\*? ?:", re.IGNORECASE
)
_FROM = re.compile(r"\*?(?:from|von|de)\*? ?:\*?(.*)", re.IGNORECASE)
_RULE = re.compile(r"-{2,} ?(original message|ursprüngliche nachricht|message d'origine) ?-{2,}|_{10,}", re.IGNORECASE)
_FORWARD = re.compile(r"-* ?(begin )?forwarded message:? ?-*", re.IGNORECASE)
_WROTE = re.compile(r"\b(wrote|writes|a écrit|schrieb\b.{0,200}) ?:$", re.IGNORECASE)
_FAREWELL = re.compile(
    r"((best|kind|warm) )?(regards|wishes)\b|(many )?thanks\b|thank you\b|cheers\b|(best|yours( \w+ly)?)([,.!]|$)"
    r"|sent from my\b|--$",
    re.IGNORECASE,
)
_BULLET = re.compile(r"^([-*•]|\d{1,2}[.)])\s+")
_KEYWORD = re.compile(rf"{OTHER_LINES.pattern}|(moves|bridge|execute)\b", re.IGNORECASE)
_DETACHED = re.compile(r"\bas ([^,;:.]{1,60})", re.IGNORECASE)
_ZONE = re.compile(r"\b[A-Z]{1,2} ?\d{1,2}\b")
# Mail programs break lines at 72 to 78 columns.
_WRAPPED_AT = 70


@dataclass
class Line:
    text: str
    kind: str = OTHER


@dataclass(frozen=True)
class Sifted:
    lines: list[Line]
    # One on each line, with what the mail program broke joined up again.
    orders: str
    # Empty if the message does not say.
    sender: str


def sift(message: str, names: Collection[str]) -> Sifted:
    """`names` are those that the seat's orders can begin with. A misspelt one is kept, for the check to find."""
    body, sender = _body(message.removeprefix("\ufeff").replace("\r\n", "\n").lstrip("\n"))
    lines = [Line(text.replace("\xa0", " ").rstrip()) for text in body.splitlines()]
    sender = _mark_quoted(lines) or sender
    known = {folded(name) for name in names}
    orders: list[str] = []
    above: Line | None = None
    for line in lines:
        words = _BULLET.sub("", " ".join(line.text.split()))
        if line.kind == QUOTED or not words or _HEADER.match(words):
            above = None
        elif _is_order(words, known):
            orders.append(re.sub(r"^\*+([^:*]+)\**:\**", r"\1:", words))
            line.kind, above = ORDER, line
        elif above and (joint := _joint(above.text, line.text, orders[-1])):
            orders[-1] += joint + words
            line.kind, above = ORDER, line
        else:
            doubtful = above and _FAREWELL.match(words) is None and words[0].islower()
            doubtful = doubtful or _might_be_meant(words, known) or any(name in words for name in names)
            line.kind, above = DOUBTFUL if doubtful else OTHER, None
        if line.kind == ORDER:
            known |= {folded(name) for name in _DETACHED.findall(orders[-1]) if "detach" in orders[-1].lower()}
    return Sifted([line for line in lines if line.text], "\n".join(orders), sender)


def _body(message: str) -> tuple[str, str]:
    """Of a message's whole source, if that is what was pasted."""
    if not _SOURCE.match(message[:20_000]):
        return message, ""
    parsed = message_from_string(message, policy=policy.default)
    plain = parsed.get_body(("plain",))
    encoded = plain and str(plain.get("content-transfer-encoding", "")).lower() in ("base64", "quoted-printable")
    text = "" if plain is None else plain.get_content() if encoded else plain.get_payload()
    return str(text), parseaddr(str(parsed.get("from", "")))[1]


def _mark_quoted(lines: list[Line]) -> str:
    """Marks what the sender did not write. Gives his address, if headers above his own words have it."""
    sender, has_written, rest_is_quoted = "", False, False
    said = [line for line in lines if line.text]
    for line, following in zip(said, [*said[1:], Line("")], strict=False):
        words = line.text.strip()
        header = _FROM.match(words)
        if _FORWARD.fullmatch(words):
            has_written = False
        elif header and not has_written and not rest_is_quoted:
            sender = parseaddr(header[1].replace("*", ""))[1]
        elif _WROTE.search(words) and not words.startswith(">") and not _KEYWORD.match(words):
            line.kind = QUOTED
            rest_is_quoted |= not following.text.lstrip().startswith(">")
        elif has_written and (header or _RULE.fullmatch(words)):
            rest_is_quoted = True
        elif not _HEADER.match(words) and not _RULE.fullmatch(words):
            has_written = True
        if rest_is_quoted or words.startswith(">"):
            line.kind = QUOTED
    return sender if "@" in sender else ""


def _is_order(words: str, known: Collection[str]) -> bool:
    address, colon, _ = parts_of(words)
    if colon and _KEYWORD.match(address.strip("*")):
        return True
    return bool(colon and len(address) <= 100 and get_close_matches(folded(address), known, 1, cutoff=0.8))


def _might_be_meant(words: str, known: set[str]) -> bool:
    names = known & {folded(word) for word in re.split(r"[\s:,']", words)}
    ticks = any(tick(Handling(), clause, in_a_route=True) for clause in words.split(",")[:20])
    return bool(names or ticks or _ZONE.search(words) or _KEYWORD.match(words))


def _joint(above: str, text: str, order: str) -> str:
    """What joins a line to the order above it; nothing if it is no part of that."""
    if _FAREWELL.match(text.strip()):
        return ""
    if order.endswith((",", ":")) or len(above) + 1 + len(text.split()[0]) > _WRAPPED_AT:
        return " "
    indented = len(text) - len(text.lstrip()) > len(above) - len(above.lstrip())
    return "" if not indented else " " if _KEYWORD.match(order) else ", "
