"""The GM's rulings on replays and battles."""
import shlex

import pytest

import replays
from harness import BATTLE

RAYNOR, KERRIGAN, MAP = "Raynor:terran", "Kerrigan:zerg", "(5)Dust Bowl"
WHY = ("--reason", "As agreed on the forum")


@pytest.fixture
def war(campaign):
    return campaign.init(start=BATTLE, gm="Raynor")


def doubtful_game():
    return replays.game([[RAYNOR], [KERRIGAN]], MAP, winner=None)


def winner(campaign):
    return campaign.json("show", "T4-sandstorm")["winner"]


def outcomes(campaign):
    return [arrival["outcome"] for arrival in campaign.replays()]


def disputed(campaign):
    return [battle["id"] for battle in campaign.json("review")["disputed"]]


@pytest.mark.parametrize("words, faction, field, value", [
    ("forfeit T4-sandstorm --loser zerg", "terran", "territories", ["korhal", "sandstorm"]),
    ("adjust terran --credits 7", "terran", "credits", 7),
    ("place terran garrison korhal", "terran", "garrisons", ["korhal"]),
    ("remove terran army sandstorm", "terran", "armies", []),
    ("give ice terran", "terran", "territories", ["korhal", "ice"]),
    ("give ice --neutral", "zerg", "territories", ["char"]),
])
def test_a_ruling_needs_a_reason_and_is_published(war, words, faction, field, value):
    war.run(*words.split(), code=2)
    war.run(*words.split(), "--reason", " ", code=1)
    war.run(*words.split(), *WHY)
    assert war.status()["factions"][faction][field] == value
    assert WHY[1] in war.run("log").out and WHY[1] in war.run("report").out


def test_a_ruling_is_marked_when_the_gm_is_a_party(war):
    assert not war.json("adjust", "zerg", "--credits", 5, *WHY)["entries"][0]["gm_is_party"]
    assert "GM is a party" not in war.run("log").out
    war.run("forfeit", "T4-sandstorm", "--loser", "zerg", *WHY)
    assert "GM is a party" in war.run("log").out


def test_credits_can_be_taken_but_never_below_zero(war):
    war.run("adjust", "zerg", "--credits", "+8", *WHY)
    war.run("adjust", "zerg", "--credits", "-5", *WHY)
    war.run("adjust", "zerg", "--credits=-4", *WHY, code=1)
    assert [line["balance"] for line in war.lines("statement", "zerg")] == [8, 3]


def test_a_replaced_commander_plays_the_battle(war):
    assert war.submit(replays.duel(RAYNOR, "Zagara:zerg", MAP))["outcome"] == "held"
    war.run("commander", "zerg", "Zagara", *WHY)
    assert (outcomes(war), winner(war)) == (["counted"], "terran")


def test_a_doubtful_game_holds_the_turn_until_it_is_accepted(war):
    assert war.submit(doubtful_game())["outcome"] == "held"
    assert "r1" in war.run("end-turn", "--turn", 4, code=3).err
    assert "--winner" in war.run("accept", "r1", *WHY, code=1).err
    war.run("accept", "r1", "--winner", "zerg", *WHY)
    assert (outcomes(war), winner(war)) == (["counted"], "zerg")
    war.run("end-turn", "--turn", 4)


def test_a_rejected_replay_frees_the_turn_and_can_still_be_accepted(war):
    war.submit(doubtful_game())
    war.run("reject", "r1", *WHY)
    assert [file["id"] for file in war.json("review")["rejected"]] == ["r1"]
    assert WHY[1] in war.run("log").out and WHY[1] in war.run("report").out
    war.run("end-turn", "--turn", 4)
    war.run("accept", "r1", "--battle", "T4-sandstorm", "--winner", "terran", *WHY)
    assert (outcomes(war), winner(war)) == (["counted"], "terran")


@pytest.mark.parametrize("name, options, reason", [
    ("-=Jim's $HOME=-:terran", {}, "unknown_player"),
    ("-Jim-:terran", {}, "unknown_player"),
    ("Raynor:protoss", {}, "race"),
    (RAYNOR, {"start": 946684800}, "old"),
])
def test_a_near_miss_is_mended_by_the_command_that_it_gives(war, name, options, reason):
    arrival = war.submit(replays.duel(name, KERRIGAN, MAP, **options))
    assert (arrival["outcome"], arrival["battle"]) == ("held", "T4-sandstorm")
    assert reason in arrival["reason"]
    assert arrival["text"].endswith(arrival["next"]) and arrival["next"] in war.run("review").out
    program, *words = shlex.split(arrival["next"])
    assert program == "bwledger"
    war.run(*words)
    assert (outcomes(war), winner(war)) == (["counted"], "terran")


@pytest.mark.parametrize("savers", [("Raynor", "Kerrigan"), ("Kerrigan", "Raynor")])
def test_two_copies_count_once_in_either_order(war, savers):
    game = replays.plan([[RAYNOR], [KERRIGAN]], MAP)
    files = [war.folder / f"{saver}.rep" for saver in savers]
    replays.write_files({file: replays.copy_of(game, file.stem) for file in files})
    printed = war.lines("submit", *files, files[0])
    assert printed == war.replays()
    assert sorted(outcomes(war)) == ["counted", "duplicate", "duplicate"]
    assert winner(war) == "terran" and all(file.exists() for file in files)


def test_a_second_game_changes_nothing(war):
    war.submit(replays.duel(RAYNOR, KERRIGAN, MAP))
    assert war.submit(replays.duel(KERRIGAN, RAYNOR, MAP))["outcome"] in ("held", "rejected")
    assert winner(war) == "terran" and "r2" in war.run("review").out


def test_a_contradicting_copy_opens_a_dispute_that_the_gm_closes(war):
    game = replays.plan([[RAYNOR], [KERRIGAN]], MAP)
    war.submit(replays.write(game))
    war.submit(replays.game([[RAYNOR], [KERRIGAN]], MAP, winner=1, start=game["start_time"]))
    assert (disputed(war), winner(war)) == (["T4-sandstorm"], "terran")
    assert "bwledger uphold T4-sandstorm" in war.run("review").out
    war.run("end-turn", "--turn", 4, code=3)
    war.run("uphold", "T4-sandstorm", *WHY)
    assert (disputed(war), winner(war)) == ([], "terran")
    war.run("end-turn", "--turn", 4)


def test_a_faction_contests_once_and_an_amend_closes_it(war):
    war.submit(replays.duel(RAYNOR, KERRIGAN, MAP))
    war.run("order", "zerg", "contest T4-sandstorm he paused for an hour")
    assert disputed(war) == ["T4-sandstorm"]
    assert "he paused for an hour" in war.run("show", "T4-sandstorm").out
    war.run("uphold", "T4-sandstorm", *WHY)
    war.run("order", "zerg", "contest T4-sandstorm I insist", code=1)
    war.run("order", "terran", "contest T4-sandstorm she is right")
    war.run("amend", "T4-sandstorm", "--winner", "zerg", *WHY)
    assert (disputed(war), winner(war)) == ([], "zerg")


def test_a_concession_settles_a_doubtful_game(war):
    war.submit(doubtful_game())
    war.run("order", "terran", "concede T4-sandstorm")
    assert (outcomes(war), winner(war)) == (["counted"], "zerg")


def test_both_sides_can_be_required(campaign):
    campaign.init(start=BATTLE, replays={"confirm": "both_sides"})
    assert campaign.submit(replays.duel(RAYNOR, KERRIGAN, MAP))["outcome"] == "held"
    campaign.run("order", "zerg", "concéder T4-sandstorm")
    assert (outcomes(campaign), winner(campaign)) == (["counted"], "terran")


def test_review_says_who_must_play_and_flags_a_stale_battle(war):
    screen = war.run("review").out
    for words in ("Raynor (Terran, 1 seat) and Kerrigan (Zerg, 1 seat) must play", " days",
                  "bwledger forfeit T4-sandstorm --loser"):
        assert words in screen
    assert "Overdue" not in screen
    war.run("end-turn", "--turn", 4)
    war.run("end-turn", "--turn", 5)
    assert "Overdue" in war.run("review").out and war.json("review")["unrecorded"][0]["stale"]


def test_review_shows_only_the_last_rejected_files(war):
    files = [war.folder / f"junk{number}.txt" for number in range(8)]
    for file in files:
        file.write_text(f"This is {file.name}, and no replay at all.")
    war.run("submit", *files)
    screen = war.run("review").out
    assert "junk3" in screen and "junk2" not in screen and "3 older or unrelated files" in screen
    assert len(war.json("review")["rejected"]) == 8


def test_show_gives_seats_timeline_checks_and_chat(war):
    war.submit(replays.duel("Raynor:protoss", KERRIGAN, MAP))
    for shown in ("r1", "t4-SANDSTORM"):
        screen = war.run("show", shown).out
        for words in ("Seats", "Activity", "Evidence", "FAILED", "passed", "Kerrigan: gg"):
            assert words in screen
    assert [check["code"] for check in war.json("show", "r1")["checks"] if not check["passed"]] \
        == ["race"]
    war.run("show", "r2", code=1)
    war.run("show", "T4-nowhere", code=1)


def test_an_arena_that_one_of_three_forfeits_is_shown(campaign):
    campaign.run("init", "--example")
    campaign.run("end-turn", "--force")
    arena = campaign.status()["arena"]
    campaign.run("order", arena["chooser"], "arena Overlook")
    campaign.run("order", arena["poorest"], "stake 2")
    for faction in set(campaign.status()["factions"]) - {arena["poorest"]}:
        campaign.run("order", faction, "follow")
    campaign.run("forfeit", arena["id"], "--loser", "protoss", *WHY)
    campaign.run("publish")
    assert "forfeited the stake" in campaign.run("status").out
    assert "forfeited the stake" in (campaign.share / "STATUS.txt").read_text()
