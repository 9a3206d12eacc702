"""Generated replays, through make-replay. tests/support/replay_writer.h describes a plan.

    duel("Raynor:terran", "Kerrigan:zerg", "(5)Sandstorm")     # the bytes; Raynor wins, clearly
    game([["Raynor:terran", "Guest"], ["Kerrigan:zerg"]], "(5)Sandstorm", era="legacy")

    p = plan([["Raynor:terran"], ["Kerrigan:zerg"]], "(5)Sandstorm")
    write(p), write(copy_of(p, "Kerrigan"))                    # two copies of one game

A generated map never has an official hash: under an official title it is held as `map_differs`
until it is pinned. Its hash depends only on its title, slots, `edition` and `real_size`.
"""
import json
import os
import re
import subprocess
import time
from pathlib import Path
from typing import Any, Iterable, Optional, Sequence

Plan = dict[str, Any]

BUILD = Path(os.environ.get("BWL_BUILD", Path(__file__).resolve().parents[2] / "build"))
FREE_FOR_ALL, MELEE, TOP_VS_BOTTOM = 3, 2, 15
_last_start = 0


def _fresh_start() -> int:
    """Now, or a little later: the start time is the seed, which tells games apart."""
    global _last_start
    _last_start = max(int(time.time()), _last_start + 1)
    return _last_start


def plan(sides: Sequence[Sequence[str]], map_name: str, *, winner: Optional[int] = 0,
         start: Optional[int] = None, era: str = "1.21", frames: int = 20000,
         watchers: Sequence[str] = (), edition: int = 0, real_size: bool = False,
         **overrides: Any) -> Plan:
    """A game between `sides` of "Name" or "Name:race", saved by the winner.

    `winner` indexes `sides`; with None, nobody leaves or talks and the verdict is unknown.
    """
    named = re.fullmatch(r"\((\d)\)\s*(.*)", map_name)
    if named is None:
        raise ValueError(f"{map_name!r} should look like '(5)Sandstorm'")
    in_teams = len(sides) == 2 and max(map(len, sides)) > 1
    players: list[Plan] = []
    alliances: list[Plan] = []
    chat: list[Plan] = []
    for index, side in enumerate(sides):
        slots = list(range(len(players), len(players) + len(side)))
        for slot, entry in zip(slots, side):
            name, race = re.split(r":(?=(?:zerg|terran|protoss)$)|$", entry, maxsplit=1)
            players.append({"slot": slot, "name": name, "race": race or "terran",
                            "team": index + 1 if in_teams else 0})
            if len(side) > 1 and not in_teams:
                alliances.append({"frame": 100, "slot": slot, "allies": slots})
            if winner is not None and index != winner:
                players[-1]["left_at"] = frames - 200 + 20 * slot
                chat.append({"frame": frames - 240 + 20 * slot, "slot": slot, "text": "gg"})
    players += [{"slot": len(players) + i, "name": name, "watcher": True}
                for i, name in enumerate(watchers)]
    solo_type = MELEE if len(sides) == 2 or alliances else FREE_FOR_ALL
    return {"format": era, "start_time": _fresh_start() if start is None else int(start),
            "frames": frames, "game_type": TOP_VS_BOTTOM if in_teams else solo_type,
            "map": {"title": named[2], "slots": int(named[1]), "edition": edition,
                    "bytes": 400_000 if real_size else 0},
            "pace": 4 if real_size else 48, "players": players, "alliances": alliances,
            "chat": chat, **overrides}


def copy_of(game_plan: Plan, name: str) -> Plan:
    """The same game as saved by `name`, which ends where they leave."""
    player = next(player for player in game_plan["players"] if player["name"] == name)
    end = player.get("left_at", game_plan["frames"] + 5) - 5
    return {**game_plan, "saver": player["slot"], "frames": end}


def razing(sides: Sequence[Sequence[str]], map_name: str, *, silence: float = 3.0,
           **options: Any) -> Plan:
    """The first side destroys the others and leaves, `silence` seconds after their last command.

    Give it to `copy_of` or `shieldbattery_copy`.
    """
    game_plan = plan(sides, map_name, winner=None, **{"pace": 8, **options})
    end = game_plan["frames"] - 100
    for player in game_plan["players"][:sum(map(len, sides))]:
        if player["slot"] < len(sides[0]):
            player["left_at"] = end
        else:
            player["silent_from"] = end - 5 - round(silence / 0.042)
    return game_plan


def shieldbattery_copy(game_plan: Plan, name: str, *, won: bool, chat_id: int = 8) -> Plan:
    """The game as ShieldBattery 11 saves it for `name`. Its chat names no saver.

    A winner's copy shows everybody else leaving at the victory: where the plan has the winner
    leave, or else 60 frames after the last loser.
    """
    marks = {"shieldbattery": "11.0.0", "chat_id": chat_id}
    if not won:
        return {**copy_of(game_plan, name), **marks}
    players = game_plan["players"]
    saver = next(player for player in players if player["name"] == name)
    victory = saver.get("left_at") or 60 + max(player.get("left_at", 0) for player in players)
    return {**game_plan, **marks, "saver": saver["slot"], "frames": victory + 5,
            "players": [{"left_at": victory, **player} for player in players]}


def _run(plans: Iterable[Plan]) -> bytes:
    text = "\n".join(map(json.dumps, plans))
    return subprocess.run([BUILD / "tests" / "make-replay"], input=text.encode(),
                          stdout=subprocess.PIPE, check=True).stdout


def write(game_plan: Plan) -> bytes:
    return _run([game_plan])


def write_files(plans: dict[Path, Plan]) -> None:
    """Many files from one process."""
    _run({**game_plan, "path": str(path)} for path, game_plan in plans.items())


def game(sides: Sequence[Sequence[str]], map_name: str, **options: Any) -> bytes:
    return write(plan(sides, map_name, **options))


def duel(winner: str, loser: str, map_name: str, **options: Any) -> bytes:
    return game([[winner], [loser]], map_name, **options)
