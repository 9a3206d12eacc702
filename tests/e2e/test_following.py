"""bwledger-bridge follows a stand-in forum. The campaign began eight days ago: turn 1 has ended,
and the orders of turn 2 close tomorrow."""
import gzip
import json
import os
import random
import re
import signal
import time
from contextlib import closing

import pytest

import replays
from channel import GM, KERRIGAN, RAYNOR, Channel
from forum_server import HTML, LOGIN_PAGE, StandInForum
from harness import wait_until
from test_announcements import DAY, HOUR, NOW, dated, weekly
from test_crashes import faults, from_the_same_start, steps
from watching import MAP, watch, win

BEGAN = NOW - 8 * DAY
LOCAL = {"no_proxy": "*"}
KILLS = int(os.environ.get("BWL_KILLS", 8))


@pytest.fixture
def forum(request):
    with StandInForum(getattr(request, "param", "phpbb")) as server:
        yield server


def begin(campaign, forum, every="10ms", cookies=None, **settings):
    """Kerrigan attacks on turn 1, on the topic's first page."""
    forum.post("Raynor", BEGAN + HOUR, "!move korhal -> sandstorm")
    forum.post("Kerrigan", BEGAN + 2 * HOUR, "!move ice -> sandstorm")
    following = {"url": forum.site + forum.topic.path(), "every": every}
    campaign.init(forum={**following, "cookies": cookies} if cookies else following,
                  start={"turn": 1, "time": dated(BEGAN), "control": {"zerg": ["ice"]},
                         "armies": {"terran": ["korhal"], "zerg": ["ice"]}},
                  schedule={"orders": weekly(BEGAN + 2 * DAY), "battles": weekly(BEGAN + 7 * DAY)},
                  **settings)


def game(**options):
    return win(start=BEGAN + 3 * DAY, **options)


def once(campaign, code=0, **env):
    bridge = campaign.start("bwledger-bridge", "--once", env={**LOCAL, **env})
    assert bridge.wait() == code, bridge.log
    return bridge.log


def position(campaign):
    status = campaign.status()
    return status["turn"], sorted(status["factions"]["terran"]["territories"])


def outcomes(campaign):
    return [file["outcome"] for file in campaign.replays()]


UNREAD, WON = (1, ["korhal"]), (2, ["korhal", "sandstorm"])


@pytest.mark.parametrize("forum", ["phpbb", "forumactif"], indirect=True)
def test_a_week_is_played_from_the_topic_and_then_only_its_end_is_read(campaign, forum):
    begin(campaign, forum, every="1s")
    forum.post("Guest", BEGAN + 4 * DAY, "gg", game_REP=game(), photo_png=b"no replay")
    assert "bridge" in campaign.run("advance", "--if-due", code=3).err
    assert "!move ice -> sandstorm" in once(campaign)
    assert position(campaign) == WON and outcomes(campaign) == ["counted"]
    first, second, third = forum.requests
    assert first.headers["User-Agent"].startswith("bwledger-bridge/")
    assert second.at - first.at >= 0.1 and third.at - second.at >= 0.1
    page = forum.topic.path
    assert forum.paths() == [page(0), page(1), forum.topic.attachment_path(1)]
    assert once(campaign) == "" and forum.paths() == [page(1)]
    forum.post("Guest", NOW - 2 * HOUR, "Whose turn is it?")
    forum.post("Raynor", NOW - HOUR, "!move sandstorm -> ice")
    assert "!move sandstorm -> ice" in once(campaign) and forum.paths() == [page(1), page(2)]
    assert once(campaign) == "" and forum.paths() == [page(2)]


def test_the_running_bridge_sees_a_new_post(campaign, forum):
    begin(campaign, forum, every="100ms")
    bridge = campaign.start("bwledger-bridge", env=LOCAL)
    wait_until(lambda: position(campaign)[0] == 2)
    forum.post("Raynor", NOW - 60, "!done")
    wait_until(lambda: "!done" in bridge.log)
    bridge.stop()


@pytest.mark.parametrize("uploader, outcome", [("Kerrigan", "counted"), ("Raynor", "held")])
def test_the_losers_own_upload_is_their_word(campaign, forum, uploader, outcome):
    begin(campaign, forum, replays={"confirm": "both_sides"})
    forum.post(uploader, BEGAN + 4 * DAY, game_rep=game())
    once(campaign)
    assert outcomes(campaign) == [outcome]


def test_posts_beyond_a_deadline_that_cannot_close_are_given_again(campaign, forum):
    begin(campaign, forum)
    forum.post("Raynor", BEGAN + 4 * DAY, game_rep=replays.duel(
        "Jimmy:terran", "Kerrigan:zerg", MAP, start=BEGAN + 3 * DAY))
    forum.post("Raynor", NOW - 3 * HOUR, "!move sandstorm -> ice")
    forum.post("Guest", NOW - 2 * HOUR, "Anyone?")
    assert "!move sandstorm" not in once(campaign) and position(campaign)[0] == 1
    assert once(campaign) == ""
    campaign.run("alias", "Raynor", "Jimmy")
    assert "!move sandstorm" in once(campaign)
    assert position(campaign) == (2, ["ice", "korhal", "sandstorm"])
    forum.paths()
    assert once(campaign) == "" and forum.paths() == [forum.topic.path(2)]


def test_a_strangers_orders_are_told_once_and_count_once_the_name_is_known(campaign, forum):
    begin(campaign, forum)
    for author, text in [("Jim", "!done"), ("Guest", "Who?"), ("Guest", "Well?")]:
        forum.post(author, NOW - HOUR, text)
    assert "bwledger alias" in once(campaign) and once(campaign) == ""
    campaign.run("alias", "Raynor", "Jim")
    assert "by Jim: !done" in once(campaign)


@pytest.mark.parametrize("deleted", [1, 2])
def test_deleted_posts_do_not_hide_a_new_one(campaign, forum, deleted):
    begin(campaign, forum)
    for _ in range(3):
        forum.post("Spammer", NOW - 2 * HOUR, "Buy minerals")
    once(campaign)
    del forum.topic.posts[-1 - deleted:]
    forum.post("Raynor", NOW - HOUR, "!done")
    forum.post("Guest", NOW - HOUR, "At last")
    assert "!done" in once(campaign)


def test_a_forum_that_is_not_read_closes_nothing_and_is_told_once(campaign, forum):
    begin(campaign, forum)
    page = forum.topic.page_at(forum.topic.path(), NOW).encode()
    bomb = gzip.compress(page + b" " * (9 << 20), 1)
    with StandInForum() as other:
        for answer, told in [
            ((502, HTML, b"Bad gateway"), "502"),
            ((200, HTML, LOGIN_PAGE), "forum.cookies"),
            ((200, {**HTML, "Content-Length": "99999"}, page), "No whole reply"),
            ((404, HTML, b""), "no such topic"),
            ((200, {}, b"== #1 Raynor\n!done\n"), "no post in a known layout"),
            ((200, {**HTML, "Content-Encoding": "gzip"}, bomb), "more than the limit"),
            ((302, {"Location": other.site + "/"}, b""), "not followed"),
            ((302, {"Location": "/again"}, b""), "without end"),
            ((302, {"Location": "file:///nowhere"}, b""), "not followed"),
        ]:
            forum.instead["*"] = answer
            assert told in once(campaign, 4) and once(campaign, 4) == ""
        assert other.paths() == []
    campaign.run("advance", "--if-due", code=3)
    assert position(campaign) == UNREAD
    forum.instead.clear()
    assert "being read again" in once(campaign) and position(campaign)[0] == 2


def test_the_gm_is_notified_of_an_outage(campaign, forum):
    begin(campaign, forum, gm="Duke", notify=["tee", "-a", "events"], notify_all=True)
    forum.instead["*"] = (503, {"Retry-After": "600"}, b"")
    once(campaign, 4)
    assert once(campaign, 4) == "" and len(forum.paths()) == 1
    daemon = watch(campaign)
    wait_until(lambda: "was sent" in daemon.log)
    event = json.loads((campaign.folder / "events").read_text())
    assert (event["event"], event["people"]) == ("trouble", ["Duke"]) and "503" in event["text"]


def test_with_discord_too_the_channel_hears_what_the_forum_brings(tmp_path, forum):
    with closing(Channel(tmp_path / "war")) as channel:
        begin(channel.campaign, forum, discord=channel.settings)
        forum.post("Raynor", BEGAN + 4 * DAY, game_rep=game())
        forum.instead["*"] = (502, HTML, b"")
        channel.round(4)
        assert channel.pinged("502") == {GM} and position(channel.campaign) == UNREAD
        forum.instead.clear()
        channel.round()
        assert position(channel.campaign) == WON
        assert channel.pinged("Test war: turn 1") == {KERRIGAN}


def say_at(channel, when, *message):
    channel.discord.ahead_s = round(when - time.time())
    said = channel.say(*message)
    channel.discord.ahead_s = 0
    return said


def test_one_round_plays_the_topic_and_the_channel_in_the_order_of_time(tmp_path, forum):
    with closing(Channel(tmp_path / "war")) as channel:
        begin(channel.campaign, forum, discord=channel.settings)
        upload = say_at(channel, BEGAN + 4 * DAY, KERRIGAN, "gg", {"game.rep": game()})
        first = say_at(channel, NOW - 4 * HOUR, RAYNOR, "!move sandstorm -> ice")
        forum.post("Raynor", NOW - 3 * HOUR, "!move sandstorm -> korhal")
        forum.post("Raynor", NOW - 3 * HOUR + 60, "!cancel")
        last = say_at(channel, NOW - 2 * HOUR, RAYNOR, "!move sandstorm -> korhal")
        channel.discord.token, token = "reset", channel.discord.token
        channel.round(4)
        assert position(channel.campaign) == UNREAD
        assert channel.campaign.status()["phase"] == "moves"
        channel.discord.token = token
        channel.round()
        assert "counted" in channel.reply(upload)
        assert "[done" in channel.reply(first) and "[done" in channel.reply(last)
        assert channel.faction("terran")["armies"] == ["korhal"]
        assert not any("kept" in post["content"] for post in channel.discord.sent)


@pytest.mark.parametrize("late", ["forum", "discord"])
def test_the_gm_allows_from_the_channel_a_post_that_has_no_place(tmp_path, forum, late):
    with closing(Channel(tmp_path / "war")) as channel:
        begin(channel.campaign, forum, discord=channel.settings)
        forum.post("Raynor", BEGAN + 4 * DAY, game_rep=game())
        channel.round()
        channel.campaign.run("order", "terran", "move sandstorm -> korhal")
        if late == "forum":
            forum.post("Raynor", NOW - HOUR, "!move sandstorm -> ice")
        else:
            channel.discord.messages.clear()
            channel.discord.last_id = 0
            say_at(channel, NOW - 300, RAYNOR, "!move sandstorm -> ice")
        channel.round()
        assert channel.pinged("!allow") == {GM}
        (allow,) = re.findall(r"`(!allow \d+)`", channel.discord.sent[-1]["content"])
        asked = [(channel.say(author, text), words) for author, text, words in [
            (RAYNOR, allow, "Only the GM"), (GM, allow, "preview"), (GM, "!confirm", "[done"),
            (GM, allow, "No post")]]
        channel.round()
        assert all(words in channel.reply(message) for message, words in asked)
        assert channel.faction("terran")["armies"] == ["ice"]
        assert not re.search("bwledger|edited", str(channel.discord.sent))


@pytest.mark.parametrize("following, told", [
    ({"every": "1m"}, '"url"'), ({"url": "ftp://example.org/t42"}, "not a topic's address"),
    ({"url": "https://me:secret@example.org/t42"}, "no password")])
def test_a_bad_address_is_refused(campaign, following, told):
    refusal = campaign.write(forum=following).run("check", code=1).err
    assert told in refusal and "secret" not in refusal


def test_no_link_leads_off_the_forum(campaign, forum):
    begin(campaign, forum)
    forum.post("Raynor", BEGAN + 4 * DAY, a_rep=game(), b_rep=game())
    first, second = (forum.topic.page_at(forum.topic.path(i), NOW) for i in range(2))
    with StandInForum() as other:
        forum.instead[forum.topic.path()] = (
            200, HTML, first.replace('<a href="/', f'<a href="{other.site}/').encode())
        assert "leads away" in once(campaign, 4)
        path = forum.topic.attachment_path
        second = second.replace(path(1), other.site + path(1))
        forum.instead = {forum.topic.path(1): (200, HTML, second.encode()),
                         path(2): (302, {"Location": other.site + path(2)}, b"")}
        assert once(campaign).count("was not handed in") == 2 and once(campaign) == ""
        assert other.paths() == [] and outcomes(campaign) == []


def test_the_orders_wait_for_a_file_that_fails_but_not_for_ever(campaign, forum):
    begin(campaign, forum)
    forum.post("Raynor", BEGAN + 4 * DAY, game_rep=game())
    forum.instead[forum.topic.attachment_path(1)] = (500, HTML, b"")
    once(campaign, 4)
    assert position(campaign) == UNREAD
    assert "game.rep" in once(campaign, **faults(clock_ahead=2 * HOUR))
    assert position(campaign)[0] == 2
    forum.instead.clear()
    once(campaign)
    assert outcomes(campaign) == ["counted"]


def test_a_file_for_members_is_asked_for_again(campaign, forum):
    begin(campaign, forum)
    forum.topic.posts[0].attachments[1] = "game.rep"
    forum.post("Guest", NOW - HOUR, "A later page", unused_txt=game())
    forum.instead[forum.topic.attachment_path(1)] = (200, HTML, LOGIN_PAGE)
    assert "only to members" in once(campaign) and once(campaign) == ""
    forum.instead.clear()
    once(campaign)
    assert outcomes(campaign) == ["counted"]


def test_cookies_open_a_members_topic_and_are_renewed(campaign, forum):
    begin(campaign, forum, cookies="cookies.txt")
    forum.session = 7_000_000
    file = campaign.folder / "cookies.txt"
    assert "cannot be read" in once(campaign, 4)
    file.write_text('[{"name": "key", "value": "7000000"}]')
    assert "Netscape" in once(campaign, 4) and forum.paths() == []
    for _ in range(2):
        exported = ("\ufeff# Netscape HTTP Cookie File\r\n"
                    f"#HttpOnly_127.0.0.1\tFALSE\t/\tFALSE\t0\tkey\t{forum.session}\r\n").encode()
        file.write_bytes(exported)
        log = once(campaign) + once(campaign)
        assert file.read_bytes() == exported and "70000" not in log
        forum.session += 10
        assert "asks for a login" in once(campaign, 4)
    assert b"key\t" not in campaign.ledger.read_bytes() and position(campaign)[0] == 2


def begin_a_busy_week(campaign, forum):
    begin(campaign, forum)
    forum.post("Raynor", BEGAN + 4 * DAY, game_rep=game())
    forum.post("Raynor", NOW - HOUR, "!move sandstorm -> ice")


def assert_played_once(campaign):
    once(campaign)
    assert position(campaign) == (2, ["ice", "korhal", "sandstorm"])
    assert outcomes(campaign) == ["counted"]
    assert [entry["actor"] for entry in campaign.lines("log") if entry["command"] == "move"] == [
        "forum:Raynor", "forum:Kerrigan", "forum:Raynor"]
    campaign.run("verify")


def test_killed_at_each_step(campaign, forum):
    begin_a_busy_week(campaign, forum)
    for step in from_the_same_start(campaign, steps(23)):
        code = campaign.start("bwledger-bridge", "--once",
                              env={**LOCAL, **faults(kill_at=step)}).wait()
        assert code in (0, -signal.SIGKILL)
        assert_played_once(campaign)
        if code == 0:
            break
    assert step > 20


def test_killed_at_random_moments(campaign, forum):
    begin_a_busy_week(campaign, forum)
    chance = random.Random(15)
    for _ in from_the_same_start(campaign, range(max(1, KILLS // 4))):
        for _ in range(4):
            forum.paths()
            bridge = campaign.start("bwledger-bridge", env=LOCAL)
            wait_until(lambda: forum.requests)
            time.sleep(chance.uniform(0, 0.05))
            bridge.kill()
        assert_played_once(campaign)


def test_of_two_games_on_one_post_the_first_played_counts(campaign, forum):
    begin(campaign, forum)
    sides = [["Raynor:terran"], ["Kerrigan:zerg"]]
    first, friendly = (replays.game(sides, MAP, winner=i, start=BEGAN + 3 * DAY + i * HOUR)
                       for i in range(2))
    forum.post("Kerrigan", BEGAN + 4 * DAY, friendly_rep=friendly, first_rep=first)
    assert campaign.start("bwledger-bridge", "--once", env=LOCAL).wait() == 0
    battle = campaign.json("show", "T1-sandstorm")
    assert (battle["winner"], battle["disputed"]) == ("terran", False)


def test_an_address_of_a_later_page_is_named_as_the_fault(campaign, forum):
    begin(campaign, forum)
    for hour in range(3, 3 + forum.topic.per_page):
        forum.post("Raynor", BEGAN + hour * HOUR, "Hello")
    campaign.write(forum={"url": forum.site + forum.topic.path(1)}).run("reconfigure")
    bridge = campaign.start("bwledger-bridge", "--once", env=LOCAL)
    assert bridge.wait() == 4 and "address of its first page" in bridge.log


@pytest.mark.parametrize("caption", ["gg wp", "gg\n!status"])
def test_an_edit_of_its_caption_does_not_date_a_replay_anew(tmp_path, forum, caption):
    with closing(Channel(tmp_path / "war")) as channel:
        begin(channel.campaign, forum, discord=channel.settings)
        upload = say_at(channel, BEGAN + 4 * DAY, RAYNOR, "gg", {"game.rep": game()})
        channel.discord.edit(upload, caption)
        channel.round()
        channel.round()
        assert channel.faction("terran")["credits"] == 11
        assert "counted" in channel.reply(upload)
