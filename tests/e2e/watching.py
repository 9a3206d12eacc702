"""What the tests of the daemon share."""
import os
from pathlib import Path
from typing import Any

import replays
from harness import Campaign, Process, wait_until

MAP = "(5)Dust Bowl"
# So long that only a notification can explain an answer.
NO_RESCAN = {"rescan": "1h"}


def win(**options: Any) -> bytes:
    """Raynor wins the battle of harness.BATTLE."""
    return replays.game([["Raynor:terran"], ["Kerrigan:zerg"]], MAP, **options)


def stray_games(folder: Path, count: int, **options: Any) -> list[Path]:
    """Different games that fit no battle."""
    folder.mkdir(exist_ok=True)
    options = {"frames": 4000, "pace": 500, **options}
    plans = {folder / f"game{i}.rep": replays.plan([["Ann"], ["Bob"]], "(2)Elsewhere",
                                                   start=1_600_000_000 + i, **options)
             for i in range(count)}
    replays.write_files(plans)
    return list(plans)


def watch(campaign: Campaign, **env: str) -> Process:
    """Starts the daemon, and waits until it is at work or has died."""
    daemon = campaign.start(env={**env})
    wait_until(lambda: daemon.log or daemon.child.poll() is not None, "the daemon")
    return daemon


def names(folder: Path) -> list[str]:
    return sorted(os.listdir(folder))


def await_receipts(campaign: Campaign, count: int, timeout_s: float = 60) -> list[str]:
    def answered() -> list[str]:
        found = [name for name in names(campaign.share / "receipts") if name[0] != "."]
        return found if len(found) >= count else []
    return wait_until(answered, f"{count} receipts", timeout_s)


def assert_accounted_for(campaign: Campaign, dropped: dict[str, bytes]) -> None:
    """Each file is in the ledger, in receipts/ and under replays/ exactly once."""
    known = campaign.replays()
    assert sorted(entry["file"] for entry in known) == sorted(dropped)
    assert names(campaign.share / "receipts") == sorted(
        f"{entry['file']} - {entry['id']} - {entry['outcome']}.txt" for entry in known)
    kept = [(file.parent.name, file.name.split(" - ")[-1], file.read_bytes())
            for file in (campaign.share / "replays").rglob("*") if file.is_file()]
    assert sorted(kept) == sorted(
        (entry["outcome"], entry["file"], dropped[entry["file"]]) for entry in known)
    assert not [file for file in (campaign.share / "drop").rglob("*") if file.is_file()]
    assert not names(campaign.share / ".claimed")
    campaign.run("verify")
