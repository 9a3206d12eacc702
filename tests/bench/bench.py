"""./run bench [PART...]: each figure beside its baseline from the same run.

docs/performance.md gives the method. Everything goes through the real programs.
"""
import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any, Callable

sys.path.insert(0, str(Path(__file__).absolute().parents[1] / "e2e"))
import harness  # noqa: E402
import replays  # noqa: E402
from harness import Campaign, Process  # noqa: E402
from long_war import LongWar  # noqa: E402

ROUNDS = 15
BURST = 2000
FLOOD = 20000
MB = 1000 * 1000


def seconds(action: Callable[[], Any]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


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


def strangers_games(folder: Path, count: int) -> list[Path]:
    folder.mkdir()
    plans = {folder / f"{i}.rep": replays.plan([["A"], ["B"]], "(4)Elsewhere", start=10**9 + i,
                                               real_size=True) for i in range(count)}
    replays.write_files(plans)
    return list(plans)


def inspect_cost(files: list[Path]) -> tuple[float, float]:
    """Wall time, and CPU time on all cores."""
    def children_cpu() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime
    before = children_cpu()
    wall = seconds(lambda: subprocess.run([harness.program("bwledger"), "inspect", "--json",
                                           *files], stdout=subprocess.DEVNULL, check=True))
    return wall, children_cpu() - before


def read(folder: Path) -> None:
    subprocess.run([harness.BUILD / "tests" / "bench-read"])
    wall, cpu = inspect_cost(strangers_games(folder / "games", 500))
    print(f"  inspect of 500 files keeps {cpu / wall:.1f} of {os.cpu_count()} cores busy")


def receipt(folder: Path) -> None:
    war = LongWar(folder / "war")
    submits, drops = [], []
    for _ in range(4):
        for file in war.open_battles(real_size=True):
            submits.append(seconds(lambda: war.run("submit", file)))
        war.end_turn()
        daemon = watch(war)
        for file in war.open_battles(real_size=True):
            expected = receipt_count(war) + 1
            time.sleep(0.3)
            war.drop(file.read_bytes())
            drops.append(seconds(lambda: await_receipts(war, expected, 0.0002)))
        daemon.stop()
        war.end_turn()
    report("closed file to receipt", median(drops), "one submit", median(submits), 3)


def durable_commits(database: Path, files: list[Path]) -> None:
    connection = sqlite3.connect(database, isolation_level=None)
    connection.executescript("PRAGMA synchronous = EXTRA; CREATE TABLE files (bytes)")
    for file in files:
        connection.execute("INSERT INTO files VALUES (?)", [file.read_bytes()])
    connection.close()


def burst(folder: Path) -> None:
    files = strangers_games(folder / "games", BURST)
    size_kb = files[0].stat().st_size // 1000
    os.sync()
    floor = inspect_cost(files)[1] + seconds(lambda: durable_commits(folder / "floor.db", files))
    campaign = Campaign(folder / "war").init()
    daemon = watch(campaign)
    (folder / "games").rename(campaign.share / "drop" / "games")
    took = seconds(lambda: await_receipts(campaign, BURST, 0.05))
    daemon.stop()
    report(f"{BURST} replays of {size_kb} kB", took, "read and commit each", floor, 2)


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


def age(folder: Path) -> None:
    young, old = LongWar(folder / "young").play(30), LongWar(folder / "old").play(300)
    print(f"  {len(old.replays())} replays in 300 turns against {len(young.replays())} in 30")
    verify = [median(seconds(lambda: war.run("verify")) for _ in range(5)) for war in (old, young)]
    report("verify", verify[0], "at 30 turns", verify[1], 11)
    sizes = [war.ledger.stat().st_size / MB for war in (old, young)]
    print(f"  ledger.db: {sizes[0]:.1f} MB against {sizes[1]:.1f} MB, x{sizes[0] / sizes[1]:.1f}")
    compare(old, young, "at 30 turns", 2)


def board(folder: Path) -> None:
    compare(LongWar(folder / "large", territories=300).play(3),
            LongWar(folder / "small", territories=30).play(3), "with 30 territories", 10)


def flood(campaign: Campaign, count: int) -> None:
    done = receipt_count(campaign)
    replays.write_files({campaign.share / "drop" / f"{i}.rep": replays.plan(
        [["A"], ["B"]], "(4)Elsewhere", start=10**9 + i) for i in range(done, done + count)})
    await_receipts(campaign, done + count, 0.5)
    time.sleep(3)


def idle(folder: Path) -> None:
    campaign = Campaign(folder / "war").init()
    daemon = watch(campaign)
    before = cpu_s(daemon)
    time.sleep(30)
    print(f"  CPU time in 30 idle seconds: {(cpu_s(daemon) - before) * 1000:.1f} ms")
    report_memory("idle", memory(daemon), 15)
    flood(campaign, FLOOD // 10)
    report_memory(f"idle after {FLOOD // 10} files", memory(daemon), 15)
    flood(campaign, FLOOD - FLOOD // 10)
    report_memory(f"idle after {FLOOD} files", memory(daemon), 15)
    daemon.stop()
    real = sorted(harness.REAL_REPLAYS.glob("*.rep"))
    if not real:
        print("  skipped: the peak on real replays needs", harness.REAL_REPLAYS)
        return
    campaign = Campaign(folder / "real").init()
    daemon = watch(campaign)
    for file in real:
        shutil.copy(file, campaign.share / "drop")
    await_receipts(campaign, len(real), 0.1)
    report_memory(f"peak on {len(real)} real replays", memory(daemon, "VmHWM"), 64)
    daemon.stop()


PARTS = {part.__name__: part for part in (read, receipt, burst, age, board, idle)}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"Usage: ./run bench [{'|'.join(PARTS)}]...")
    for name in sys.argv[1:] or PARTS:
        print(name, flush=True)
        # In the build folder, since /tmp may be memory, where a commit costs nothing.
        with tempfile.TemporaryDirectory(dir=harness.BUILD) as scratch:
            PARTS[name](Path(scratch))
