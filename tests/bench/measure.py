"""What the parts of the benchmark share."""
import os
import resource
import subprocess
import time
from pathlib import Path
from statistics import median
from typing import Any, Callable

import harness
from harness import Campaign, Process
from long_war import LongWar

ROUNDS = 15
MB = 1000 * 1000
RAYNOR, KERRIGAN, MAP = "Raynor:terran", "Kerrigan:zerg", "(5)Dust Bowl"


def seconds(action: Callable[[], Any]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def cost(action: Callable[[], Any]) -> tuple[float, float]:
    """Wall time, and the CPU time of the programs that it runs, on all cores."""
    def children_cpu() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime
    before = children_cpu()
    return seconds(action), children_cpu() - before


def inspect_cost(files: list[Path]) -> tuple[float, float]:
    return cost(lambda: subprocess.run([harness.program("bwledger"), "inspect", "--json", *files],
                                       stdout=subprocess.DEVNULL, check=True))


def report(what: str, measured_s: float, baseline: str, baseline_s: float, limit: float) -> None:
    ratio = measured_s / baseline_s
    print(f"  {what:<30}{measured_s * 1000:9.1f} ms  {baseline:<22}{baseline_s * 1000:9.1f} ms"
          f"  x{ratio:<5.2f} {'ok' if ratio <= limit else 'OVER'} (limit {limit:g})", flush=True)


def report_memory(what: str, size: int, limit_mb: float) -> None:
    verdict = "ok" if size < limit_mb * MB else "OVER"
    print(f"  {what:<30}{size / MB:9.1f} MB  {verdict} (limit {limit_mb:g})", flush=True)


def memory(daemon: Process, field: str = "VmRSS") -> int:
    lines = Path(f"/proc/{daemon.child.pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) * 1024 for line in lines if line.startswith(field))


def cpu_s(daemon: Process) -> float:
    threads = Path(f"/proc/{daemon.child.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def receipt_count(campaign: Campaign) -> int:
    return sum(not name.startswith(".") for _, _, names in os.walk(campaign.share / "receipts")
               for name in names)


def await_receipts(campaign: Campaign, count: int, pause_s: float) -> None:
    deadline = time.monotonic() + 900
    while receipt_count(campaign) < count:
        assert time.monotonic() < deadline, "the daemon has stopped answering"
        time.sleep(pause_s)


def watch(campaign: Campaign) -> Process:
    daemon = campaign.start()
    time.sleep(1)
    return daemon


def costs_in_one_turn(war: LongWar) -> dict[str, float]:
    costs = {"status": seconds(lambda: war.run("status")),
             "order": seconds(lambda: war.run("order", "zerg", "done"))}
    first, *others = war.open_battles()
    costs["drop"] = seconds(lambda: war.run("submit", first))
    war.run("submit", *others)
    # A dry run of `backup` is the same command without the copy.
    backup = war.folder / "copy.db"
    copying = (seconds(lambda: war.run("backup", backup))
               - seconds(lambda: war.run("backup", "--dry-run", backup)))
    costs["end-turn, backup aside"] = seconds(war.end_turn) - copying
    return costs


def compare(large: LongWar, small: LongWar, baseline: str, limit: float) -> None:
    """In turns, so that both meet the same noise."""
    rounds = [(costs_in_one_turn(large), costs_in_one_turn(small)) for _ in range(ROUNDS)]
    for what in rounds[0][0]:
        report(what, median(pair[0][what] for pair in rounds), baseline,
               median(pair[1][what] for pair in rounds), limit)
