"""Of several games for one battle the first counts, and of several copies none is hidden."""
import itertools
import sqlite3
import time
from contextlib import closing

import pytest

import replays
from console import Console
from handing_in import (BATCH_FILES, BATTLE_ID, EVERY_WAY, KERRIGAN, RAYNOR, RECENTLY, RECORD, WHY,
                        announced, drop_loose, fates, generate, kept_count, ladder, lay_out, result,
                        submit_list, submit_zip)
from harness import BATTLE
from watching import MAP, names

COPIES_MAX = 12


@pytest.fixture
def war(campaign):
    return campaign.init(start=BATTLE, notify=RECORD)


def plan(hour, winner, **options):
    return replays.plan([[RAYNOR], [KERRIGAN]], MAP, winner=winner, start=RECENTLY + 3600 * hour,
                        **options)


def game(hour, winner):
    """Raynor is side 0."""
    return replays.write(plan(hour, winner))


def chatty(game_plan, count, first=0):
    """Copies that differ by a line of chat."""
    return {f"false{i}.rep": {**game_plan, "chat": [
        {"frame": 100, "slot": 0, "text": f"hello {i}"}, *game_plan["chat"]]}
        for i in range(first, first + count)}


@pytest.mark.parametrize("way", EVERY_WAY)
def test_the_first_game_counts_though_it_is_read_batches_later(war, tmp_path, way):
    way(war, {"friendly.rep": game(1, 1), **ladder(tmp_path, 2 * BATCH_FILES + 9),
              "battle.rep": game(0, 0), "rematch.rep": game(2, 1)})
    assert result(war) == ("terran", False)
    assert [fates(war)[name] for name in ("battle.rep", "friendly.rep", "rematch.rep")] == [
        "counted", "battle_settled", "battle_settled"]
    assert announced(war).count("verdict") == 1
    war.run("end-turn", "--turn", 4)
    assert war.json("review")["held"] == []


@pytest.mark.parametrize("order", itertools.permutations(range(3)), ids=str)
@pytest.mark.parametrize("way", [drop_loose, submit_zip])
def test_the_first_game_counts_in_every_order(war, way, order):
    way(war, {f"{hour}.rep": game(hour, min(hour, 1)) for hour in order})
    assert result(war) == ("terran", False) and fates(war)["0.rep"] == "counted"


@pytest.mark.parametrize("order", itertools.permutations(range(3)), ids=str)
def test_one_at_a_time_the_first_game_counts_or_disputes(war, order):
    for hour in order:
        war.submit(game(hour, min(hour, 1)), f"{hour}.rep")
    assert (result(war), fates(war)["0.rep"]) == (
        (("terran", False), "counted") if order[0] == 0 else (("zerg", True), "played_first"))


def test_end_turn_pays_the_winner_of_the_first_game(war):
    lay_out(war.share / "drop", {"friendly.rep": game(1, 1), "battle.rep": game(0, 0)})
    war.run("end-turn", "--turn", 4)
    assert war.status()["factions"]["terran"]["credits"] == 6 + 5


@pytest.mark.parametrize("turns", [0, 2])
@pytest.mark.parametrize("ruling, winner, fate", [
    (["uphold", BATTLE_ID], "zerg", "superseded"),
    (["amend", BATTLE_ID, "--winner", "terran"], "terran", "superseded"),
    (["void", BATTLE_ID], None, "before_void"),
])
def test_an_earlier_game_disputes_the_result_until_the_gm_rules(war, turns, ruling, winner, fate):
    war.submit(game(1, 1), "friendly.rep")
    for turn in range(4, 4 + turns):
        war.run("end-turn", "--turn", turn)
    earlier = game(0, 0)
    assert war.submit(earlier, "battle.rep")["reason"] == "played_first"
    assert result(war) == ("zerg", True) and announced(war)[-1] == "hold"
    war.run("end-turn", "--turn", 4 + turns, code=3)
    war.run(*ruling, *WHY)
    assert (result(war), fates(war)["battle.rep"]) == ((winner, False), fate)
    # The GM is not asked twice.
    war.submit(earlier, "again.rep")
    assert result(war) == (winner, False)
    war.run("end-turn", "--turn", 4 + turns)
    war.run("verify")


@pytest.mark.parametrize("words, winner", [
    (["reject", "r1", *WHY], "zerg"),
    (["accept", "r1", "--winner", "terran", *WHY], "terran"),
])
def test_a_later_game_waits_behind_one_whose_winner_is_in_doubt(war, words, winner):
    war.submit(game(0, None))
    assert war.submit(game(1, 1))["reason"] == "earlier_game"
    war.run(*words)
    assert result(war) == (winner, False)


@pytest.mark.parametrize("handed_in_before", [True, False])
def test_after_a_void_a_game_played_before_it_needs_the_gm(war, handed_in_before):
    war.submit(game(0, 0))
    if handed_in_before:
        war.submit(game(1, 1), "friendly.rep")
    war.run("void", BATTLE_ID, *WHY)
    if not handed_in_before:
        war.submit(game(1, 1), "friendly.rep")
    assert (result(war), fates(war)["friendly.rep"]) == ((None, False), "before_void")
    war.run("accept", "r2", *WHY)
    assert result(war) == ("zerg", False)


def test_after_a_void_the_rematch_counts_and_stays_undisputed(war):
    war.submit(game(0, 0))
    war.submit(game(1, 1))
    war.run("void", BATTLE_ID, *WHY)
    war.submit(replays.duel(RAYNOR, KERRIGAN, MAP, start=int(time.time()) + 5))
    war.submit(game(2, 1))
    assert result(war) == ("terran", False)


def test_a_void_rewrites_the_receipts_of_duplicates(war):
    for name in "abc":
        war.submit(replays.write(replays.copy_of(plan(0, 0), "Kerrigan" if name == "b" else
                                                 "Raynor")), name)
    war.run("void", BATTLE_ID, *WHY)
    assert names(war.share / "receipts") == [
        f"{name} - r{i} - rejected.txt" for i, name in enumerate("abc", 1)]
    assert all("voided" in receipt.read_text() for receipt in war.receipts())


@pytest.mark.parametrize("distinct", [False, True])
def test_no_flood_of_false_copies_hides_the_true_one(campaign, tmp_path, distinct):
    campaign.init(start={**BATTLE, "phase": "purchases"})
    false = generate(tmp_path, chatty(plan(0, 1), 44))
    false = list((false if distinct else dict.fromkeys(false, false["false0.rep"])).items())
    submit_list(campaign, dict(false[:30]))
    true = campaign.submit(game(0, 0))
    submit_list(campaign, dict(false[30:]))
    campaign.run("advance")
    assert result(campaign)[0] is None
    held = campaign.json("review")["held"]
    assert {file["reason"] for file in held} == {"copies_disagree"}
    assert true["id"] in [file["id"] for file in held]
    assert kept_count(campaign) == (COPIES_MAX + 1 if distinct else 2)
    assert ("too_many_copies" in fates(campaign).values()) == distinct


def test_a_copy_past_the_limit_still_disputes_a_result(war, tmp_path):
    submit_list(war, generate(tmp_path, chatty(plan(0, 1), 30)))
    assert war.submit(game(0, 0))["reason"] == "contradicts_result"
    assert result(war) == ("zerg", True)


def test_each_copy_shows_its_own_story_first(war):
    said = {"r1": "well played", "r2": "so close"}
    for winner, words in enumerate(said.values()):
        game_plan = plan(0, winner)
        game_plan["chat"].append({"frame": 19000, "slot": 0, "text": words})
        war.submit(replays.write(game_plan))
    gm = Console(war).visitor("gm")
    for own, other in itertools.permutations(said):
        chat = [line["text"] for line in war.json("show", own)["chat"]]
        assert said[own] in chat and said[other] not in chat
        for screen in (war.run("show", own).out, gm.get(f"review?replay={own}").text):
            assert screen.index(said[own]) < screen.index(said[other])


def test_a_held_team_game_names_the_copy_and_the_word_that_it_awaits(campaign):
    campaign.init(start={**BATTLE, "armies": {"terran": ["sandstorm"] * 2,
                                              "zerg": ["sandstorm"] * 2}})
    game_plan = replays.plan([[RAYNOR, "Horner"], [KERRIGAN, "Zagara:zerg"]], MAP)
    held = campaign.submit(replays.write(replays.copy_of(game_plan, "Kerrigan")))
    assert held["outcome"] == "held"
    assert "The copy saved by Raynor, Horner or Zagara may settle it" in held["text"]
    assert "Kerrigan" in held["text"] and f'"concede {BATTLE_ID}"' in held["text"]
    campaign.submit(replays.write(replays.copy_of(game_plan, "Horner")))
    assert result(campaign) == ("terran", False)


def test_no_copy_is_asked_for_when_none_could_help(war):
    held = war.submit(replays.duel(RAYNOR, KERRIGAN, MAP))
    war.run("void", held["battle"], *WHY)
    game_plan = replays.plan([[RAYNOR], [KERRIGAN]], MAP, start=int(time.time()) + 5, chat=[])
    game_plan["players"][1]["dropped"] = True
    held = war.submit(replays.write(game_plan))
    assert held["reason"] == "disconnection" and "The copy saved" not in held["text"]
    assert "Kerrigan can settle it by conceding" in held["text"]


def test_a_korean_name_in_a_legacy_file_points_to_the_encoding(campaign):
    campaign.init(start=BATTLE, factions=[{"id": "terran", "race": "terran", "commander": "임요환"},
                                          {"id": "zerg", "race": "zerg", "commander": "Kerrigan"}])
    held = campaign.submit(replays.duel("임요환:terran", KERRIGAN, MAP, era="legacy",
                                        encoding="CP949"))
    assert "legacy_encoding" in held["text"] and "alias" not in held["text"]
    campaign.write(replays={"legacy_encoding": "CP949"}).run("reconfigure")
    assert result(campaign) == ("terran", False)


@pytest.mark.parametrize("other_winner, expected", [(0, "terran"), (1, None)])
def test_a_copy_in_a_later_batch_is_weighed_before_anything_counts(war, tmp_path, other_winner,
                                                                   expected):
    other = replays.write(replays.copy_of(plan(0, other_winner), "Kerrigan"))
    submit_zip(war, {"a.rep": game(0, 0), **ladder(tmp_path, BATCH_FILES), "b.rep": other})
    assert result(war)[0] == expected
    assert sorted(fates(war)[name] for name in ("a.rep", "b.rep")) == (
        ["counted", "same_game"] if expected else ["copies_disagree"] * 2)


def test_a_held_games_remedy_never_names_a_winner_who_has_since_conceded(war):
    game_plan = replays.plan([["Raynor:protoss"], [KERRIGAN]], MAP)
    game_plan["players"][1]["dropped"] = True
    assert war.submit(replays.write(game_plan))["reason"] == "off_race"
    war.run("order", "terran", f"concede {BATTLE_ID}")
    assert "--winner terran" not in war.run("review").out
    war.run("accept", "r1", *WHY)
    assert result(war) == ("zerg", False)


def test_a_game_that_was_a_player_short_counts_once_the_seat_is_gone(campaign):
    campaign.init(start={**BATTLE, "armies": {"terran": ["sandstorm"] * 2, "zerg": ["sandstorm"]}})
    assert campaign.submit(game(0, 0))["reason"] == "too_few_players"
    campaign.run("remove", "terran", "army", "sandstorm", *WHY)
    assert result(campaign) == ("terran", False)


def test_naming_an_ally_settles_a_game_whose_sides_were_unclear(campaign):
    campaign.init(start={**BATTLE, "armies": {"terran": ["sandstorm"] * 2, "zerg": ["sandstorm"]}})
    guest_last = replays.game([[RAYNOR], ["Horner"], [KERRIGAN]], MAP, winner=1)
    assert campaign.submit(guest_last)["reason"] == "sides_unclear"
    campaign.run("order", "terran", "ally Horner")
    assert result(campaign) == ("terran", False)


def test_a_held_game_is_judged_again_without_its_bytes(war):
    renamed = replays.game([[RAYNOR], ["Queen:zerg"]], MAP)
    assert war.submit(renamed)["reason"] == "unknown_player"
    with closing(sqlite3.connect(war.ledger)) as ledger, ledger:
        ledger.execute("UPDATE contents SET bytes = x'00'")
    war.run("alias", "Kerrigan", "Queen")
    assert [file["outcome"] for file in war.replays()] == ["counted"]
