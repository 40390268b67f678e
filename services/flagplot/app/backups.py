"""A backup is the club's whole database as one SQLite file, compressed with gzip, whichever store it came from."""

import gzip
import os
import shutil
import sqlite3
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO

from sqlalchemy import exc

from flagplot.app.complaint import Complaint
from flagplot.app.wiring import DATABASE_FILE, database_in
from flagplot.runtime.copying import copy_database
from flagplot.runtime.database import engine_for
from flagplot.runtime.service import Refusal

STANDARD = Path("-")
_SQLITE = b"SQLite format 3\0"


def back_up(database_url: str, file: Path) -> int:
    """Returns the number of campaigns. The file appears whole or not at all, and only its owner can read it."""
    with _failing("Nothing was backed up."), tempfile.TemporaryDirectory(prefix="flagplot-") as folder:
        campaigns = _copy(database_url, database_in(Path(folder)))
        with (
            (Path(folder) / DATABASE_FILE).open("rb") as plain,
            nullcontext(sys.stdout.buffer) if file == STANDARD else _replacing(file) as out,
            gzip.GzipFile("", "wb", compresslevel=1, fileobj=out) as packed,
        ):
            shutil.copyfileobj(plain, packed)
    return campaigns


def restore(file: Path, database_url: str) -> int:
    """Into an empty database. Returns the number of campaigns."""
    with _failing("Nothing was restored."), tempfile.TemporaryDirectory(prefix="flagplot-") as folder:
        try:
            with (
                gzip.open(sys.stdin.buffer if file == STANDARD else file) as packed,
                (Path(folder) / DATABASE_FILE).open("wb") as plain,
            ):
                if packed.read(len(_SQLITE)) != _SQLITE:
                    raise Complaint(f"{file} is not a backup. If it is one campaign's export, use `flagplot import`.")
                plain.write(_SQLITE)
                shutil.copyfileobj(packed, plain)
        except (gzip.BadGzipFile, EOFError, zlib.error):
            raise Complaint(f"{file} is not a backup, or has been damaged or cut short.") from None
        return _copy(database_in(Path(folder)), database_url)


def is_one(file: Path) -> bool:
    try:
        with gzip.open(file) as packed:
            return packed.read(len(_SQLITE)) == _SQLITE
    except (OSError, EOFError, zlib.error):
        return False


def _copy(source_url: str, target_url: str) -> int:
    source, target = engine_for(source_url), engine_for(target_url)
    try:
        return copy_database(source, target).get("club_campaigns", 0)
    finally:
        # Closing the last connection is what moves SQLite's write-ahead log into its file.
        source.dispose()
        target.dispose()


@contextmanager
def _replacing(file: Path) -> Iterator[IO[bytes]]:
    with tempfile.TemporaryDirectory(prefix=".flagplot-", dir=file.parent) as folder:
        (part := Path(folder) / "backup").touch(0o600)
        with part.open("wb") as out:
            yield out
            out.flush()
            os.fsync(out.fileno())
        part.replace(file)


@contextmanager
def _failing(outcome: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        cause = f" {refusal.__cause__.orig}" if isinstance(refusal.__cause__, exc.DBAPIError) else ""
        raise Complaint(f"{outcome} {refusal.details()}{cause}") from None
    except (exc.DBAPIError, sqlite3.Error) as error:
        raise Complaint(f"{outcome} The database says: {str(getattr(error, 'orig', error)).splitlines()[0]}.") from None
    except OSError as error:
        raise Complaint(f"{outcome} {error.strerror}: {error.filename or 'the file'}.") from None
