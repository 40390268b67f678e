"""A whole campaign as one file, and such a file taken into the log as a campaign of its own."""

import gzip
from collections.abc import Iterator, Sequence

from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.log_pb2 import Charter, Entry, Export, Papers
from flagplot.orchestrator.running import ADMIRALS_KEY
from flagplot.orchestrator.services import Services

FORMAT_VERSION = 1
_PAGE = 10
# Each page of an import is one transaction, for which SQLite's other writers wait.
_MOST_ENTRIES, _ENOUGH_BYTES = 50, 2_000_000


def export(services: Services, campaign: str, papers: Papers | None = None) -> bytes:
    """It holds the seed and both sides' secrets. The same campaign always gives the same bytes."""
    founded = services.eventlog.GetCampaign(log.GetCampaignRequest(campaign=campaign))
    setting = services.setting_of(Charter.FromString(founded.charter))
    # Entries never change, so with those up to this head the file is of one instant, however play goes on.
    now = services.eventlog.GetProceedings(log.GetProceedingsRequest(campaign=campaign))
    whole = Export(
        format_version=FORMAT_VERSION,
        charter=founded.charter,
        setting=setting,
        proceedings=now.proceedings,
        papers=papers,
    )
    for filing in whole.proceedings.filings:
        # Nobody holds the automatic admiral's receipts, and they would make two runs of one seed differ.
        if log.FileRequest.FromString(filing.request).key == ADMIRALS_KEY:
            filing.ClearField("code")
            filing.ClearField("filed_at")
    whole.entries.extend(entries_to(services, campaign, now.head))
    return gzip.compress(whole.SerializeToString(), compresslevel=6, mtime=0)


def entries_to(services: Services, campaign: str, last: int) -> Iterator[Entry]:
    for after in range(0, last, _PAGE):
        page = log.ListEntriesRequest(campaign=campaign, after=after, limit=min(_PAGE, last - after))
        yield from services.eventlog.ListEntries(page).entries


def adopt(services: Services, campaign: str, whole: Export) -> None:
    """Nothing is played until the last call, so an import that is cut short leaves no game running."""
    founding = log.FoundRequest(campaign=campaign, charter=whole.charter, setting=whole.setting, entry=whole.entries[0])
    services.eventlog.Adopt(log.AdoptRequest(campaign=campaign, founding=founding))
    for page in _pages(whole.entries[1:]):
        services.eventlog.Adopt(log.AdoptRequest(campaign=campaign, entries=page))
    services.eventlog.Adopt(log.AdoptRequest(campaign=campaign, proceedings=whole.proceedings))


def _pages(entries: Sequence[Entry]) -> Iterator[list[Entry]]:
    page, size = list[Entry](), 0
    for entry in entries:
        page.append(entry)
        size += entry.ByteSize()
        if len(page) == _MOST_ENTRIES or size >= _ENOUGH_BYTES:
            yield page
            page, size = [], 0
    yield page
