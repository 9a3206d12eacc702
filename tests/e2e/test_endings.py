"""How games really end, through `inspect`."""
import json
import subprocess

import pytest

from replays import BUILD, copy_of, plan, razing, shieldbattery_copy, write

DUEL = [["Raynor"], ["Kerrigan"]]
TEAMS = [["Raynor", "Duke"], ["Kerrigan", "Zasz"]]
MAP = "(4)Dunes"


@pytest.fixture
def inspect(tmp_path):
    def run(game_plan):
        (tmp_path / "a.rep").write_bytes(write(game_plan))
        return json.loads(subprocess.run(
            [BUILD / "bin" / "bwledger", "inspect", "--json", tmp_path / "a.rep"],
            stdout=subprocess.PIPE, check=True).stdout)
    return run


@pytest.mark.parametrize("sides", [DUEL, TEAMS])
def test_a_surrender_is_clear_in_the_last_losers_copy_too(inspect, sides):
    game = plan(sides, MAP)
    for copy in (game, copy_of(game, sides[1][-1])):
        verdict = inspect(copy)["verdict"]
        assert (verdict["grade"], verdict["winners"]) == ("clear", [*range(len(sides[0]))])


@pytest.mark.parametrize("silence", [2.2, 3, 180])
def test_a_razed_players_copy_asks_for_the_winners(inspect, silence):
    game = razing(DUEL, MAP, silence=silence)
    for copy in (copy_of(game, "Kerrigan"), shieldbattery_copy(game, "Kerrigan", won=False)):
        verdict = inspect(copy)["verdict"]
        assert (verdict["grade"], verdict["awaited_copies"]) == ("unknown", [0])


@pytest.mark.parametrize("chat_id", [0, 8])
@pytest.mark.parametrize("ending", [plan, razing])
def test_each_shieldbattery_winner_sees_the_partner_leave(inspect, ending, chat_id):
    game = ending(TEAMS, MAP)
    for name, partner in (("Raynor", 1), ("Duke", 0)):
        shown = inspect(shieldbattery_copy(game, name, won=True, chat_id=chat_id))
        assert shown["saver"] is None and shown["players"][partner]["left_at"] is not None
        assert (shown["verdict"]["grade"], shown["verdict"]["winners"]) == ("clear", [0, 1])
