"""What `notify_all` announces, and to whom. The chat is told by the same code."""
import json
import sqlite3
import time
from contextlib import closing
from datetime import datetime, timezone

import replays
from forum_pages import Post, Topic
from harness import BATTLE, FACTIONS, wait_until
from test_time import THREE
from watching import MAP, watch, win

HOUR, DAY = 3600, 86400
NOW = int(time.time())


def weekly(moment):
    return datetime.fromtimestamp(moment, timezone.utc).strftime("%a %H:%M")


def dated(moment):
    return datetime.fromtimestamp(moment, timezone.utc).strftime("%F %R")


class Listener:
    def __init__(self, campaign, **settings):
        self.campaign = campaign.init(notify=["tee", "-a", "events.json"], notify_all=True,
                                      gm="Duke", **settings)
        self.file = campaign.folder / "events.json"
        self.last = []

    def news(self, count):
        """Runs the daemon until it has nothing left to send, which must be `count` events."""
        self.file.write_text("")
        daemon = watch(self.campaign)
        wait_until(lambda: daemon.log.count("was sent") >= count and not self.owed(), daemon.log)
        daemon.stop()
        self.last = [json.loads(line) for line in self.file.read_text().splitlines()]
        return [(event["event"], *event["people"]) for event in self.last]

    def owed(self):
        with closing(sqlite3.connect(self.campaign.ledger, timeout=60)) as ledger:
            return ledger.execute("SELECT id FROM outbox WHERE NOT told").fetchall()

    def expect(self, *events):
        assert self.news(len(events)) == list(events)


def test_a_battle_from_the_attack_to_the_end_of_the_turn(campaign):
    factions = [{**FACTIONS[0], "deputies": ["Matt"]}, FACTIONS[1]]
    told = Listener(campaign, factions=factions, rules={"arena": False},
                    replays={"confirm": "both_sides"},
                    start={**BATTLE, "phase": "moves",
                           "armies": {"terran": ["sandstorm"], "zerg": ["ice"]}})
    told.expect(("phase",))
    campaign.run("order", "zerg", "move ice -> sandstorm")
    told.expect(("battle", "Raynor", "Matt", "Kerrigan"))
    assert "Game type" not in told.last[0]["text"]
    campaign.run("advance")
    campaign.run("advance")
    told.expect(("phase",), ("battle", "Raynor", "Matt", "Kerrigan"))
    assert "battles" in told.last[0]["text"] and "Game type: Melee" in told.last[1]["text"]
    campaign.submit(win())
    told.expect(("hold", "Kerrigan"))
    assert "concede" in told.last[0]["text"]
    campaign.run("order", "zerg", "concede T4-sandstorm")
    campaign.run("order", "zerg", "contest T4-sandstorm Lag")
    told.expect(("verdict",), ("dispute", "Duke"))
    campaign.run("uphold", "T4-sandstorm", "--reason", "No lag")
    campaign.run("end-turn", "--turn", 4)
    told.expect(("turn_end",))
    campaign.run("rewind", "--to-turn", 4, "--reason", "Again")
    told.expect(("rewind",), ("phase",))


def test_each_step_of_the_arena_is_for_whoever_is_next(campaign):
    told = Listener(campaign, **THREE, rules={"arena_maps": ["(3)Pit"]},
                    start={"turn": 1, "credits": {"terran": 30, "zerg": 5, "protoss": 30}})
    campaign.run("end-turn", "--turn", 1)
    told.expect(("turn_end",), ("arena", "Kerrigan"))
    campaign.run("order", "zerg", "arena Pit")
    told.expect(("arena", "Kerrigan"))
    campaign.run("order", "zerg", "stake 2")
    told.expect(("arena", "Raynor", "Tassadar"))
    campaign.run("order", "terran", "follow")
    told.expect(("battle", "Raynor", "Kerrigan"))


def test_a_reminder_comes_once_for_those_still_awaited(campaign):
    schedule = {"orders": weekly(NOW + 5 * HOUR), "battles": weekly(NOW + 3 * DAY)}
    told = Listener(campaign, schedule={**schedule, "remind": "2h"})
    campaign.run("order", "terran", "done")
    told.expect(("phase",))
    campaign.write(schedule={**schedule, "remind": "6h"}).run("reconfigure")
    told.expect(("reminder", "Kerrigan"))
    campaign.run("order", "zerg", "move char -> ice")
    told.expect()


def test_a_reminder_comes_with_the_clock_alone(campaign):
    deadline = NOW // 60 * 60 + HOUR
    schedule = {"orders": weekly(deadline), "remind": f"{deadline - int(time.time()) - 2}s"}
    Listener(campaign, schedule=schedule, folders={"rescan": "100ms"}).expect(
        ("phase",), ("reminder", "Raynor", "Kerrigan"))


def test_the_gm_hears_once_of_what_holds_the_turn_up(campaign):
    told = Listener(campaign, start={**BATTLE, "time": dated(NOW - 2 * DAY)},
                    schedule={"battles": weekly(NOW - HOUR)})
    campaign.submit(replays.duel("Jimmy:terran", "Kerrigan:zerg", MAP, start=NOW - DAY))
    campaign.run("advance", "--if-due", code=3)
    told.owed = lambda: False  # The call to a battle whose deadline has passed is kept back.
    assert sorted(told.news(2)) == [("hold", "Raynor", "Kerrigan", "Duke"), ("wait", "Duke")]
    assert any("bwledger alias Raynor Jimmy" in event["text"] for event in told.last)
    campaign.run("advance", "--if-due", code=3)
    campaign.run("extend", "2d")
    assert sorted(told.news(2)) == [("battle", "Raynor", "Kerrigan"), ("phase",)]


def test_catching_up_and_running_history_again_tell_nothing_stale_or_twice(campaign):
    began = NOW - 22 * DAY
    told = Listener(campaign, start={"turn": 1, "time": dated(began)}, rules={"arena": False},
                    schedule={"orders": weekly(began + 2 * DAY),
                              "battles": weekly(began + 7 * DAY)})
    topic = Topic([Post(1, "Raynor", began + HOUR, "!move korhal -> sandstorm"),
                   Post(2, "Kerrigan", began + HOUR, "!move char -> ice"),
                   Post(3, "Kerrigan", began + 15 * DAY, "!move ice -> sandstorm")])
    campaign.submit(win(start=began + 18 * DAY))
    campaign.run("import", *topic.save(campaign.folder, NOW))
    told.expect(("verdict",), ("turn_end",))
    assert [event["turn"] for event in told.last] == [3, 3]
    topic.posts.append(Post(4, "Kerrigan", began + 19 * DAY, "!rebuild"))
    (answer,) = campaign.json("import", *topic.save(campaign.folder, NOW))["answers"]
    assert answer["outcome"] == "done" and campaign.status()["turn"] == 4
    told.expect()
