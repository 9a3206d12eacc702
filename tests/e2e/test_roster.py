"""Campaigns that outlive their first roster, and orders that are taken back."""
import re

import pytest

import replays
from harness import BATTLE
from harness import TERRITORIES as LINE
from test_french import begin, read, say
from test_time import THREE, Forum, at, outcomes

FACTIONS = [
    {"id": "templiers", "name": "Les Templiers", "race": "protoss", "commander": "Fenix"},
    {"id": "essaim", "name": "L'Essaim", "race": "zerg", "commander": "Kerrigan"},
    {"id": "dominion", "name": "Le Dominion", "race": "terran", "commander": "Raynor"},
]
TERRITORIES = [
    {"id": "aiur", "map": "(6)Aiur", "capital_of": "templiers"},
    {"id": "char", "map": "(6)Char", "capital_of": "essaim"},
    {"id": "korhal", "map": "(6)Korhal", "capital_of": "dominion"},
    {"id": "riviere", "name": "La Rivière", "map": "(5)Delta",
     "borders": ["aiur", "char", "korhal"]},
    {"id": "lotus", "map": "(4)Lotus", "borders": ["aiur", "char", "korhal"]},
]
PIRATES = {"id": "pirates", "name": "Les Écumeurs", "race": "terran", "commander": "Stukov"}
COVE = {"id": "anse", "name": "L'Anse", "map": "(6)Crique", "capital_of": "pirates",
        "borders": ["lotus"]}
RULES = {"short_handed": "allow", "computers": "allow", "newcomer_credits": 35, "arena": False}
START = {"time": "2001-01-01 00:00", "credits": {"templiers": 60},
         "armies": {"templiers": ["aiur"] * 3, "essaim": ["char"], "dominion": ["korhal"]}}


def post(campaign, *posts):
    """Each is a number, an author and orders."""
    thread = "".join(f"== #{number} {author}\n" + "".join(f"!{order}\n" for order in orders)
                     for number, author, *orders in posts)
    return say(campaign, "import", stdin=thread.encode())


def faction(campaign, name):
    return campaign.status()["factions"][name]


def past(campaign, last_turn):
    """What is published of the turns up to that one, less the links to later ones."""
    files = [file for turn in range(last_turn + 1)
             for file in campaign.share.rglob(f"turn-{turn}.*") if file.suffix != ".png"]
    assert {file.suffix for file in files} >= {".html", ".svg", ".txt"}
    return {str(file): re.sub(r"<(nav|footer).*?</\1>", "", file.read_text(), flags=re.S)
            for file in files}


def play_the_first_turn(campaign):
    told = post(
        campaign,
        (1, "Kerrigan", "déplacer Char à Lotus", "annuler", "déplacer Char à La Rivière"),
        (2, "Fenix", *["attaquer La Rivière depuis Aiur"] * 3, "acheter une armée",
         "garnison sur Aiur", "annuler l'armée", "allié Kerrigan", "annuler"),
        (3, "Raynor", "déplacer Korhal à Lotus"))
    assert "[refusé]" not in told
    say(campaign, "advance")
    say(campaign, "advance")
    assert faction(campaign, "templiers")["credits"] == 35
    sheet = read(campaign.share / "battles" / "T0-riviere.txt")
    assert "rester vides" in sheet and "ordinateurs" in sheet
    # Three seats: a commander, a computer, and nobody.
    game = replays.plan([["Fenix:protoss", "Ordinateur"], ["Kerrigan:zerg"]], "(5)Delta")
    game["players"][1]["computer"] = True
    assert campaign.submit(replays.write(game))["outcome"] == "counted"
    assert campaign.submit(replays.write(replays.copy_of(game, "Kerrigan")))["outcome"] == \
        "duplicate"
    assert campaign.json("show", "r1")["game"]["verdict"]["grade"] == "clear"
    say(campaign, "end-turn")


def test_a_french_campaign_loses_a_faction_and_gains_another(campaign):
    begin(campaign, factions=FACTIONS, territories=TERRITORIES, rules=RULES, start=START)
    play_the_first_turn(campaign)

    assert "Le Dominion : abandon annoncé" in post(campaign, (4, "Raynor", "abandonner"))
    assert "abandon en fin de tour" in read(campaign.share / "STATUS.txt")
    post(campaign, (5, "Fenix", "déplacer La Rivière à Char"))
    late = campaign.lines("log")[-1]["entry"]
    assert "Les Templiers : le MJ raye l'ordre" in say(campaign, "strike", late, "--reason", "Tard")
    post(campaign, (5, "Fenix", "déplacer La Rivière à Char"))
    assert campaign.status()["battles"] == []
    assert "Le Dominion : l'abandon prend effet" in say(campaign, "end-turn", "--force")
    assert campaign.status()["roster"]["dominion"] == "left"

    before = past(campaign, 1)
    campaign.write(factions=[PIRATES, *FACTIONS], territories=[COVE, *TERRITORIES])
    assert "Les Écumeurs : entrée en guerre à l'ouverture" in say(campaign, "reconfigure")
    assert "pas encore en guerre" in post(campaign, (6, "Stukov", "acheter une armée"))
    say(campaign, "end-turn", "--force")
    post(campaign, (7, "Stukov", "déplacer L'Anse à Lotus", "acheter une armée"))
    say(campaign, "end-turn", "--force")
    pirates = faction(campaign, "pirates")
    assert (pirates["credits"], sorted(pirates["armies"])) == (10, ["anse", "lotus"])
    say(campaign, "publish")
    assert past(campaign, 1) == before

    say(campaign, "rewind", "--to-turn", 1, "--reason", "Essai")
    assert [campaign.status()["roster"][name] for name in ("dominion", "pirates")] == \
        ["at_war", "joining"]
    say(campaign, "rewind", "--undo", "--reason", "Essai")
    assert faction(campaign, "pirates") == pirates
    say(campaign, "rebuild")
    assert campaign.json("verify")["ok"]


def test_a_cancel_counts_at_the_time_of_its_post(campaign):
    forum = Forum(campaign, start={"credits": {"terran": 70, "zerg": 70}})
    forum.post("Raynor", at("mon"), "!move korhal -> sandstorm\n!army")
    forum.post("Raynor", at("tue", 19), "!cancel\n!cancel")
    forum.post("Kerrigan", at("tue"), "!move char -> ice\n!army")
    forum.post("Kerrigan", at("wed", 9), "!cancel army\n!cancel move")
    assert outcomes(forum.read(at("thu")))[-2:] == ["refused", "refused"]
    assert (forum.faction("terran")["credits"], forum.faction("terran")["armies"]) == \
        (70, ["korhal"])
    assert sorted(forum.faction("zerg")["armies"]) == ["char", "ice"]


def test_a_cancel_is_late_even_if_the_gm_closed_the_moves_later_still(campaign):
    forum = Forum(campaign, start={"credits": {"zerg": 70}})
    forum.post("Kerrigan", at("mon"), "!army")
    campaign.run("advance")
    forum.post("Kerrigan", at("wed", 9), "!cancel")
    _, answer = forum.read(at("wed", 10))["answers"]
    assert answer["outcome"] == "refused" and "after the deadline" in answer["text"]
    assert forum.faction("zerg")["credits"] == 35


def test_a_resignation_and_its_cancel_are_put_in_a_turn_that_has_ended(campaign):
    forum = Forum(campaign, **THREE)
    forum.post("Kerrigan", at("mon"), "!resign")
    forum.read(at("thu"))
    forum.cron()
    assert campaign.status()["roster"]["zerg"] == "left"
    forum.post("Kerrigan", at("sat"), "!cancel")
    forum.post("Tassadar", at("sun"), "!resign")
    forum.post("Tassadar", at("mon", week=1), "!cancel")
    assert outcomes(forum.read(at("mon", 22, week=1))) == ["done", "done", "refused"]
    assert [campaign.status()["roster"][name] for name in ("zerg", "protoss")] == ["at_war", "left"]
    assert campaign.json("verify")["ok"]


def test_no_phase_waits_for_a_faction_that_is_leaving_has_left_or_is_yet_to_join(campaign):
    schedule = {"orders": "wed 23:00", "battles": "sun 23:00", "close_early": True}
    campaign.init(schedule=schedule, **THREE)
    cove = {**COVE, "borders": ["ice"]}
    campaign.write(factions=[*THREE["factions"], PIRATES],
                   territories=[*THREE["territories"], cove]).run("reconfigure")
    campaign.run("retire", "protoss", "--reason", "Gone")
    campaign.run("order", "zerg", "resign")
    campaign.run("advance", "--if-due")
    assert campaign.status()["phase"] == "moves"
    campaign.run("order", "terran", "done")
    campaign.run("advance", "--if-due")
    assert (campaign.status()["turn"], campaign.status()["phase"]) != (0, "moves")


def test_what_a_newcomer_posted_before_it_was_added_is_refused(campaign):
    forum = Forum(campaign)
    forum.post("Stukov", at("mon"), "!army")
    forum.post("Raynor", at("tue"), "!move korhal -> sandstorm")
    forum.read(at("thu"))
    campaign.write(factions=[*campaign.settings["factions"], PIRATES],
                   territories=[*LINE, {**COVE, "borders": ["ice"]}]).run("reconfigure")
    forum.post("Stukov", at("mon", week=1), "!move anse -> ice")
    early, timely = forum.read(at("tue", week=1))["answers"]
    assert "before the faction was added" in early["text"] and timely["outcome"] == "done"
    assert forum.faction("pirates")["armies"] == ["ice"]
    assert forum.read(at("tue", 21, week=1))["answers"] == []
    assert campaign.json("verify")["ok"]


@pytest.mark.parametrize("rules, said, unsaid", [
    ({}, "and no computer", "may stay empty"),
    ({"short_handed": "allow"}, "may stay empty (S41). No computer", "Computers may"),
    ({"computers": "allow"}, "each must be taken. Computers may stand in", "may stay empty"),
])
def test_the_sheet_says_what_is_allowed(campaign, rules, said, unsaid):
    armies = {"terran": ["sandstorm"] * 2, "zerg": ["sandstorm"]}
    campaign.init(rules=rules, start={**BATTLE, "armies": armies})
    sheet = " ".join((campaign.share / "battles" / "T4-sandstorm.txt").read_text().split())
    assert said in sheet and unsaid not in sheet


def test_a_player_who_left_comes_back_on_the_old_capital(campaign):
    campaign.init(**THREE).run("retire", "protoss", "--reason", "Exams")
    *others, old = THREE["factions"]
    *lands, aiur = THREE["territories"]
    campaign.write(factions=[*others, {**old, "commander": "Nobody"}, {**old, "id": "exiles"}],
                   territories=[*lands, {**aiur, "capital_of": "exiles"}]).run("reconfigure")
    campaign.run("end-turn", "--force")
    campaign.run("import", stdin=b"== #1 Tassadar\n!move aiur -> sandstorm\n")
    assert sorted(faction(campaign, "exiles")["territories"]) == ["aiur", "sandstorm"]
    assert campaign.json("reconfigure")["entries"] == []


@pytest.mark.parametrize("order", ["abandonner sandstorm", "resign T4-sandstorm"])
def test_giving_up_a_battle_is_not_steered_to_resigning(campaign, order):
    assert '"concede"' in campaign.init().run("order", "zerg", order, code=1).err


def test_a_faction_that_left_is_not_told_that_its_capital_fell(campaign):
    campaign.init(**THREE).run("retire", "zerg", "--reason", "Gone")
    assert "has left the war" in campaign.run("order", "zerg", "done", code=1).err
