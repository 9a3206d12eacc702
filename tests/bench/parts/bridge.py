"""bwledger-bridge against the stand-in for Discord, at a polling interval of one second."""
import io
import random
import time
import zipfile
from pathlib import Path

import replays
from channel import KERRIGAN, RAYNOR, Channel
from harness import BATTLE, wait_until
from measure import MAP, ROUNDS, cpu_s, memory, report, report_memory

EVERY_S = 1


def run(folder: Path) -> None:
    channel = Channel(folder / "war")
    channel.draws = True
    channel.settings["every"] = f"{EVERY_S}s"
    channel.init(start={**BATTLE, "time": None}, schedule={"battles": "sun 23:00"})
    discord = channel.discord
    # Without the tests' preloaded library, which skips each fsync.
    bridge = channel.campaign.start("bwledger-bridge", env={"no_proxy": "*"})
    wait_until(lambda: discord.sent, "the greeting")
    game = replays.duel("Raynor:terran", "Kerrigan:zerg", MAP, real_size=True)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("film.mp4", bytes(24 << 20))
        archive.writestr("game.rep", game)
    upload = channel.say(KERRIGAN, "!map", {"game.zip": packed.getvalue()})
    wait_until(lambda: discord.replies_to(upload), "the receipt")
    chance = random.Random(1)
    waits = []
    for i in range(ROUNDS):
        time.sleep(chance.uniform(0, EVERY_S))
        began = time.monotonic()
        order = channel.say(RAYNOR, f"!ally Guest{i}")
        wait_until(lambda: discord.replies_to(order), "the reply")
        waits.append(discord.sent[-1]["at"] - began)
    report("slowest answer to an order", max(waits), "an interval plus 1 s", EVERY_S + 1, 1)
    time.sleep(2.5 * EVERY_S)
    asked, cpu_before = len(discord.requests), cpu_s(bridge)
    time.sleep(ROUNDS * EVERY_S)
    print(f"  {ROUNDS} idle rounds: {len(discord.requests) - asked} requests, "
          f"{(cpu_s(bridge) - cpu_before) / ROUNDS * 1000:.1f} ms of CPU each")
    report_memory("peak memory", memory(bridge, "VmHWM"), 30)
    channel.campaign.close()
    discord.close()
