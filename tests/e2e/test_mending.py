"""Changing the past, and proving that it was not changed."""
import re
import sqlite3
from contextlib import closing

import pytest

import replays
from harness import BATTLE

RAYNOR, KERRIGAN, MAP = "Raynor:terran", "Kerrigan:zerg", "(5)Dust Bowl"
WHY = ("--reason", "The names were mixed up")
POST = b"== #1 Raynor\n!move sandstorm -> korhal\n"


@pytest.fixture
def game():
    return replays.duel(RAYNOR, KERRIGAN, MAP)


@pytest.fixture
def war(campaign, game):
    """Turn 5, after terran won on turn 4."""
    campaign.init(start=BATTLE).submit(game)
    campaign.run("end-turn", "--turn", 4)
    return campaign


def credits(campaign):
    return [faction["credits"] for faction in campaign.status()["factions"].values()]


def test_amend_runs_the_later_orders_and_incomes_again(war):
    war.run("import", stdin=POST)
    war.run("end-turn", "--turn", 5)
    assert credits(war) == [2 * (6 + 5), 2 * (8 + 3)]
    amend = ("amend", "T4-sandstorm", "--winner", "zerg", *WHY)
    differences = war.json(*amend, "--dry-run")["differences"]
    assert any("Dust Bowl" in sentence for sentence in differences)
    assert credits(war) == [22, 22]
    printed = war.run(*amend).out
    assert all(sentence in printed for sentence in differences)
    status = war.status()
    assert (status["turn"], credits(war)) == (6, [2 * 6, 2 * (8 + 3 + 5)])
    assert [faction["armies"] for faction in status["factions"].values()] == [[], ["sandstorm"]]
    assert WHY[1] in war.run("log").out and WHY[1] in war.run("report").out
    assert war.json("verify")["ok"]


def test_amend_refuses_to_lose_a_game_that_was_played(war):
    war.run("place", "zerg", "army", "ice", *WHY)
    war.run("order", "terran", "move sandstorm -> ice")
    war.run("advance")
    war.run("advance")
    assert war.submit(replays.duel(RAYNOR, KERRIGAN, "(3)Ice Floe"))["outcome"] == "counted"
    before = war.ledger.read_bytes()
    assert "T5-ice" in war.run("amend", "T4-sandstorm", "--winner", "zerg", *WHY, code=1).err
    assert war.ledger.read_bytes() == before


def test_a_voided_battle_is_played_again_and_not_by_the_same_game(war, game):
    war.run("void", "T4-sandstorm", *WHY)
    assert [battle["id"] for battle in war.status()["battles"]] == ["T4-sandstorm"]
    assert credits(war) == [6, 11]
    assert war.submit(game)["outcome"] != "counted"
    assert war.submit(replays.duel(KERRIGAN, RAYNOR, MAP))["outcome"] == "counted"
    assert war.json("show", "T4-sandstorm")["winner"] == "zerg"
    assert war.json("verify")["ok"]


def test_a_rewind_deletes_nothing_and_can_be_undone(war):
    before, entries = war.status(), war.lines("log")
    war.run("rewind", "--to-turn", 6, *WHY, code=1)
    war.run("rewind", "--to-turn", 4, *WHY)
    assert (war.status()["turn"], credits(war)) == (4, [0, 0])
    assert "r1  rejected" in war.run("review").out
    everything = war.lines("log", "--all")
    assert [entry["hash"] for entry in everything[:len(entries)]] == \
        [entry["hash"] for entry in entries]
    assert [entry for entry in everything if not entry["undone"]] == war.lines("log")
    assert "(undone)" in war.run("log", "--all", "--turn", 4).out
    war.run("rewind", "--undo", *WHY)
    assert (war.status(), war.replays()[0]["outcome"]) == (before, "counted")
    assert war.json("verify")["ok"]


def test_replays_and_posts_of_undone_turns_are_handed_in_again(war, game):
    war.run("import", stdin=POST)
    before = war.status()
    war.run("rewind", "--to-turn", 4, *WHY)
    assert war.submit(game)["outcome"] == "counted"
    war.run("end-turn", "--turn", 4)
    war.run("import", stdin=POST)
    assert war.status() == before


def test_verify_looks_up_the_hash_that_a_report_printed(war):
    printed = re.search(r"\b[0-9a-f]{12,}\b", war.run("report", "--turn", 4).out)[0]
    found = war.json("verify", printed)["found"]
    assert (found["turn"], found["undone"]) == (4, False)
    war.run("amend", "T4-sandstorm", "--winner", "zerg", *WHY)
    assert "undone" in war.run("verify", printed).out
    assert war.json("verify", "0123456789ab", code=1)["faults"][0]["code"] == "unknown_hash"


def damage(campaign, statement):
    with closing(sqlite3.connect(campaign.ledger)) as ledger, ledger:
        assert ledger.execute(statement).rowcount > 0


@pytest.mark.parametrize("statement, code", [
    ("UPDATE entries SET actor = 'someone else' WHERE id = 2", "chain"),
    ("DELETE FROM entries WHERE id = 2", "chain"),
    ("UPDATE contents SET bytes = zeroblob(100)", "replay"),
    ("DELETE FROM contents", "replay"),
    ("UPDATE postings SET credits = credits + 1", "derived"),
    ("UPDATE battles SET winner = 1", "derived"),
    ("UPDATE snapshot SET state = '{}'", "derived"),
])
def test_verify_names_the_damage(war, statement, code):
    damage(war, statement)
    audit = war.json("verify", code=1)
    assert not audit["ok"] and any(code in fault["code"] for fault in audit["faults"]), audit
    assert audit["faults"][0]["text"] in war.run("verify", code=1).out


@pytest.mark.parametrize("spoil", [
    pytest.param(lambda data: b"?" * 16 + data[16:], id="header"),
    pytest.param(lambda data: data[:len(data) // 2], id="cut short"),
    pytest.param(lambda data: data[:4096] + bytes(len(data) - 4096), id="zeroed"),
])
def test_verify_names_a_file_too_damaged_to_open(campaign, spoil):
    campaign.init().ledger.write_bytes(spoil(campaign.ledger.read_bytes()))
    assert "Restore a backup" in campaign.run("status", code=4).err
    assert "database" in [fault["code"] for fault in campaign.json("verify", code=1)["faults"]]


def test_rebuild_mends_the_derived_tables(war):
    before = war.status()
    damage(war, "DELETE FROM snapshot")
    assert "rebuild" in war.run("status", code=4).err
    war.run("rebuild")
    assert war.status() == before and war.json("verify")["ok"]


def test_an_amend_tells_the_players_its_own_reason_and_what_it_changed(campaign):
    campaign.init(start=BATTLE, rules={"garrison_cost": 10, "arena": False})
    campaign.run("forfeit", "T4-sandstorm", "--loser", "zerg", "--reason", "Raynor said so")
    campaign.run("end-turn", "--turn", 4)
    campaign.run("order", "terran", "garrison korhal")
    campaign.run("advance")
    printed = campaign.run("amend", "T4-sandstorm", "--winner", "zerg", *WHY).out
    assert re.search(r'"garrison korhal" of \w+ is now refused', " ".join(printed.split()))
    settled = " ".join(campaign.run("report", "--turn", 4).out.split())
    assert WHY[1] in settled and "Raynor said so" not in settled
    assert "has 16 credits instead of 11" in " ".join(campaign.run("report").out.split())


def test_a_rewind_keeps_skipped_posts_skipped(war):
    war.run("import", "--from", 2, stdin=POST)
    war.run("rewind", "--to-turn", 5, *WHY)
    war.run("import", stdin=POST)
    assert war.status()["factions"]["terran"]["armies"] == ["sandstorm"]


def test_an_undone_file_becomes_a_duplicate_once_its_game_counts_again(war, game):
    war.run("rewind", "--to-turn", 4, *WHY)
    assert [line["reason"] for line in war.replays()] == ["undone"]
    war.submit(game)
    assert [line["outcome"] for line in war.replays()] == ["duplicate", "counted"]
    assert war.json("review")["rejected"] == []


def test_a_wrong_alias_is_refused_or_can_be_taken_back(campaign):
    campaign.init(start=BATTLE)
    assert "Raynor or Kerrigan" in campaign.run("alias", "Raynr", "Jim", code=1).err
    campaign.run("alias", "Kerrigan", "Jim")
    campaign.run("end-turn", "--turn", 4)
    campaign.run("end-turn", "--turn", 5)
    assert "unalias" in campaign.run("alias", "Raynor", "Jim", code=1).err
    campaign.run("unalias", "jim")
    campaign.run("unalias", "jim", code=1)
    campaign.run("rewind", "--to-turn", 5, *WHY)
    campaign.run("alias", "Raynor", "Jim")
    assert campaign.submit(replays.duel("Jim", KERRIGAN, MAP))["outcome"] == "counted"
    campaign.run("verify")


def test_a_game_with_another_title_and_another_name_is_mended_in_two_steps(campaign):
    campaign.init(start=BATTLE)
    held = campaign.submit(replays.duel("Jim", KERRIGAN, "(5)| iCCup | Dust Bowl 1.3"))
    assert (held["outcome"], held["next"]) == ("held", "bwledger pin-map r1")
    campaign.run("pin-map", "r1")
    assert campaign.replays()[0]["next"] == "bwledger alias Raynor Jim"
    campaign.run("unpin-map", "r1")
    campaign.run("alias", "Raynor", "Jim")
    assert campaign.replays()[0]["reason"] == "wrong_map"
    campaign.run("pin-map", "r1")
    assert campaign.replays()[0]["outcome"] == "counted"


def outcomes(campaign):
    return [(line["outcome"], line["reason"]) for line in campaign.replays()]


def test_undo_does_not_reach_for_an_older_rewind(campaign):
    campaign.init(start=BATTLE).run("rewind", "--to-turn", 4, *WHY)
    for turn in (4, 5):
        campaign.run("end-turn", "--turn", turn)
    campaign.run("rewind", "--to-turn", 5, *WHY)
    campaign.run("rewind", "--undo", *WHY)
    assert "already undone" in campaign.run("rewind", "--undo", *WHY, code=1).err
    assert campaign.status()["turn"] == 6


def test_a_rewind_cannot_part_a_mended_result_from_its_replay(war):
    war.run("amend", "T4-sandstorm", "--winner", "zerg", *WHY)
    war.run("end-turn", "--turn", 5)
    war.run("void", "T4-sandstorm", *WHY)
    war.run("rewind", "--to-turn", 6, *WHY)
    assert outcomes(war) == [("rejected", "voided")]
    assert [battle["id"] for battle in war.status()["battles"]] == ["T4-sandstorm"]
    war.run("verify")


def test_a_contradicting_copy_disputes_again_after_a_rewind(campaign):
    won = replays.plan([[RAYNOR], [KERRIGAN]], MAP)
    lost = replays.game([[RAYNOR], [KERRIGAN]], MAP, winner=1, start=won["start_time"])
    campaign.init(start=BATTLE).submit(replays.write(won))
    campaign.run("end-turn", "--turn", 4)
    campaign.submit(lost)
    campaign.run("rewind", "--to-turn", 5, *WHY)
    assert campaign.submit(lost)["reason"] == "contradicts_result"


def test_amending_back_restores_a_ruling_that_was_left_out(war):
    war.run("order", "terran", "move sandstorm -> ice")
    war.run("place", "zerg", "army", "ice", *WHY)
    war.run("forfeit", "T5-ice", "--loser", "terran", *WHY)
    before = war.status()
    war.run("amend", "T4-sandstorm", "--winner", "zerg", *WHY)
    assert war.status() != before
    war.run("amend", "T4-sandstorm", "--winner", "terran", *WHY)
    assert war.status() == before


def test_an_amend_says_where_todays_rules_decide_the_past_otherwise(war):
    (entry,) = [line["entry"] for line in war.lines("log") if line["command"] == "advance"]
    with closing(sqlite3.connect(war.ledger)) as ledger, ledger:
        # As if the release of that day had paid another income.
        assert ledger.execute("UPDATE entries SET events = replace(events, '\"credits\":6', "
                              "'\"credits\":7') WHERE id = ?", [entry]).rowcount
    before = war.status()
    refusal = war.run("amend", "T4-sandstorm", "--winner", "zerg", *WHY, code=1).err
    assert f"from turn 4 on, at #{entry} (advance)" in refusal
    assert war.status() == before
    forced = war.json("amend", "T4-sandstorm", "--winner", "zerg", "--force", *WHY)
    assert f"#{entry} (advance)" in forced["notes"][0]
