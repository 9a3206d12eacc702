"""A large board against a small one."""
from pathlib import Path

from long_war import LongWar
from measure import compare


def run(folder: Path) -> None:
    compare(LongWar(folder / "large", territories=300).play(3),
            LongWar(folder / "small", territories=30).play(3), "with 30 territories", 10)
