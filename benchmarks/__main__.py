"""`make bench`. Each row runs in a new process, so that none finds caches warm or memory taken."""

import argparse
import multiprocessing
import signal
import sys
import time
import traceback
from concurrent.futures import ProcessPoolExecutor

from benchmarks.figures import Findings, hardware, verdicts
from benchmarks.rows import ROWS, measure


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks", description="Measures speed, and prints it as Markdown.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; usually all")
    rows = parser.parse_args().rows or list(ROWS)
    if unknown := [row for row in rows if row not in ROWS]:
        parser.error(f"there is no row {unknown[0]}; the rows are {', '.join(ROWS)}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    found, failed = Findings(), list[str]()
    for row in rows:
        began = time.monotonic()
        try:
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                findings = process.submit(measure, row).result()
        except KeyboardInterrupt:
            failed += rows[rows.index(row) :]
            break
        except Exception:
            traceback.print_exc()
            failed.append(row)
            continue
        found.figures += findings.figures
        found.tables += findings.tables
        so_far = ", ".join(f"{figure.value:.3g} {figure.unit}" for figure in findings.figures)
        print(f"{row} took {time.monotonic() - began:.0f} s: {so_far}", file=sys.stderr)
    print(f"Measured on {hardware()}.", verdicts(found.figures), *found.tables, sep="\n\n")
    if failed:
        sys.exit(f"Could not measure {', '.join(failed)}.")


if __name__ == "__main__":
    main()
