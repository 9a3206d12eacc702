"""The first game wins its battle, or disputes it, whenever the files and the posts arrive."""
import pytest

import replays
from handing_in import BATTLE_ID, KERRIGAN, RAYNOR, WHY, fates, result, zipped
from harness import TERRITORIES
from test_mended_games import START
from test_time import ONE_DEADLINE, Forum, at
from test_time_mixed import run_at
from watching import MAP

ARMIES = {"terran": ["sandstorm"], "zerg": ["sandstorm", "ice"]}
ATTACK = {"phase": "moves", "armies": {"terran": ["sandstorm"], "zerg": ["ice"]}}


def war(campaign, start, **settings):
    return Forum(campaign, schedule=ONE_DEADLINE, rules={"arena": False}, start={**START, **start},
                 **settings)


def won_by(name, when, guests=(), raynor=RAYNOR, map_name=MAP):
    return replays.game([[raynor], [KERRIGAN, *guests]], map_name, start=when,
                        winner=int(name == "zerg"))


def hand_in(campaign, when, games, together):
    for name, data in {"games.zip": zipped(games)}.items() if together else games.items():
        (campaign.folder / name).write_bytes(data)
        run_at(campaign, when, "submit", campaign.folder / name)


def reinforced(campaign):
    """The battle carries over, and on Monday Zerg posts a second army."""
    forum = war(campaign, {"armies": ARMIES})
    forum.post("Raynor", at("tue"), "Hello")
    forum.read(at("thu"))
    run_at(campaign, at("sun", 23.1), "advance", "--if-due")
    forum.post("Kerrigan", at("mon", 9, 1), "!move ice -> sandstorm")
    return forum


@pytest.mark.parametrize("order, together, expected", [
    (1, True, ("zerg", False)), (1, False, ("zerg", False)), (-1, False, ("terran", True))])
def test_a_friendly_does_not_pass_a_game_that_waits_for_its_seats(campaign, order, together,
                                                                  expected):
    forum = reinforced(campaign)
    games = [("real.rep", won_by("zerg", at("tue", 20, 1), ["Guest:zerg"])),
             ("friendly.rep", won_by("terran", at("tue", 21, 1)))]
    hand_in(campaign, at("tue", 22, 1), dict(games[::order]), together)
    forum.read(at("thu", 12, 1))
    assert result(campaign) == expected


def test_a_game_from_before_a_reinforcement_disputes_the_later_one(campaign):
    reinforced(campaign).read(at("thu", 12, 1))
    hand_in(campaign, at("thu", 22, 1), {"later.rep": won_by("zerg", at("thu", 20, 1), ["Guest"]),
                                         "first.rep": won_by("terran", at("sat"))}, False)
    assert (result(campaign), fates(campaign)["first.rep"]) == (("zerg", True), "played_first")


@pytest.mark.parametrize("order, together", [(1, True), (1, False), (-1, False)])
def test_a_second_battle_begins_with_its_cause_however_late_the_first_result(campaign, order,
                                                                             together):
    reinforced(campaign).read(at("thu", 12, 1))
    games = [("first.rep", won_by("terran", at("sat"))),
             ("second.rep", won_by("zerg", at("thu", 20, 1)))]
    hand_in(campaign, at("fri", 22, 1), dict(games[::order]), together)
    assert fates(campaign) == {"first.rep": "counted", "second.rep": "counted"}
    assert "sandstorm" in campaign.status()["factions"]["zerg"]["territories"]
    assert campaign.json("verify")["ok"]


def test_a_battle_begins_with_the_post_of_a_purchase_that_waited(campaign):
    forum = war(campaign, {**ATTACK, "credits": {"zerg": 50}}, territories=[
        {**each, "bonus": "xelnaga"} if each["id"] == "ice" else each for each in TERRITORIES])
    forum.post("Kerrigan", at("mon", 9), "!xelnaga ice -> sandstorm")
    forum.read(at("thu", 12))
    hand_in(campaign, at("fri"), {"real.rep": won_by("terran", at("tue")),
                                  "friendly.rep": won_by("zerg", at("thu"))}, True)
    assert result(campaign) == ("terran", False)


def test_a_game_under_another_name_is_held_once_its_battle_is_imported(campaign):
    forum = war(campaign, ATTACK)
    forum.post("Kerrigan", at("mon", 9), "!move ice -> sandstorm")
    hand_in(campaign, at("tue", 22), {"real.rep": won_by("terran", at("tue"), raynor="Jim:terran")},
            False)
    forum.read(at("thu", 12))
    assert fates(campaign) == {"real.rep": "unknown_player"}


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("odd, ruling", [
    ({"raynor": "Jim:terran"}, ["alias", "Raynor", "Jim"]),
    ({"map_name": MAP + " 2"}, ["pin-map", "r1", "--battle", BATTLE_ID])])
def test_a_name_or_a_map_that_is_made_known_later_disputes_a_friendly(campaign, odd, ruling,
                                                                      together):
    war(campaign, {})
    hand_in(campaign, at("fri", 22), {"real.rep": won_by("terran", at("thu"), **odd),
                                      "friendly.rep": won_by("zerg", at("fri"))}, together)
    run_at(campaign, at("sat"), *ruling)
    assert result(campaign) == ("zerg", True)
    run_at(campaign, at("sat"), "uphold", BATTLE_ID, *WHY)
    run_at(campaign, at("sat"), "alias", "Kerrigan", "Sarah")
    assert result(campaign) == ("zerg", False)


def test_a_game_from_a_fast_clock_keeps_its_place(campaign):
    war(campaign, {})
    hand_in(campaign, at("thu", 19), {"real.rep": won_by("terran", at("thu", 20))}, False)
    hand_in(campaign, at("fri", 22), {"friendly.rep": won_by("zerg", at("fri"))}, False)
    assert fates(campaign) == {"real.rep": "in_future", "friendly.rep": "earlier_game"}
