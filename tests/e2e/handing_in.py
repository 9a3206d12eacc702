"""Every way in which files reach the ledger."""
import io
import itertools
import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path
from typing import Any, Callable

import replays
from console import Console
from harness import Campaign, Process, wait_until
from watching import MAP, watch

Files = dict[str, bytes]
RAYNOR, KERRIGAN = "Raynor:terran", "Kerrigan:zerg"
WHY = ("--reason", "As agreed on the forum")
BATTLE_ID = "T4-sandstorm"
# Before harness.BATTLE began, and after.
LONG_AGO, RECENTLY = 900_000_000, 1_700_000_000
BATCH_FILES = 64
RECORD = ["tee", "-a", "events.json"]
_folders = itertools.count()


def zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def generate(folder: Path, plans: dict[str, replays.Plan]) -> Files:
    folder = folder / f"generated-{next(_folders)}"
    folder.mkdir()
    replays.write_files({folder / f"{i}": plan for i, plan in enumerate(plans.values())})
    return {name: (folder / f"{i}").read_bytes() for i, name in enumerate(plans)}


def ladder(folder: Path, count: int, start: int = LONG_AGO) -> Files:
    """Raynor's games against strangers, a fifth of them on the battle's map."""
    return generate(folder, {f"ladder{i:03}.rep": replays.plan(
        [[RAYNOR], [f"Stranger{i}:zerg"]], "(4)Elsewhere" if i % 5 else MAP, start=start + i,
        pace=200) for i in range(count)})


def lay_out(folder: Path, files: Files) -> list[Path]:
    """Each name starts with a number, so that they are read in the order given."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{i:04} {name}" for i, name in enumerate(files)]
    for path, data in zip(paths, files.values()):
        path.write_bytes(data)
    return paths


def staged(campaign: Campaign, files: Files) -> Path:
    folder = campaign.folder / f"staged-{next(_folders)}" / "AutoSave"
    lay_out(folder, files)
    return folder


def waiting_files(campaign: Campaign) -> list[Path]:
    return [file for top in ("drop", ".claimed", "drop")
            for file in (campaign.share / top).rglob("*") if file.is_file()]


def await_rest(campaign: Campaign, daemon: Process) -> None:
    wait_until(lambda: not waiting_files(campaign) and not any(
        file["reason"] == "more_to_read" for file in campaign.replays()), "the daemon")
    daemon.stop()
    campaign.run("publish")


def take_drop(campaign: Campaign) -> None:
    """What cron does when nothing is due."""
    campaign.run("advance", "--if-due")


def drop_loose(campaign: Campaign, files: Files) -> None:
    lay_out(campaign.share / "drop", files)
    take_drop(campaign)


def drop_loose_on_daemon(campaign: Campaign, files: Files) -> None:
    lay_out(campaign.share / "drop", files)
    await_rest(campaign, watch(campaign))


def drop_folder(campaign: Campaign, files: Files) -> None:
    lay_out(campaign.share / "drop" / "AutoSave" / "20261226", files)
    take_drop(campaign)


def drop_folder_on_daemon(campaign: Campaign, files: Files) -> None:
    daemon = watch(campaign)
    staged(campaign, files).rename(campaign.share / "drop" / "AutoSave")
    await_rest(campaign, daemon)


def drop_zip_on_daemon(campaign: Campaign, files: Files) -> None:
    daemon = watch(campaign)
    campaign.drop(zipped(files), "AutoSave.zip")
    await_rest(campaign, daemon)


def drop_two_zips(campaign: Campaign, files: Files) -> None:
    items = list(files.items())
    drop_loose(campaign, {"one.zip": zipped(dict(items[:len(items) // 2])),
                          "other.zip": zipped(dict(items[len(items) // 2:]))})


def submit_list(campaign: Campaign, files: Files) -> None:
    campaign.run("submit", *sorted(staged(campaign, files).iterdir()))


def submit_folder_beside_daemon(campaign: Campaign, files: Files) -> None:
    daemon = watch(campaign)
    campaign.run("submit", staged(campaign, files))
    await_rest(campaign, daemon)


def submit_zip(campaign: Campaign, files: Files) -> None:
    campaign.run("submit", *lay_out(staged(campaign, {}), {"AutoSave.zip": zipped(files)}))


def upload_zip(campaign: Campaign, files: Files) -> None:
    console = Console(campaign)
    console.visitor("terran").upload(zipped(files), "AutoSave.zip")
    console.process.stop()
    campaign.run("publish")


Way = Callable[[Campaign, Files], None]
IN_BULK: list[Way] = [drop_folder, drop_folder_on_daemon, drop_zip_on_daemon,
                      submit_folder_beside_daemon, submit_zip, upload_zip]
EVERY_WAY: list[Way] = [drop_loose, drop_loose_on_daemon, drop_two_zips, submit_list, *IN_BULK]


def fates(campaign: Campaign) -> dict[str, Any]:
    """By the name that a file was given: its reason, or "counted"."""
    return {file["file"].split(" ")[-1]: file["reason"] or file["outcome"]
            for file in campaign.replays()}


def result(campaign: Campaign) -> tuple[Any, bool]:
    battle = campaign.json("show", BATTLE_ID)
    return battle["winner"], battle["disputed"]


def query(campaign: Campaign, sql: str) -> list[Any]:
    with closing(sqlite3.connect(campaign.ledger)) as ledger:
        return [row[0] for row in ledger.execute(sql)]


def announced(campaign: Campaign) -> list[str]:
    """Lets the daemon send the events that wait to RECORD."""
    if query(campaign, "SELECT id FROM outbox WHERE NOT told"):
        daemon = watch(campaign)
        wait_until(lambda: not query(campaign, "SELECT id FROM outbox WHERE NOT told"))
        daemon.stop()
    sent = campaign.folder / RECORD[-1]
    lines = sent.read_text().splitlines() if sent.exists() else []
    return [json.loads(line)["event"] for line in lines]


def kept_count(campaign: Campaign) -> int:
    return int(query(campaign, "SELECT count(*) FROM contents")[0])
