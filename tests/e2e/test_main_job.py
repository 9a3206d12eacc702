"""A replay dropped on the running daemon wins its battle and earns its income."""
import time

import pytest

import replays
from harness import BATTLE, bwledger, real_facts, real_replays, wait_until


def begin(campaign, map_name, winners, losers, start_time):
    """A battle on `field` between two sides of (name, race), each led by its first."""
    campaign.init(
        factions=[{"id": "red", "race": winners[0][1], "commander": winners[0][0]},
                  {"id": "blue", "race": losers[0][1], "commander": losers[0][0]}],
        territories=[
            {"id": "north", "map": "(6)North", "capital_of": "red", "borders": ["field"]},
            {"id": "south", "map": "(8)South", "capital_of": "blue", "borders": ["field"]},
            {"id": "field", "map": map_name}],
        start={"turn": 4, "phase": "battles", "credits": {"red": 10, "blue": 1},
               "time": time.strftime("%Y-%m-%d %H:%M", time.gmtime(start_time - 3600)),
               "armies": {"red": ["field"] * len(winners), "blue": ["field"] * len(losers)}})
    assert campaign.status()["battles"] == [
        {"id": "T4-field", "map": map_name, "seats": {"red": len(winners), "blue": len(losers)}}]


def drop_on_daemon(campaign, data):
    daemon = campaign.start()
    dropped = campaign.drop(data)
    (receipt,) = wait_until(campaign.receipts, "the receipt")
    daemon.stop()
    assert not dropped.exists() and "LastReplay" in receipt.name
    assert [file.read_bytes() for file in (campaign.share / "replays").rglob("*.rep")] == [data]
    (arrival,) = campaign.replays()
    return arrival


def assert_red_is_paid_once(campaign, map_name, armies):
    for _ in range(2):
        campaign.run("end-turn", "--turn", 4)
        status = campaign.status()
        assert (status["turn"], status["phase"], status["battles"]) == (5, "moves", [])
        assert status["factions"] == {
            "red": {"alive": True, "credits": 10 + 6 + int(map_name[1]), "garrisons": [],
                    "territories": ["north", "field"], "armies": ["field"] * armies},
            "blue": {"alive": True, "credits": 1 + 8, "garrisons": [], "territories": ["south"],
                     "armies": []}}
    assert "Turn 5" in (campaign.share / "STATUS.txt").read_text(encoding="utf-8")
    assert campaign.json("verify")["ok"]


def begin_real(campaign, file, winning_slots):
    facts = next(line["facts"] for line in real_facts() if line["file"] == file)
    map_name = "({slots}){title}".format(**facts["map"])
    winners, losers = ([(player["name"], player["race"]) for player in facts["players"]
                        if (player["slot"] in winning_slots) == won] for won in (True, False))
    begin(campaign, map_name, winners, losers, facts["start_time"])
    return map_name


@pytest.mark.parametrize("file, winning_slots", [
    pytest.param("legacy-0643ce41.rep", [3], id="legacy"),
    pytest.param("legacy-2514be2a.rep", [0, 1], id="team game"),
    pytest.param("legacy-51ce075d.rep", [3], id="stock map"),
    pytest.param("1.21-12d5222f.rep", [0], id="1.21"),
])
def test_a_real_replay_counts(campaign, file, winning_slots):
    map_name = begin_real(campaign, file, winning_slots)
    arrival = drop_on_daemon(campaign, (real_replays() / file).read_bytes())
    assert (arrival["outcome"], arrival["battle"]) == ("counted", "T4-field"), arrival
    assert_red_is_paid_once(campaign, map_name, len(winning_slots))


def test_a_real_game_against_a_computer_waits_for_the_gm(campaign):
    """Every real replay of the 1.18 era is one of those."""
    file = "1.18-49324315.rep"
    map_name = begin_real(campaign, file, [0])
    arrival = drop_on_daemon(campaign, (real_replays() / file).read_bytes())
    assert arrival["outcome"] == "held"
    campaign.run("end-turn", "--turn", 4, code=3)
    campaign.run("accept", "r1", "--winner", "red", "--reason", "The computer stood in")
    assert_red_is_paid_once(campaign, map_name, 1)


@pytest.mark.parametrize("era, seats", [("legacy", 1), ("1.18", 2), ("1.21", 1)])
def test_a_generated_replay_counts(campaign, era, seats):
    winners = [("Rémi", "protoss"), ("Guest", "zerg")][:seats]
    losers = [("Kerrigan", "zerg"), ("Other guest", "terran")][:seats]
    begin(campaign, "(5)Open Field", winners, losers, time.time())
    sides = [[":".join(player) for player in side] for side in (losers, winners)]
    arrival = drop_on_daemon(campaign, replays.game(sides, "(5)Open Field", winner=1, era=era))
    assert (arrival["outcome"], arrival["battle"]) == ("counted", "T4-field"), arrival
    assert_red_is_paid_once(campaign, "(5)Open Field", seats)


def test_end_turn_takes_the_drop_folder_without_a_daemon(campaign):
    campaign.init(start=BATTLE)
    dropped = campaign.drop(replays.duel("Raynor:terran", "Kerrigan:zerg", "(5)Dust Bowl"))
    assert "1 file lies in the drop folder" in campaign.run("end-turn", "--turn=4", "--dry-run").out
    assert dropped.exists()
    answer = campaign.json("end-turn", "--turn", 4)
    assert [(file["id"], file["outcome"]) for file in answer["replays"]] == [("r1", "counted")]
    assert campaign.status()["factions"]["terran"]["credits"] == 6 + 5
    assert len(campaign.receipts()) == 1


def test_an_unplayed_battle_carries_over_and_pays_nobody(campaign):
    campaign.init(start=BATTLE).run("end-turn", "--turn", 4)
    status = campaign.status()
    assert [battle["id"] for battle in status["battles"]] == ["T4-sandstorm"]
    assert [faction["credits"] for faction in status["factions"].values()] == [6, 8 + 3]


def matches(expected, found):
    """Fields that `expected` leaves out are free."""
    if isinstance(expected, dict):
        return all(name in found and matches(value, found[name])
                   for name, value in expected.items())
    if isinstance(expected, list):
        return len(expected) == len(found) and all(map(matches, expected, found))
    return expected == found


def test_inspect_gives_the_facts_of_every_real_replay_in_order():
    known = real_facts()
    files = [str(real_replays() / line["file"]) for line in known]
    printed = bwledger("inspect", "--json", *files, code=1).lines
    assert [line["file"] for line in printed] == files
    for line, found in zip(known, printed):
        facts = line["facts"]
        assert matches({"error": {"code": facts["error"]}} if "error" in facts else facts, found), \
            line["file"]
