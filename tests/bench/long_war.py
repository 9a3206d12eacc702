"""A campaign that never ends: each turn seven new armies attack the Terran line, and lose."""
import time
from pathlib import Path
from typing import Any

import replays
from harness import Campaign

FIELDS = 7
ATTACKERS = [("zerg", "Kerrigan", range(4)), ("protoss", "Tassadar", range(4, FIELDS))]


def board(size: int) -> list[dict[str, Any]]:
    fields = [f"f{i}" for i in range(FIELDS)]
    land: list[dict[str, Any]] = [
        {"id": race, "map": f"(8)Home of {race}", "capital_of": race, "borders": fields}
        for race in ("terran", "zerg", "protoss")]
    land += [{"id": field, "map": f"(2)Field {field}"} for field in fields]
    land += [{"id": f"h{i}", "map": f"(4)Hinterland {i}",
              "borders": [f"h{i - 1}" if i else "terran"]} for i in range(size - len(land))]
    return [{**territory, "at": [10 * (i % 20), 10 * (i // 20)]}
            for i, territory in enumerate(land)]


class LongWar(Campaign):
    def __init__(self, folder: Path, territories: int = 30):
        super().__init__(folder)
        self.turn = 0
        land = board(territories)
        self.init(
            factions=[{"id": race, "race": race, "commander": name}
                      for race, name, _ in [("terran", "Raynor", None), *ATTACKERS]],
            territories=land, rules={"army_cost": 1, "arena": False},
            replays={"clock_slack": "1h"},
            start={"credits": {"zerg": 10, "protoss": 10},
                   "control": {"terran": [t["id"] for t in land if "capital_of" not in t]},
                   "armies": {"terran": [f"f{i}" for i in range(FIELDS)],
                              **{race: [race] * len(fields) for race, _, fields in ATTACKERS}}})

    def open_battles(self, real_size: bool = False) -> list[Path]:
        """Plays the moves and purchases, and returns a replay for each battle."""
        thread = ""
        plans = {}
        for number, (race, name, fields) in enumerate(ATTACKERS, 2 * self.turn + 1):
            thread += f"== #{number} {name}\n"
            for i in fields:
                thread += f"!move {race} -> f{i}\n!army\n"
                plans[self.folder / f"f{i}.rep"] = replays.plan(
                    [["Raynor:terran"], [f"{name}:{race}"]], f"(2)Field f{i}",
                    start=int(time.time()) + self.turn, real_size=real_size)
        self.run("import", "-", stdin=thread.encode())
        self.run("advance")
        self.run("advance")
        replays.write_files(plans)
        return list(plans)

    def end_turn(self) -> None:
        self.run("end-turn", "--turn", self.turn)
        self.turn += 1

    def play(self, turns: int) -> "LongWar":
        for _ in range(turns):
            outcomes = self.lines("submit", *self.open_battles())
            assert {line["outcome"] for line in outcomes} == {"counted"}, outcomes
            self.end_turn()
        return self
