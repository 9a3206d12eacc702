"""./run bench [PART...]: each figure beside its baseline from the same run.

docs/performance.md gives the method. Everything goes through the real programs.
"""
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from statistics import median
from typing import Any, Callable

sys.path.insert(0, str(Path(__file__).absolute().parents[1] / "e2e"))
import harness  # noqa: E402
import replays  # noqa: E402
from harness import Campaign, Process  # noqa: E402
from long_war import LongWar  # noqa: E402

ROUNDS = 15
STRAYS = 3000
HELD = 300
FLOOD = 20000
MB = 1000 * 1000
RAYNOR, KERRIGAN, MAP = "Raynor:terran", "Kerrigan:zerg", "(5)Dust Bowl"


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


def read(folder: Path) -> None:
    subprocess.run([harness.BUILD / "tests" / "bench-read"])
    subprocess.run([harness.BUILD / "tests" / "bench-pages"])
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


def await_empty_drop(campaign: Campaign, daemon: Process) -> None:
    """Stops the daemon, which first finishes its batch."""
    while any(names for top in ("drop", ".claimed", "drop")
              for _, _, names in os.walk(campaign.share / top)):
        assert daemon.child.poll() is None, daemon.log
        time.sleep(0.2)
    daemon.stop()


def sift(folder: Path) -> None:
    """A commander's old ladder games, a fifth of them on the open battle's map."""
    games = folder / "AutoSave"
    games.mkdir()
    plans = {games / f"{i}.rep": replays.plan(
        [[RAYNOR], [f"Stranger{i}:zerg"]], "(4)Elsewhere" if i % 5 else MAP, start=10**8 + i,
        real_size=True) for i in range(STRAYS)}
    replays.write_files(plans)
    with zipfile.ZipFile(folder / "AutoSave.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for file in plans:
            archive.write(file, file.relative_to(folder))
    print(f"  {STRAYS} replays of {(games / '0.rep').stat().st_size // 1000} kB")
    for way in ("folder", "loose", "zip"):
        campaign = Campaign(folder / way).init(start=harness.BATTLE)
        drop, empty = campaign.share / "drop", campaign.ledger.stat().st_size
        if way == "zip":
            shutil.copy(folder / "AutoSave.zip", drop)
        else:
            shutil.copytree(games, drop / "AutoSave" if way == "folder" else drop,
                            copy_function=os.link, dirs_exist_ok=True)
        os.sync()
        floor = inspect_cost(list(plans))
        took = cost(lambda: await_empty_drop(campaign, campaign.start()))
        assert len(campaign.replays()) == STRAYS and not campaign.json("review")["held"]
        report(f"{way}: CPU", took[1], "inspect", floor[1], 1.5)
        each = (campaign.ledger.stat().st_size - empty) / STRAYS / 1000
        print(f"    wall {took[0]:.1f} s against {floor[0]:.1f} s; {each:.1f} kB of ledger each"
              f"  {'ok' if each <= 5 else 'OVER'} (limit 5)")


def war_with_holds(folder: Path, plans: list[replays.Plan]) -> Campaign:
    """In the moves, with a voided battle carried over, and an army that can open another."""
    outpost = {"id": "outpost", "map": "(4)Outpost", "borders": ["korhal", "ice"]}
    campaign = Campaign(folder).init(territories=[*harness.TERRITORIES, outpost], start={
        **harness.BATTLE, "control": {"terran": ["outpost"], "zerg": ["ice"]},
        "armies": {"terran": ["sandstorm", "sandstorm", "korhal", "outpost"],
                   "zerg": ["sandstorm", "ice"]}})
    files = {folder / f"{i}.rep": plan for i, plan in enumerate(plans)}
    replays.write_files(files)
    campaign.run("forfeit", "T4-sandstorm", "--loser", "zerg", "--reason", "Absent")
    campaign.run("void", "T4-sandstorm", "--reason", "Not absent after all")
    campaign.run("end-turn", "--turn", 4)
    if files:
        campaign.run("submit", *files)
    assert len(campaign.json("review")["held"]) == len(plans)
    return campaign


def compare_orders(held: Campaign, none: Campaign) -> None:
    """Each order starts from the same ledger and share."""
    def order_cpu_s(campaign: Campaign, order: list[str]) -> float:
        trial = Campaign(campaign.folder.with_name("trial"))
        shutil.copytree(campaign.share, trial.share, copy_function=os.link)
        shutil.copy(campaign.ledger, trial.ledger)
        os.sync()
        took = cost(lambda: trial.run("order", *order))[1]
        shutil.rmtree(trial.folder)
        return took

    for order in (["zerg", "done"], ["terran", "move korhal -> sandstorm"],
                  ["zerg", "move ice -> outpost"], ["terran", "ally Horner"],
                  ["zerg", "concede T4-sandstorm"]):
        rounds = [(order_cpu_s(held, order), order_cpu_s(none, order)) for _ in range(5)]
        report(order[1], median(pair[0] for pair in rounds), "with none held",
               median(pair[1] for pair in rounds), 2)


def held(folder: Path) -> None:
    pair, now = [RAYNOR, "Guest"], int(time.time())
    # too_old, unknown_player, off_race, wrong_map and before_void.
    kinds: list[tuple[list[list[str]], str, dict[str, Any]]] = [
        ([pair, [KERRIGAN]], MAP, {"start": 10**8}),
        ([pair, ["Stranger:zerg"]], MAP, {}),
        ([["Raynor:protoss", "Guest"], [KERRIGAN]], MAP, {}),
        ([pair, [KERRIGAN]], "(5)Elsewhere", {}),
        ([pair, [KERRIGAN]], MAP, {}),
    ]
    plans = [replays.plan(sides, map_name, real_size=True,
                          **{**options, "start": options.get("start", now - 400) + 60 * k + i})
             for k, (sides, map_name, options) in enumerate(kinds) for i in range(HELD // 5)]
    none = war_with_holds(folder / "none", [])
    print(f"  CPU time of an order with {HELD} held replays")
    compare_orders(war_with_holds(folder / "many", plans), none)
    plans = [replays.plan([pair, ["Stranger:zerg"]], MAP) for _ in range(90)]
    for plan in plans:
        plan["map"]["blank_bytes"] = 120 * MB
    print("  with 90 that decode to 120 MB each")
    compare_orders(war_with_holds(folder / "huge", plans), none)


def copies(folder: Path) -> None:
    """Copies of one game that differ by a line of chat."""
    game = replays.plan([[RAYNOR], [KERRIGAN]], MAP, pace=1, frames=620_000, stored=True)
    used_s = {}
    for count in (4, 40):
        campaign = Campaign(folder / str(count)).init(start=harness.BATTLE)
        files = {campaign.share / "drop" / f"{i}.rep": {**game, "chat": [
            {"frame": 100, "slot": 0, "text": f"hello {i}"}, *game["chat"]]} for i in range(count)}
        replays.write_files(files)
        size_mb = next(iter(files)).stat().st_size / MB
        daemon = watch(campaign)
        await_receipts(campaign, count, 0.2)
        time.sleep(1)
        report_memory(f"peak on {count} copies of {size_mb:.0f} MB", memory(daemon, "VmHWM"), 64)
        used_s[count] = cpu_s(daemon)
        daemon.stop()
    report("CPU on 40 copies", used_s[40], "on 4", used_s[4], 10)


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


PARTS = {part.__name__: part for part in (read, receipt, sift, held, copies, age, board, idle)}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"Usage: ./run bench [{'|'.join(PARTS)}]...")
    for name in sys.argv[1:] or PARTS:
        print(name, flush=True)
        # In the build folder, since /tmp may be memory, where a commit costs nothing.
        with tempfile.TemporaryDirectory(dir=harness.BUILD) as scratch:
            PARTS[name](Path(scratch))
