"""Weeks of a war in the channel, with cron and a clock that the test moves."""
import time
from datetime import datetime, timezone

import pytest

import replays
from channel import GM, KERRIGAN, RAYNOR, STRANGER, Channel
from harness import BATTLE

MONDAY = datetime(2031, 3, 3, tzinfo=timezone.utc).timestamp()
DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
SCHEDULE = {"orders": "wed 23:00", "battles": "sun 23:00", "remind": "24h"}
TERRAN, ZERG = "Raynor:terran", "Kerrigan:zerg"


class War(Channel):
    def at(self, week, day, hour=20.0):
        self.discord.ahead_s = round(
            MONDAY + ((7 * week + DAYS.index(day)) * 24 + hour) * 3600 - time.time())

    def begin(self, **settings):
        self.at(0, "mon", 8)
        self.init(timezone="UTC", schedule=SCHEDULE, **settings).round()

    def cron(self, *when):
        """Both of its lines."""
        self.at(*when)
        self.run("advance", "--if-due", code=None)
        self.round()
        return self.where()

    def where(self):
        status = self.campaign.status()
        return status["turn"], status["phase"]

    def game(self, sides, map_name, **options):
        """One that has just been played."""
        return {"LastReplay.rep": replays.game(sides, map_name, start=self.discord.now() - 1800,
                                               **options)}


@pytest.fixture
def war(tmp_path):
    made = War(tmp_path / "war")
    yield made
    made.close()


def test_three_turns_with_an_arena_a_held_game_and_a_team_battle_need_no_gm(war):
    war.begin(rules={"army_cost": 10, "arena_maps": ["(3)Pit"]})
    war.at(0, "tue")
    war.ask(RAYNOR, "!move korhal -> sandstorm\n!done")
    war.cron(0, "wed", 8)
    assert war.pinged("deadline is near") == {KERRIGAN}
    war.ask(KERRIGAN, "!déplacer Char → Ice Floe")
    assert war.cron(0, "wed", 23.1) == (0, "battles")
    war.draws = True
    assert war.cron(0, "sun", 23.1) == (1, "moves")
    war.draws = False
    assert sum("!arena MAP" in post["content"] for post in war.discord.sent) == 1
    assert [list(post["files"]) for post in war.discord.sent if post["files"]] == [["board.png"]]

    war.at(1, "mon")
    assert war.pinged("Arena") == {RAYNOR}
    war.ask(RAYNOR, "!arena Pit\n!stake 4\n!move sandstorm -> ice")
    assert war.pinged("Arena") == {KERRIGAN}
    war.ask(KERRIGAN, "!suivre")
    war.at(1, "tue")
    assert "counted" in war.ask(KERRIGAN, "gg", war.game([[ZERG], [TERRAN]], "(3)Pit"))
    assert war.cron(1, "wed", 23.1) == (1, "battles")
    assert war.pinged("Battle T1-ice") == {RAYNOR, KERRIGAN}
    assert "late" in war.ask(KERRIGAN, "!army")
    war.at(1, "fri")
    assert "held" in war.ask(RAYNOR, "", war.game([[TERRAN], [ZERG]], "(3)Ice Floe", winner=None))
    assert KERRIGAN in war.pinged("T1-ice")
    war.ask(KERRIGAN, "!concede T1-ice")
    assert war.campaign.status()["battles"] == []
    assert war.cron(1, "sun", 23.1) == (2, "moves")

    war.at(2, "tue")
    war.say(RAYNOR, "!move ice -> char")
    war.ask(KERRIGAN, "!army\n!ally Zasz")
    assert war.cron(2, "wed", 23.1) == (2, "battles")
    war.at(2, "sat")
    assert "counted" in war.ask(STRANGER, "", war.game([[ZERG, "Zasz:zerg"], [TERRAN]], "(8)Char"))
    assert war.cron(2, "sun", 23.1) == (3, "moves")

    assert [(file["outcome"], file["battle"]) for file in war.campaign.replays()] == [
        ("counted", "T0-arena"), ("counted", "T1-ice"), ("counted", "T2-char")]
    assert [war.faction(each)["credits"] for each in ("terran", "zerg")] == [
        11 - 4 + 14 + 14, 11 + 4 + 8 - 10 + 8]
    assert not any(GM in post["allowed_mentions"]["users"] for post in war.discord.sent)
    assert war.campaign.json("verify")["ok"]
    told = "".join(war.run(*words).out
                   for words in (["log"], ["statement", "zerg"], ["report", "--turn", 1]))
    assert "#" not in told and "Discord" in told


def test_a_week_without_the_bridge_changes_nothing(war):
    war.begin()
    war.at(0, "tue")
    in_time = war.say(RAYNOR, "!move korhal -> sandstorm")
    edited = war.say(KERRIGAN, "!done")
    war.at(0, "wed", 22)
    war.say(GM, "!extend 1h")
    war.say(GM, "!confirm")
    war.at(0, "wed", 23.5)
    extended = war.say(KERRIGAN, "!move char -> ice")
    war.at(0, "thu")
    war.discord.edit(edited, "!army")
    war.at(1, "mon")
    next_week = war.say(RAYNOR, "!move sandstorm -> ice")
    war.at(1, "thu")
    upload = war.say(RAYNOR, "", war.game([[TERRAN], [ZERG]], "(3)Ice Floe"))
    war.at(2, "mon")
    war.run("advance", "--if-due", code=None)
    assert war.where() == (0, "moves")
    war.round()
    assert all("done" in war.reply(each) for each in (in_time, extended, next_week))
    assert "late" in war.reply(edited) and "counted" in war.reply(upload)
    assert war.where() == (2, "moves")
    assert not any(entry["undone"] for entry in war.campaign.lines("log", "--all"))


def test_orders_beyond_a_deadline_that_waits_for_the_gm_are_kept(war):
    war.begin(start={**BATTLE, "time": "2031-03-06 12:00"}, rules={"unplayed": "block"})
    war.at(1, "mon")
    orders = [war.say(KERRIGAN, "!move char -> ice"), war.say(KERRIGAN, "!done")]
    war.round()
    war.round()
    assert war.pinged("These orders are kept") == {KERRIGAN} and war.pinged("!forfeit") == {GM}
    assert [war.discord.replies_to(each) for each in orders] == [[], []]
    war.at(1, "tue")
    war.say(GM, "!forfeit T4-sandstorm --loser terran --reason Away")
    war.ask(GM, "!confirm")
    assert war.where() == (5, "moves") and "done" in war.reply(orders[1])
    assert len(war.discord.replies_to(orders[0])) == 1


def test_a_game_in_the_drop_folder_counts_before_the_bridge_ends_the_turn(war):
    war.begin(start={**BATTLE, "time": "2031-03-06 12:00"})
    war.at(0, "sat")
    war.campaign.drop(war.game([[TERRAN], [ZERG]], "(5)Dust Bowl")["LastReplay.rep"])
    war.at(0, "sun", 23.1)
    war.round()
    assert war.where() == (5, "moves") and war.campaign.status()["battles"] == []


def test_no_deadline_closes_on_a_channel_that_only_looks_empty(war):
    war.begin()
    war.at(0, "wed", 22)
    order = war.say(RAYNOR, "!move korhal -> sandstorm")
    war.discord.permissions.remove("history")
    war.at(0, "thu")
    war.round(code=4)
    war.run("advance", "--if-due", code=None)
    assert war.where() == (0, "moves")
    war.discord.permissions.add("history")
    war.round()
    assert "done" in war.reply(order) and war.where() == (0, "battles")
