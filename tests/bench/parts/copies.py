"""Large copies of one game that differ by a line of chat."""
import time
from pathlib import Path

import harness
import replays
from harness import Campaign
from measure import (KERRIGAN, MAP, MB, RAYNOR, await_receipts, cpu_s,
                     memory, report, report_memory, watch)


def run(folder: Path) -> None:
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
