"""Posts, games and deadlines count at their own times. The weeks played here lie in the past, and
each saved page is dated by the day on which the GM saved it."""
import time
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

import replays
from forum_pages import Post, Topic
from harness import BATTLE, FACTIONS, TERRITORIES

PARIS = ZoneInfo("Europe/Paris")
TODAY = datetime.now(PARIS).replace(hour=0, minute=0, second=0, microsecond=0)
MONDAY = TODAY - timedelta(days=TODAY.weekday(), weeks=6)
DAYS = "mon tue wed thu fri sat sun".split()
THREE_DEADLINES = {"moves": "tue 23:00", "purchases": "wed 23:00", "battles": "sun 23:00"}
ONE_DEADLINE = {"orders": "wed 23:00", "battles": "sun 23:00"}
THREE = {
    "factions": [*FACTIONS, {"id": "protoss", "race": "protoss", "commander": "Tassadar"}],
    "territories": [*TERRITORIES, {"id": "aiur", "map": "(8)Aiur", "capital_of": "protoss",
                                   "borders": ["sandstorm"]}],
}
ARENA = [["Tassadar:protoss"], ["Raynor"], ["Kerrigan:zerg"]]


def at(day, hour=20, week=0):
    return int((MONDAY + timedelta(weeks=week, days=DAYS.index(day), hours=hour)).timestamp())


class Forum:
    def __init__(self, campaign, layout="phpbb", schedule=THREE_DEADLINES, start=(), **settings):
        start = {"time": MONDAY.strftime("%F %R"), **dict(start)}
        self.campaign = campaign.init(timezone="Europe/Paris", schedule=schedule, start=start,
                                      **settings)
        self.topic = Topic([], layout=layout, per_page=4)

    def post(self, author, when, text, **more):
        self.topic.posts.append(Post(101 + len(self.topic.posts), author, when, text, **more))

    def save(self, when):
        return self.topic.save(self.campaign.folder, when)

    def read(self, when, *more):
        return self.campaign.json("import", *self.save(when), *more)

    def cron(self, code=0):
        result = self.campaign.run("advance", "--if-due", code=code)
        return result.out + result.err

    def where(self):
        status = self.campaign.status()
        return status["turn"], status["phase"]

    def faction(self, name):
        return self.campaign.status()["factions"][name]

    def outcomes(self):
        return [(file["outcome"], file["reason"]) for file in self.campaign.replays()]


def outcomes(effects):
    return [answer["outcome"] for answer in effects["answers"]]


def duel(winner, loser, map_name, when, **options):
    return replays.duel(winner, loser, map_name, start=when, **options)


def stake_arena(forum, week):
    chooser = ["Raynor", "Kerrigan", "Tassadar"][(week - 1) % 3]
    forum.post(chooser, at("mon", 9, week), "!arena Pit")
    for hour, text in ((10, "!stake 2"), (13, "!follow")):
        for number, name in enumerate(("Raynor", "Kerrigan", "Tassadar")):
            forum.post(name, at("mon", hour + number, week), text)


@pytest.mark.parametrize("layout", ["phpbb", "forumactif"])
def test_four_weeks_take_one_import_and_one_report_each(campaign, layout):
    forum = Forum(campaign, layout, ONE_DEADLINE, **THREE, rules={"arena_maps": ["(3)Pit"]},
                  start={"credits": {"terran": 30, "zerg": 30, "protoss": 30}})
    forum.post("Raynor", at("mon"), "!move korhal -> sandstorm\n!garrison sandstorm")
    forum.post("Kerrigan", at("tue"), "!move char -> ice", quote="!move korhal -> sandstorm")
    stake_arena(forum, 1)
    forum.post("Kerrigan", at("wed", 22, 1), "!move ice -> sandstorm")
    forum.post("Tassadar", at("thu", 8, 1), "!move aiur -> sandstorm")
    forum.post("Kerrigan", at("sat", 22, 1), "!reconstituer")
    forum.post("Raynor", at("tue", 20, 2), "!move sandstorm -> ice")
    forum.post("Kerrigan", at("tue", 20, 3), "!move char -> ice")
    before_import = {1: replays.game(ARENA, "(3)Pit", start=at("mon", 21, 1), game_type=2)}
    after_import = {
        1: replays.game([["Raynor", "Guest"], ["Kerrigan:zerg"]], "(5)Dust Bowl",
                        start=at("sat", 20, 1)),
        3: duel("Kerrigan:zerg", "Raynor", "(3)Ice Floe", at("fri", 20, 3)),
    }
    reports = []
    for week in range(4):
        if week in before_import:
            campaign.drop(before_import[week])
        told = campaign.run("import", *forum.save(at("thu", 19, week))).out
        assert f"Turn {week}: battles." in told and "bwledger report --format bbcode" in told
        assert ("Still awaited" in told) == (week in after_import)
        reports.append(campaign.json("report", "--format", "bbcode"))
        assert open(reports[-1]["picture"], "rb").read(4) == b"\x89PNG"
        if week in after_import:
            campaign.drop(after_import[week])
        forum.cron()
        assert forum.where() == (week + 1, "moves")

    assert forum.outcomes() == [("counted", None)] * 3
    assert campaign.json("review")["held"] == [] and campaign.json("verify")["ok"]
    assert campaign.status()["deadline"] == at("wed", 23, 4)
    assert "T0-arena" in reports[1]["text"] and "This move is late" in reports[1]["text"]
    # What followed a report is in the next one, and what preceded it is not.
    assert "T1-sandstorm" in reports[2]["text"] and "turn 0" not in reports[2]["text"]
    rebuilt = [line for line in campaign.lines("log") if line["command"] == "rebuild"]
    assert [line["turn"] for line in rebuilt] == [1]


def test_one_import_catches_up_on_several_weeks(campaign):
    forum = Forum(campaign)
    forum.post("Raynor", at("mon"), "!move korhal -> sandstorm")
    forum.post("Kerrigan", at("mon"), "!move char -> ice")
    forum.post("Kerrigan", at("mon", 20, 1), "!move ice -> sandstorm")
    forum.post("Raynor", at("mon", 20, 2), "!move sandstorm -> ice")
    campaign.submit(duel("Raynor", "Kerrigan:zerg", "(5)Dust Bowl", at("fri", 20, 1)))
    assert forum.outcomes() == [("held", "no_battle_yet")]
    effects = forum.read(at("tue", 8, 2))
    assert outcomes(effects) == ["done"] * 4 and forum.where() == (2, "moves")
    assert [answer["time"] for answer in effects["answers"]][-1] == at("mon", 20, 2)
    assert forum.outcomes() == [("counted", None)]
    report = campaign.run("report").out
    assert all(f"turn {turn}" in report for turn in range(3))
    assert campaign.run("report").out == report


def test_an_arena_counts_if_its_replay_comes_after_the_import_too(campaign):
    forum = Forum(campaign, **THREE, rules={"arena_maps": ["(3)Pit"], "arena_until": "battles"})
    stake_arena(forum, 1)
    forum.read(at("thu", 9, 1))
    assert forum.where() == (1, "battles")
    campaign.submit(replays.game(ARENA, "(3)Pit", start=at("mon", 21, 1), game_type=2))
    assert forum.outcomes() == [("counted", None)]
    assert "Tassadar" in campaign.run("show", "T0-arena").out


def test_saturdays_posts_count_for_their_own_turn(campaign):
    forum = Forum(campaign, start={**BATTLE, "time": MONDAY.strftime("%F %R"),
                                   "credits": {"zerg": 40}})
    campaign.submit(duel("Raynor", "Kerrigan:zerg", "(5)Dust Bowl", at("fri")))
    forum.post("Kerrigan", at("sat"), "!reconstituer\n!contester sandstorm : lag")
    forum.cron()
    assert forum.where() == (5, "moves") and forum.faction("zerg")["credits"] > 40
    effects = forum.read(at("mon", 20, 1))
    assert outcomes(effects) == ["done", "done"] and "put in their place" in effects["notes"][0]
    assert forum.faction("zerg")["credits"] <= 40
    assert [battle["id"] for battle in campaign.json("review")["disputed"]] == ["T4-sandstorm"]
    assert campaign.json("verify")["ok"]


def test_a_post_that_would_undo_what_has_counted_waits_for_the_gm(campaign):
    forum = Forum(campaign, start={"credits": {"terran": 40}})
    forum.post("Raynor", at("mon"), "!army")
    forum.post("Raynor", at("tue"), "!garrison korhal")
    hidden = forum.topic.posts.pop(0)
    forum.read(at("thu"))
    forum.topic.posts.insert(0, hidden)
    assert "allow 101" not in forum.read(at("fri"), "--dry-run")["answers"][0]["text"]
    assert "No post" in campaign.run("allow", 101, code=1).err
    for _ in range(2):
        (answer,) = forum.read(at("fri"))["answers"]
        assert answer["outcome"] == "earlier" and "bwledger allow 101" in answer["text"]
        assert forum.faction("terran")["credits"] == 15
    assert campaign.json("review")["left_posts"] == [
        {"post": 101, "author": "Raynor", "text": "!army", "next": "bwledger allow 101"}]
    assert "Nothing waits" not in campaign.run("review").out
    campaign.run("allow", 101)
    assert campaign.json("review")["left_posts"] == []
    assert forum.faction("terran")["credits"] == 5
    assert "No post" in campaign.run("allow", 101, code=1).err
    assert forum.read(at("fri"))["answers"] == []


def test_late_orders_are_refused_even_if_the_phase_is_still_open(campaign):
    forum = Forum(campaign, start={"credits": {"terran": 40}})
    forum.post("Raynor", at("wed", 8), "!move korhal -> sandstorm\n!garrison korhal")
    forum.post("Raynor", at("thu", 8), "!army")
    answers = forum.read(at("fri"))["answers"]
    assert [answer["outcome"] for answer in answers] == ["refused", "done", "refused"]
    assert "move is late" in answers[0]["text"] and "purchase is late" in answers[2]["text"]


def test_an_edit_dates_its_post(campaign):
    forum = Forum(campaign)
    forum.post("Raynor", at("mon"), "!done", edited_at=at("wed", 8),
               edited_text="!move korhal -> sandstorm")
    (answer,) = forum.read(at("thu"))["answers"]
    assert answer["outcome"] == "refused" and answer["time"] == at("wed", 8)


def test_posts_beyond_a_deadline_that_cannot_close_stay_unread(campaign):
    forum = Forum(campaign, start={**BATTLE, "time": MONDAY.strftime("%F %R")})
    campaign.submit(replays.game([["Raynor"], ["Kerrigan:zerg"]], "(5)Dust Bowl", winner=None,
                                 start=at("fri")))
    forum.post("Raynor", at("mon", 20, 1), "!move sandstorm -> ice")
    effects = forum.read(at("tue", 8, 1))
    assert effects["answers"] == [] and "stays unread" in effects["notes"][0]
    campaign.run("accept", "r1", "--winner", "terran", "--reason", "Seen")
    assert outcomes(forum.read(at("tue", 8, 1))) == ["done"] and forum.where() == (5, "moves")
    assert campaign.status()["deadline"] == at("tue", 23, 1)


def test_no_page_name_or_order_runs_a_post_twice(campaign):
    forum = Forum(campaign, start={"credits": {"terran": 500}})
    for hour in range(9):
        forum.post("Raynor", at("mon", 8 + hour), "!army" if hour in (1, 8) else "Hello")
    first, second, third = forum.save(at("mon", 22))
    assert "Save the page before it too" in campaign.run("import", first, third, code=1).err
    assert "Save its last page too" in campaign.run("import", first).out
    assert outcomes(campaign.json("import", third, first, second, first)) == ["waiting"]
    again = campaign.run("import", third.rename(third.with_name("x.htm")), "--thread", "other")
    assert "No new post." in again.out


def test_a_pasted_thread_under_another_name_is_recognised(campaign):
    campaign.init(start={"phase": "purchases", "credits": {"terran": 100}})
    thread = b"== #1 Raynor\n!army\n"
    campaign.run("import", stdin=thread)
    effects = campaign.json("import", "--thread", "copy",
                            stdin=thread + b"== #2 Raynor\n!garrison korhal\n")
    assert outcomes(effects) == ["repeat", "done"]
    assert campaign.status()["factions"]["terran"]["credits"] == 40


def test_an_extension_borrows_from_its_turn_and_says_so(campaign):
    def weekly(days):
        return f"{DAYS[(TODAY.weekday() + days) % 7]} 23:00"

    campaign.init(timezone="Europe/Paris",
                  schedule={"moves": weekly(1), "purchases": weekly(2), "battles": weekly(5)})
    assert "purchases must follow" in campaign.run("extend", "1d").out
    campaign.run("advance")
    assert campaign.status()["deadline"] == (TODAY + timedelta(days=2, hours=23)).timestamp()


def test_an_extension_covers_the_posts_that_were_late_before_it(campaign):
    forum = Forum(campaign)
    forum.post("Raynor", at("wed", 8), "!move korhal -> sandstorm")
    campaign.run("extend", "1d")
    assert outcomes(forum.read(int(time.time()))) == ["done"]


def test_a_game_waits_for_posts_that_cron_did_not_wait_for(campaign):
    forum = Forum(campaign, schedule={**THREE_DEADLINES, "wait_for_import": False},
                  start={"armies": {"terran": ["sandstorm"], "zerg": ["ice"]}})
    forum.post("Raynor", at("mon", 8), "Hello")
    forum.read(at("mon", 9))
    forum.post("Kerrigan", at("mon"), "!move ice -> sandstorm")
    campaign.run("end-turn", "--turn", 0)
    campaign.submit(duel("Raynor", "Kerrigan:zerg", "(5)Dust Bowl", at("fri")))
    assert forum.outcomes() == [("held", "no_battle_yet")]
    forum.read(at("sat"))
    assert forum.outcomes() == [("counted", None)]


def test_a_phase_closes_early_once_nobody_has_anything_left_to_do(campaign):
    campaign.init(schedule={**ONE_DEADLINE, "close_early": True})
    campaign.run("order", "terran", "done")
    assert campaign.run("advance", "--if-due").out == ""
    campaign.run("order", "zerg", "done")
    campaign.run("advance", "--if-due")
    assert campaign.status()["turn"] == 1 and campaign.status()["deadline"] > time.time()


def test_one_deadline_for_orders_excludes_the_two(campaign):
    campaign.write(schedule={**ONE_DEADLINE, "moves": "tue 23:00"})
    assert "orders" in campaign.run("check", code=1).err
