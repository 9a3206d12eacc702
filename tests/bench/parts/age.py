"""A long campaign against a short one."""
from pathlib import Path
from statistics import median

from long_war import LongWar
from measure import MB, compare, report, seconds


def run(folder: Path) -> None:
    young, old = LongWar(folder / "young").play(30), LongWar(folder / "old").play(300)
    print(f"  {len(old.replays())} replays in 300 turns against {len(young.replays())} in 30")
    verify = [median(seconds(lambda: war.run("verify")) for _ in range(5)) for war in (old, young)]
    report("verify", verify[0], "at 30 turns", verify[1], 11)
    sizes = [war.ledger.stat().st_size / MB for war in (old, young)]
    print(f"  ledger.db: {sizes[0]:.1f} MB against {sizes[1]:.1f} MB, x{sizes[0] / sizes[1]:.1f}")
    compare(old, young, "at 30 turns", 2)
