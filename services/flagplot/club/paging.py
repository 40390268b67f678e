"""Pages of a list. A page token is the sort key of the last item given, so what comes or goes shifts nothing."""

import base64
from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from flagplot.club import limits
from flagplot.club.denials import Invalid

Item = TypeVar("Item")


class Paged(Protocol):
    @property
    def page_size(self) -> int: ...
    @property
    def page_token(self) -> str: ...


def page(
    items: Iterable[Item], key: Callable[[Item], str], request: Paged, descending: bool = False
) -> tuple[list[Item], str]:
    """The page that is asked for, and the token for the next. No two items may have the same key."""
    size = limits.within(request.page_size, "the page size", limits.PAGE_SIZE, "page_size")
    left = sorted(items, key=key, reverse=descending)
    if request.page_token:
        try:
            last = base64.b32decode(request.page_token).decode()
        except ValueError:
            raise Invalid("That is not a page token. Send the last page's `next_page_token`.", "page_token") from None
        left = [each for each in left if (key(each) < last if descending else key(each) > last)]
    if not 0 < size < len(left):
        return left, ""
    return left[:size], base64.b32encode(key(left[size - 1]).encode()).decode()
