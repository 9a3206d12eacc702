"""make_mid_turn.py FORMAT: keeps a ledger that the programs in build/ left in mid-turn, with a held
replay, a stake, a waiting purchase, a live link, a notification still owed, and a rewind."""
import json

from make import HERE, KERRIGAN, RAYNOR, SETTINGS, keep, post, replays, say
from harness import Campaign


def play(war: Campaign, name: str) -> None:
    post(war, "== #1 Raynor\n!move korhal -> hub\n!move nowhere\n"
              "== #2 Kerrigan\n!move char -> hub\n")
    game = replays.plan([[RAYNOR], [KERRIGAN]], "(5)Hub")
    war.submit(replays.write(game))
    war.submit(replays.write(replays.copy_of(game, "Kerrigan")))
    say(war, "end-turn --turn 0", "order terran army", "end-turn --turn 1",
        "rewind --to-turn 1 --reason essai", "order terran move hub -> aiur", "end-turn --turn 1")
    war.submit(replays.duel(RAYNOR, "Tass:protoss", "(6)Aiur"))
    arena = war.status()["arena"]
    say(war, f"order {arena['chooser']} arena Ice Mountain", f"order {arena['poorest']} stake 3",
        "order terran army")
    (HERE / f"{name}.link").write_text(json.dumps(war.json("link", "terran")["path"]) + "\n")


if __name__ == "__main__":
    keep("-mid-turn", play, {**SETTINGS, "notify": ["/usr/bin/tee", "-a", "events.json"]})
