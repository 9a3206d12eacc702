"""From a closed file to its receipt."""
import time
from pathlib import Path
from statistics import median

from long_war import LongWar
from measure import await_receipts, receipt_count, report, seconds, watch


def run(folder: Path) -> None:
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
