"""Running history again gives no battle to the wrong game, and takes none from the right one."""
import pytest

import replays
from handing_in import BATTLE_ID, KERRIGAN, RAYNOR, WHY, fates, result
from harness import BATTLE
from test_time import ONE_DEADLINE, THREE, Forum, at
from test_time_mixed import run_at
from watching import MAP

START = {name: value for name, value in BATTLE.items() if name != "time"}
TERRAN, ZERG = 0, 1


def plan(winner, day, hour=20):
    return replays.plan([[RAYNOR], [KERRIGAN]], MAP, winner=winner, start=at(day, hour))


def hand_in(campaign, when, name, game_plan):
    (campaign.folder / name).write_bytes(replays.write(game_plan))
    run_at(campaign, when, "submit", campaign.folder / name)


def last_entry(campaign, command):
    return [each["entry"] for each in campaign.lines("log") if each["command"] == command][-1]


@pytest.mark.parametrize("imported_before", [False, True])
@pytest.mark.parametrize("friendly", ["thu", "sat"])
@pytest.mark.parametrize("ruling, winner", [("void", None), ("forfeit", "terran")])
def test_a_late_post_lets_no_friendly_past_a_ruling(campaign, ruling, winner, friendly,
                                                    imported_before):
    forum = Forum(campaign, schedule=ONE_DEADLINE, start=START)
    forum.post("Raynor", at("wed"), "Hello")
    if imported_before:
        forum.read(at("thu", 9))
    forum.post("Kerrigan", at("thu", 10), "!ally Zagara")
    if ruling == "void":
        hand_in(campaign, at("fri", 21), "battle.rep", plan(TERRAN, "fri"))
    else:
        run_at(campaign, at("sun"), "forfeit", BATTLE_ID, "--loser", "zerg", *WHY)
    run_at(campaign, at("sun", 23.1), "advance", "--if-due")
    hand_in(campaign, at("mon", 9, 1), "friendly.rep", plan(ZERG, friendly))
    if ruling == "void":
        run_at(campaign, at("mon", 10, 1), "void", BATTLE_ID, *WHY)
    assert [each["outcome"] for each in forum.read(at("thu", 12, 1))["answers"]] == ["done"]
    assert result(campaign) == (winner, False) and campaign.json("verify")["ok"]


def test_a_void_outlasts_a_rewind_that_leaves_the_battle_open(campaign):
    campaign.init(start=BATTLE).submit(replays.write(plan(TERRAN, "fri")))
    campaign.run("end-turn")
    campaign.run("void", BATTLE_ID, *WHY)
    campaign.run("rewind", "--to-turn", 5, *WHY)
    assert campaign.submit(replays.write(plan(ZERG, "sat")))["reason"] == "before_void"
    assert campaign.json("verify")["ok"]


def test_a_game_whose_rejection_is_struck_disputes_the_later_one(campaign):
    campaign.init(start=BATTLE).submit(replays.write(plan(None, "fri")), "first.rep")
    campaign.run("reject", "r1", *WHY)
    rejection = last_entry(campaign, "note")
    campaign.submit(replays.write(plan(ZERG, "sat")))
    campaign.run("strike", rejection, *WHY)
    assert (result(campaign), fates(campaign)["first.rep"]) == (("zerg", True), "played_first")


def test_a_battle_that_a_strike_reopens_gets_its_first_game(campaign):
    campaign.init(start=BATTLE, **THREE).run("retire", "zerg", *WHY)
    for winner, day in (ZERG, "sat"), (TERRAN, "fri"):
        assert campaign.submit(replays.write(plan(winner, day)))["reason"] == "no_battle"
    campaign.run("strike", last_entry(campaign, "retire"), *WHY)
    assert result(campaign) == ("terran", False)


def test_a_struck_forfeit_holds_the_game_again(campaign):
    campaign.init(start=BATTLE).submit(replays.write(plan(None, "fri")))
    campaign.run("forfeit", BATTLE_ID, "--loser", "terran", *WHY)
    campaign.run("strike", last_entry(campaign, "forfeit"), *WHY)
    assert fates(campaign) == {"game.rep": "unclear_result"}
    campaign.run("order", "zerg", "concede sandstorm")
    assert result(campaign) == ("terran", False)


@pytest.mark.parametrize("ruling, advice", [(["amend", BATTLE_ID, "--winner", "zerg"], "amend"),
                                            (["void", BATTLE_ID], "accept")])
def test_a_correction_cannot_be_struck_and_names_what_undoes_it(campaign, ruling, advice):
    campaign.init(start=BATTLE).submit(replays.write(plan(TERRAN, "fri")))
    campaign.run(*ruling, *WHY)
    refusal = campaign.run("strike", last_entry(campaign, "mend"), *WHY, code=1).err
    assert f"bwledger {advice}" in refusal and "rewind" not in refusal


def test_every_copy_of_a_voided_game_that_is_accepted_is_a_duplicate(campaign):
    campaign.init(start=BATTLE)
    for name, saver in ("a", "Raynor"), ("b", "Kerrigan"), ("c", "Raynor"):
        campaign.submit(replays.write(replays.copy_of(plan(TERRAN, "fri"), saver)), name)
    campaign.run("void", BATTLE_ID, *WHY)
    campaign.run("accept", "r1", *WHY)
    assert fates(campaign) == {"a": "counted", "b": "same_game", "c": "same_game"}


def test_the_entry_that_a_void_leaves_in_the_past_cannot_be_struck(campaign):
    campaign.init(start=BATTLE).submit(replays.write(plan(TERRAN, "fri")))
    campaign.run("void", BATTLE_ID, *WHY)
    assert "voided" in campaign.run("strike", last_entry(campaign, "note"), *WHY, code=1).err


def test_a_concession_from_before_the_game_leaves_its_result_alone(campaign):
    forum = Forum(campaign, schedule=ONE_DEADLINE, start=START)
    hand_in(campaign, at("fri", 22), "battle.rep", plan(ZERG, "fri"))
    forum.post("Kerrigan", at("fri", 19), "!concede sandstorm")
    forum.read(at("sat"))
    assert result(campaign) == ("zerg", False)


@pytest.mark.parametrize("posted_at", [None, 20.1, 21], ids=["directly", "in the game", "after it"])
def test_a_concession_by_the_winner_disputes_the_result(campaign, posted_at):
    forum = Forum(campaign, schedule=ONE_DEADLINE, start=START)
    hand_in(campaign, at("fri", 22), "battle.rep", plan(ZERG, "fri"))
    if posted_at:
        forum.post("Kerrigan", at("fri", posted_at), "!concede sandstorm")
        run_at(campaign, at("sun", 23.1), "advance", "--if-due")
        forum.read(at("mon", 9, 1))
    else:
        campaign.run("order", "zerg", "concede sandstorm")
    assert result(campaign) == ("zerg", True)
    assert "had been counted as its win" in campaign.run("log").out


def test_a_game_of_three_keeps_its_place_when_one_side_has_left(campaign):
    armies = {name: ["sandstorm"] for name in ("terran", "zerg", "protoss")}
    campaign.init(start={**BATTLE, "armies": armies}, **THREE).run("retire", "protoss", *WHY)
    game = replays.game([[RAYNOR], [KERRIGAN], ["Tassadar:protoss"]], MAP, start=at("fri"))
    assert "no longer a side" in campaign.submit(game)["text"]
    assert campaign.submit(replays.write(plan(ZERG, "sat")))["reason"] == "earlier_game"
    campaign.run("accept", "r1", *WHY)
    assert result(campaign) == ("terran", False)
