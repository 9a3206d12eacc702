"""What held replays add to an order."""
import os
import shutil
import time
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any

import harness
import replays
from harness import Campaign
from measure import KERRIGAN, MAP, MB, RAYNOR, cost, report

HELD = 300
ORDERS = [["zerg", "done"], ["terran", "move korhal -> sandstorm"],
          ["zerg", "move ice -> outpost"], ["terran", "ally Horner"]]


def war_with_holds(folder: Path, plans: list[replays.Plan]) -> Campaign:
    """In the moves, with a voided battle carried over, and an army that can open another."""
    outpost = {"id": "outpost", "map": "(4)Outpost", "borders": ["korhal", "ice"]}
    campaign = Campaign(folder).init(territories=[*harness.TERRITORIES, outpost], start={
        **harness.BATTLE, "control": {"terran": ["outpost"], "zerg": ["ice"]},
        "armies": {"terran": ["sandstorm", "sandstorm", "korhal", "outpost"],
                   "zerg": ["sandstorm", "ice"]}})
    files = {folder / f"{i}.rep": plan for i, plan in enumerate(plans)}
    replays.write_files(files)
    campaign.run("forfeit", "T4-sandstorm", "--loser", "zerg", "--reason", "Absent")
    campaign.run("void", "T4-sandstorm", "--reason", "Not absent after all")
    campaign.run("end-turn", "--turn", 4)
    if files:
        campaign.run("submit", *files)
    reasons = Counter(file["reason"] for file in campaign.json("review")["held"])
    assert reasons.total() == len(plans)
    for reason, count in reasons.items():
        print(f"    {count} held as {reason}")
    return campaign


def compare_orders(held: Campaign, none: Campaign, orders: list[list[str]]) -> None:
    """Each order starts from the same ledger and share."""
    def order_cpu_s(campaign: Campaign, order: list[str]) -> float:
        trial = Campaign(campaign.folder.with_name("trial"))
        shutil.copytree(campaign.share, trial.share, copy_function=os.link)
        shutil.copy(campaign.ledger, trial.ledger)
        os.sync()
        took = cost(lambda: trial.run("order", *order))[1]
        shutil.rmtree(trial.folder)
        return took

    for order in orders:
        rounds = [(order_cpu_s(held, order), order_cpu_s(none, order)) for _ in range(5)]
        report(order[1], median(pair[0] for pair in rounds), "with none held",
               median(pair[1] for pair in rounds), 2)


def run(folder: Path) -> None:
    pair, now = [RAYNOR, "Guest"], int(time.time())
    soon = now + 60  # after the void below, and within the clocks' slack
    kinds: list[tuple[list[list[str]], str, dict[str, Any]]] = [
        ([pair, [KERRIGAN]], MAP, {"start": 10**8}),
        ([pair, [KERRIGAN]], MAP, {"start": now - 400}),
        ([pair, ["Stranger:zerg"]], MAP, {"start": soon}),
        ([["Raynor:protoss", "Guest"], [KERRIGAN]], MAP, {"start": soon}),
        ([pair, [KERRIGAN]], "(5)Elsewhere", {"start": soon}),
        ([pair, [KERRIGAN]], MAP, {"start": soon + HELD // 5, "winner": None}),
    ]
    plans = [replays.plan(sides, map_name, real_size=True,
                          **{**options, "start": options["start"] + i})
             for sides, map_name, options in kinds for i in range(HELD // len(kinds))]
    none = war_with_holds(folder / "none", [])
    print(f"  CPU time of an order with {HELD} held replays")
    compare_orders(war_with_holds(folder / "many", plans), none, ORDERS)
    plans = [replays.plan([pair, ["Stranger:zerg"]], MAP, start=int(time.time()) + 60 + i)
             for i in range(90)]
    for plan in plans:
        plan["map"]["blank_bytes"] = 120 * MB
    print("  with 90 that decode to 120 MB each")
    compare_orders(war_with_holds(folder / "huge", plans), none,
                   [*ORDERS, ["zerg", "concede T4-sandstorm"]])
