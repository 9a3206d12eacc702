"""An arena's game that is handed in after its stakes have been returned."""
import pytest

import replays
from handing_in import (BATCH_FILES, WHY, drop_folder_on_daemon, fates, ladder, submit_list,
                        submit_zip)
from test_time import ARENA, THREE, THREE_DEADLINES, Forum, at, stake_arena
from test_time_mixed import run_at

SETTINGS = {**THREE, "rules": {"arena_maps": ["(3)Pit"]},
            "start": {"credits": {"terran": 29, "zerg": 29, "protoss": 29}}}
PROTOSS, ZERG = 0, 2


def game(winner, hour=21, day="mon"):
    return replays.game(ARENA, "(3)Pit", start=at(day, hour, 1), game_type=2, winner=winner)


def closed_arena(campaign, spends=False):
    forum = Forum(campaign, **SETTINGS)
    stake_arena(forum, 1)
    if spends:
        forum.post("Raynor", at("wed", 8, 1), "!army")
    forum.read(at("thu", 9, 1))
    return forum


def winner(campaign):
    assert campaign.json("verify")["ok"]
    return campaign.json("show", "T0-arena")["winner"]


@pytest.mark.parametrize("day, spends, fate", [
    ("mon", False, "counted"), ("mon", True, "superseded"), ("wed", False, "no_battle")])
def test_it_counts_if_it_was_played_in_time_and_undoes_no_order(campaign, day, spends, fate):
    forum = closed_arena(campaign, spends)
    before = forum.faction("protoss")["credits"]
    told = campaign.submit(game(PROTOSS, day=day))["text"]
    assert fates(campaign) == {"game.rep": fate} and ("bwledger accept" in told) == spends
    assert forum.faction("protoss")["credits"] == before + (4 if fate == "counted" else 0)
    assert forum.where() == (1, "battles") and campaign.json("verify")["ok"]


@pytest.mark.parametrize("way", [submit_zip, drop_folder_on_daemon])
def test_the_first_game_counts_in_any_batch(campaign, tmp_path, way):
    closed_arena(campaign)
    way(campaign, {"friendly.rep": game(ZERG, 22), **ladder(tmp_path, BATCH_FILES),
                   "arena.rep": game(PROTOSS)})
    assert winner(campaign) == "protoss"


@pytest.mark.parametrize("together", [True, False])
def test_a_doubtful_game_keeps_its_place_until_the_gm_accepts_it(campaign, together):
    forum = closed_arena(campaign)
    before = forum.faction("protoss")["credits"]
    files = {"arena.rep": game(None), "friendly.rep": game(ZERG, 22)}
    for batch in [files] if together else [{name: data} for name, data in files.items()]:
        submit_list(campaign, batch)
    assert winner(campaign) is None
    assert "accept r1 --battle T0-arena" in campaign.run("review").out
    assert "accept its replay" in campaign.run("void", "T0-arena", *WHY, code=1).err
    campaign.run("accept", "r1", "--winner", "protoss", *WHY)
    assert (winner(campaign), fates(campaign)["arena.rep"]) == ("protoss", "counted")
    assert forum.faction("protoss")["credits"] == before + 4 and forum.where() == (1, "battles")


def test_no_other_game_takes_a_voided_arena(campaign):
    closed_arena(campaign)
    campaign.submit(game(PROTOSS))
    campaign.run("void", "T0-arena", *WHY)
    for hour in 20, 22:
        campaign.submit(game(ZERG, hour))
    assert winner(campaign) is None


def test_it_counts_in_a_campaign_with_no_forum(campaign):
    Forum(campaign, schedule={**THREE_DEADLINES, "wait_for_import": False}, **SETTINGS)
    run_at(campaign, at("sun", 23), "end-turn")
    for faction, order in [("terran", "arena Pit"), ("terran", "stake 2"), ("zerg", "follow"),
                           ("protoss", "follow")]:
        run_at(campaign, at("mon", 9, 1), "order", faction, order)
    run_at(campaign, at("tue", 23.1, 1), "advance", "--if-due")
    run_at(campaign, at("wed", 8, 1), "submit", campaign.drop(game(PROTOSS), ".arena.rep"))
    assert winner(campaign) == "protoss"


def test_a_game_older_than_undated_stakes_is_seated_with_all_of_them(campaign):
    campaign.init(**SETTINGS).run("end-turn", "--force")
    campaign.run("import", stdin=b"== #1 Raynor\n!arena Pit\n!stake 2\n== #2 Kerrigan\n!follow\n"
                                 b"== #3 Tassadar\n!follow\n")
    assert campaign.submit(game(PROTOSS))["reason"] == "too_old"
    campaign.run("accept", "r1", *WHY)
    players = campaign.json("show", "T0-arena")["players"]
    assert {(each["faction"], each["guest"]) for each in players} == {
        ("protoss", False), ("terran", False), ("zerg", False)}
