"""A commander's old ladder games, a fifth of them on the open battle's map."""
import os
import shutil
import time
import zipfile
from pathlib import Path
from statistics import mean

import harness
import replays
from harness import Campaign, Process
from measure import MAP, RAYNOR, cost, inspect_cost, report

STRAYS = 3000


def await_empty_drop(campaign: Campaign, daemon: Process) -> None:
    """Stops the daemon, which first finishes its batch."""
    while any(names for top in ("drop", ".claimed", "drop")
              for _, _, names in os.walk(campaign.share / top)):
        assert daemon.child.poll() is None, daemon.log
        time.sleep(0.2)
    daemon.stop()


def run(folder: Path) -> None:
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
        # On both sides, since a virtual machine's speed drifts by a quarter within a minute.
        before = inspect_cost(list(plans))
        took = cost(lambda: await_empty_drop(campaign, campaign.start()))
        floor = [mean(pair) for pair in zip(before, inspect_cost(list(plans)))]
        assert len(campaign.replays()) == STRAYS and not campaign.json("review")["held"]
        report(f"{way}: CPU", took[1], "inspect", floor[1], 1.5)
        each = (campaign.ledger.stat().st_size - empty) / STRAYS / 1000
        print(f"    wall {took[0]:.1f} s against {floor[0]:.1f} s; {each:.1f} kB of ledger each"
              f"  {'ok' if each <= 5 else 'OVER'} (limit 5)")
