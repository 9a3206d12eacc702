"""make.py FORMAT: plays a campaign to its end with the programs in build/, and keeps its ledger
and what they said of it. Run it once for each format, before that format is released."""
import gzip
import json
import sys
import tempfile
from pathlib import Path
from typing import Any, Callable

HERE = Path(__file__).absolute().parent
sys.path.insert(0, str(HERE.parent / "e2e"))
import replays  # noqa: E402
from harness import Campaign  # noqa: E402
from test_old_ledgers import answers  # noqa: E402

RAYNOR, KERRIGAN, TASSADAR = "Raynor:terran", "Kerrigan:zerg", "Tassadar:protoss"
SETTINGS = {
    "name": "Guerre conservée", "language": "fr", "timezone": "Europe/Paris", "gm": "Raynor",
    "factions": [{"id": "terran", "race": "terran", "commander": "Raynor", "deputies": ["Duke"]},
                 {"id": "protoss", "race": "protoss", "commander": "Tassadar"},
                 {"id": "zerg", "race": "zerg", "commander": "Kerrigan"}],
    "aliases": {"Raynor": ["Jim"]},
    "territories": [
        {"id": "korhal", "map": "(6)Korhal", "capital_of": "terran", "at": [0, 0]},
        {"id": "aiur", "map": "(6)Aiur", "capital_of": "protoss", "at": [100, 0]},
        {"id": "char", "map": "(6)Char", "capital_of": "zerg", "at": [50, 100]},
        {"id": "hub", "map": "(5)Hub", "borders": ["korhal", "aiur", "char"], "at": [50, 40]},
        {"id": "relic", "map": "(3)Relic", "bonus": "xelnaga", "borders": ["korhal"]},
        {"id": "dome", "map": "(2)Dome", "bonus": "shield", "borders": ["aiur"]}],
    "schedule": {"moves": "tue 23:00", "purchases": "wed 23:00", "battles": "sun 23:00"},
    "start": {"credits": {"terran": 120, "protoss": 40, "zerg": 5},
              "control": {"terran": ["relic"], "protoss": ["dome"]}},
}


def say(war: Campaign, *commands: str) -> None:
    for command in commands:
        war.run(*command.split())


def post(war: Campaign, thread: str) -> None:
    war.run("import", "-", stdin=thread.encode())
    say(war, "advance --force", "advance --force")


def play(war: Campaign) -> None:
    post(war, "== #1 Raynor\n!move korhal -> hub\n!army\n!garrison relic\n!move nowhere\n"
              "== #2 Kerrigan\n!move char -> hub\n!rebuild\n== #3 Tassadar\n!shield auto\n")
    first = replays.plan([[RAYNOR], ["Sarah:zerg"]], "(5)Hub", era="legacy")
    war.submit(replays.write(first))
    war.submit(replays.write(replays.copy_of(first, "Sarah")))
    war.submit(b"not a replay", "notes.txt")
    say(war, "alias Kerrigan Sarah", "order zerg contest T0-hub lag",
        "uphold T0-hub --reason vu", "end-turn --turn 0",
        "order terran arena Ice Mountain", "order zerg stake 4", "order protoss follow")
    arena = war.submit(replays.duel(KERRIGAN, TASSADAR, "(3)Ice Mountain", era="1.18"))
    say(war, f"pin-map {arena['id']}", "amend T0-arena --winner protoss --reason erreur")
    post(war, "== #4 Duke\n!move hub -> aiur\n!move korhal -> hub\n!xelnaga hub -> char\n")
    say(war, "end-turn --turn 1", "rewind --to-turn 1 --reason essai", "rewind --undo --reason non",
        "pause", "resume", "extend 2d", "adjust zerg --credits -1 --reason retard",
        "commander protoss Zeratul --reason absent")
    war.write(rules={"dead_land": "conqueror"}).run("reconfigure")
    unclear = war.submit(replays.game([[RAYNOR], [KERRIGAN, "Zasz"]], "(6)Char", winner=None))
    say(war, f"accept {unclear['id']} --battle T1-char --winner terran --reason capture",
        "end-turn --turn 2 --force", "order protoss shield off")
    post(war, "== #5 Raynor\n!move hub -> aiur\n")
    say(war, "forfeit T3-aiur --loser protoss --reason absent", "end-turn --turn 3")
    assert war.status()["winner"] == "terran"


def keep(suffix: str, player: Callable[[Campaign, str], None], settings: dict[str, Any]) -> None:
    name = f"format-{int(sys.argv[1])}{suffix}"
    with tempfile.TemporaryDirectory() as scratch:
        campaign = Campaign(Path(scratch)).init(**settings)
        player(campaign, name)
        campaign.run("backup", Path(scratch, "compact.db"))
        with (HERE / f"{name}.db.gz").open("xb") as kept:
            kept.write(gzip.compress(Path(scratch, "compact.db").read_bytes(), mtime=0))
        (HERE / f"{name}.json").write_text(json.dumps(answers(campaign), indent=1) + "\n")


if __name__ == "__main__":
    keep("", lambda war, _: play(war), SETTINGS)
