"""One workload alone, to profile or to tune against: `python -m benchmarks.workload blockade`."""

import argparse
import statistics
import time
from itertools import islice

from benchmarks import playing, scenarios
from benchmarks.yardstick import yardstick
from flagplot.app.interpreter import tune
from flagplot.engine.v1.eventlog_pb2 import GetCampaignRequest
from flagplot.engine.v1.log_pb2 import Step
from flagplot.scenario.loading import load, read


def _state(step: Step) -> str:
    fleets = step.world.fleets
    at_sea, ships = sum(not fleet.port for fleet in fleets), sum(len(fleet.ships) for fleet in fleets)
    return f"minute {step.world.minute}: {at_sea} of {len(fleets)} fleets at sea, {ships} ships, {step.ByteSize():,} B"


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays a workload, embedded, and prints CPU time and the log's hash.")
    parser.add_argument("workload", choices=["blockade", "jutland", "250", "2500"])
    parser.add_argument("--steps", type=int, default=10)
    parser.add_argument("--every", type=int, default=1, help="steps to a line")
    asked = parser.parse_args()
    tune()
    with playing.club_folder() as (services, _):
        if asked.workload == "blockade":
            played = playing.blockade(services, "workload", time.process_time)
        else:
            sectors = int(asked.workload) // 250 if asked.workload.isdigit() else 0
            opening = read(scenarios.front(sectors), "front") if sectors else load("jutland-1916")
            played = playing.moves(services, "workload", opening, time.process_time)
        print(f"A yardstick is {1000 * yardstick(time.process_time):.1f} ms of CPU.")
        played = islice(played, asked.steps)
        while batch := list(islice(played, asked.every)):
            print(
                f"{1000 * statistics.mean(each.seconds for each in batch):7.1f} ms a step, to {_state(batch[-1].step)}"
            )
        print(services.eventlog.GetCampaign(GetCampaignRequest(campaign="workload")).head_hash.hex())


if __name__ == "__main__":
    main()
