"""Parsing, verdicts and `inspect`, on generated replays."""
import os
import subprocess
from pathlib import Path

import harness
import replays
from measure import inspect_cost


def strangers_games(folder: Path, count: int) -> list[Path]:
    folder.mkdir()
    plans = {folder / f"{i}.rep": replays.plan([["A"], ["B"]], "(4)Elsewhere", start=10**9 + i,
                                               real_size=True) for i in range(count)}
    replays.write_files(plans)
    return list(plans)


def run(folder: Path) -> None:
    subprocess.run([harness.BUILD / "tests" / "bench-read"], check=True)
    wall, cpu = inspect_cost(strangers_games(folder / "games", 500))
    print(f"  inspect of 500 files keeps {cpu / wall:.1f} of {os.cpu_count()} cores busy")
