"""The daemon's memory and CPU, at rest and after a flood."""
import shutil
import time
from pathlib import Path

import harness
import replays
from harness import Campaign
from measure import await_receipts, cpu_s, memory, receipt_count, report_memory, watch

FLOOD = 20000


def flood(campaign: Campaign, count: int) -> None:
    done = receipt_count(campaign)
    replays.write_files({campaign.share / "drop" / f"{i}.rep": replays.plan(
        [["A"], ["B"]], "(4)Elsewhere", start=10**9 + i) for i in range(done, done + count)})
    await_receipts(campaign, done + count, 0.5)
    time.sleep(3)


def run(folder: Path) -> None:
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
