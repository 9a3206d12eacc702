"""How games really end, through `inspect` and in a campaign."""
import pytest

from harness import BATTLE, bwledger
from replays import copy_of, plan, razing, shieldbattery_copy, write

DUEL = [["Raynor"], ["Kerrigan:zerg"]]
TEAMS = [["Raynor", "Duke"], ["Kerrigan:zerg", "Zasz"]]
MAP = "(5)Dust Bowl"


@pytest.fixture
def inspect(tmp_path):
    def run(game_plan):
        (tmp_path / "a.rep").write_bytes(write(game_plan))
        return bwledger("inspect", "--json", tmp_path / "a.rep").json
    return run


@pytest.mark.parametrize("sides", [DUEL, TEAMS])
def test_a_surrender_is_clear_in_the_last_losers_copy_too(inspect, sides):
    game = plan(sides, MAP)
    for copy in (game, copy_of(game, sides[1][-1].split(":")[0])):
        verdict = inspect(copy)["verdict"]
        assert (verdict["grade"], verdict["winners"]) == ("clear", [*range(len(sides[0]))])


@pytest.mark.parametrize("silence", [2.2, 3, 180])
def test_a_razed_players_copy_shows_no_winner(inspect, silence):
    game = razing(DUEL, MAP, silence=silence)
    for copy in (copy_of(game, "Kerrigan"), shieldbattery_copy(game, "Kerrigan", won=False)):
        verdict = inspect(copy)["verdict"]
        assert (verdict["grade"], verdict["evidence"][-1]["code"]) == ("unknown", "silent")


@pytest.mark.parametrize("chat_id", [0, 8])
@pytest.mark.parametrize("ending", [plan, razing])
def test_each_shieldbattery_winner_sees_the_partner_leave(inspect, ending, chat_id):
    game = ending(TEAMS, MAP)
    for name, partner in (("Raynor", 1), ("Duke", 0)):
        shown = inspect(shieldbattery_copy(game, name, won=True, chat_id=chat_id))
        assert shown["saver"] is None and shown["players"][partner]["left_at"] is not None
        assert (shown["verdict"]["grade"], shown["verdict"]["winners"]) == ("clear", [0, 1])


def hand_in(campaign, seats, copies):
    """The outcome of each copy, then the battle's winner and whether it is disputed."""
    campaign.init(start={**BATTLE, "armies": {"terran": ["sandstorm"] * seats,
                                              "zerg": ["sandstorm"] * seats}})
    outcomes = [campaign.submit(write(copy))["outcome"] for copy in copies]
    return (outcomes, campaign.json("show", "T4-sandstorm")["winner"],
            bool(campaign.json("review")["disputed"]))


@pytest.mark.parametrize("ending", [plan, razing])
def test_two_shieldbattery_winners_hand_in_one_game(campaign, ending):
    game = ending(TEAMS, MAP)
    copies = [shieldbattery_copy(game, name, won=True) for name in ("Raynor", "Duke")]
    assert hand_in(campaign, 2, copies) == (["counted", "duplicate"], "terran", False)


@pytest.mark.parametrize("names", [("Raynor", "Kerrigan"), ("Kerrigan", "Raynor")])
def test_a_shieldbattery_razing_counts_in_either_order(campaign, names):
    game = razing(DUEL, MAP)
    copies = [shieldbattery_copy(game, name, won=name == "Raynor") for name in names]
    assert hand_in(campaign, 1, copies)[1:] == ("terran", False)


@pytest.mark.parametrize("silence", [3, 180])
def test_a_winner_who_types_gg_and_leaves_does_not_lose(campaign, silence):
    game = razing(DUEL, MAP, silence=silence, chat=[{"frame": 19880, "slot": 0, "text": "gg"}])
    outcomes, winner, _ = hand_in(campaign, 1, [copy_of(game, "Raynor"), copy_of(game, "Kerrigan")])
    assert (outcomes[0], winner) == ("held", None)


def test_an_idle_winners_copy_disputes_the_losers(campaign):
    game = razing(DUEL, MAP)
    game["players"][0]["silent_from"] = 19000
    copies = [copy_of(game, "Kerrigan"), copy_of(game, "Raynor")]
    assert hand_in(campaign, 1, copies) == (["counted", "held"], "zerg", True)
