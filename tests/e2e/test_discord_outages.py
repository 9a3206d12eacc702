"""bwledger-bridge does nothing twice and loses nothing, whatever fails."""
import os
import random
import signal
import time

import pytest

import replays
from channel import GM, KERRIGAN, RAYNOR, Channel
from discord import FAULTS
from harness import BATTLE, wait_until

KILLS = int(os.environ.get("BWL_KILLS", 12))
HOUR_S = 3600


@pytest.fixture
def channel(tmp_path):
    made = Channel(tmp_path / "war")
    yield made
    made.close()


def guests(channel):
    """Each `ally` order that was played, as often as it was."""
    return [entry for entry in channel.campaign.lines("log") if entry["command"] == "ally"]


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_any_failure_of_a_request_leaves_one_order_and_one_reply(channel, method):
    channel.init().round()
    orders = []
    for i, fault in enumerate(FAULTS):
        orders.append(channel.say(RAYNOR, f"!ally Guest{i}"))
        channel.discord.fail_next(method, fault)
        # libcurl asks again by itself when a connection that it had kept is found closed.
        channel.round(code=0 if fault == "429" or fault.startswith("nothing") else 4)
        # Beyond the nonce's window.
        channel.discord.ahead_s += HOUR_S
        channel.round()
    assert all("done" in channel.reply(order) for order in orders)
    assert len(guests(channel)) == len(FAULTS)


def test_the_nonce_covers_a_reply_that_the_history_does_not_show(channel):
    channel.init().round()
    order = channel.say(RAYNOR, "!done")
    channel.discord.fail_next("POST", "nothing after", "nothing after")
    channel.round(code=4)
    channel.discord.messages.pop()
    channel.discord.fail_next("POST")
    channel.round()
    assert "done" in channel.reply(order)


def test_rate_limits_are_kept_even_by_the_next_run(channel):
    discord = channel.init().discord
    discord.bucket_s = 0.06
    channel.round()
    discord.bucket_s, discord.retry_after_s = 0, 600
    order = channel.say(RAYNOR, "!done")
    discord.fail_next("POST", "429")
    channel.round(code=4)
    assert "slow down" in channel.round(code=4) and discord.replies_to(order) == []
    discord.ahead_s, discord.not_before["POST"] = 601, 0
    channel.round()
    assert "done" in channel.reply(order)


def test_a_reply_that_discord_will_never_take_does_not_hold_up_the_next(channel):
    channel.init().discord.blocked_word = "Rude"
    first, second = channel.say(RAYNOR, "!ally Rude"), channel.say(KERRIGAN, "!done")
    assert "Rude" in channel.round()
    assert "AutoMod" in channel.reply(first) and "done" in channel.reply(second)


def test_a_download_is_tried_for_an_hour_and_holds_up_no_order(channel):
    discord = channel.init(start=BATTLE).discord
    game = replays.duel("Raynor:terran", "Kerrigan:zerg", "(5)Dust Bowl")
    lost = channel.say(RAYNOR, files={"a.rep": b"x"})
    late = channel.say(RAYNOR, files={"b.rep": game})
    order = channel.say(KERRIGAN, "!ally Zasz")
    discord.fault = lambda request: "half after" if "attachments" in request.path else None
    channel.round(code=4)
    assert "done" in channel.reply(order) and channel.campaign.replays() == []
    discord.fault = lambda request: "500" if lost["attachments"][0]["id"] in request.path else None
    discord.ahead_s = HOUR_S + 5
    channel.round()
    assert "not handed in" in channel.reply(lost) and "counted" in channel.reply(late)


def test_a_restored_backup_catches_up_from_the_channel(channel):
    channel.init(start=BATTLE).round()
    backup = channel.campaign.folder / "copy.db"
    channel.run("backup", backup)
    game = replays.duel("Raynor:terran", "Kerrigan:zerg", "(5)Dust Bowl")
    message = channel.say(RAYNOR, "!ally Duke", {"game.rep": game})
    channel.round()
    before = channel.campaign.status()["factions"]
    backup.replace(channel.campaign.ledger)
    channel.round()
    assert channel.campaign.status()["factions"] == before and len(guests(channel)) == 1
    assert len(channel.discord.replies_to(message)) == 2


def test_it_stops_at_once_while_discord_says_nothing(channel):
    channel.init()
    with channel.discord.lock:
        bridge = channel.start()
        wait_until(lambda: "Following" in bridge.log, "the start")
        bridge.stop()


def test_kills_at_random_moments(channel):
    """In turn: before a write to a file, as Discord carries a request out, and at any time."""
    chance = random.Random(15)
    discord = channel.init(start=BATTLE).discord
    discord.retry_after_s = 0.001
    channel.round()
    asked, kills = [], 0
    while kills < KILLS:
        number = len(asked)
        if sum(not discord.replies_to(each) for each in asked) < 4:
            asked += [channel.say(RAYNOR, f"!stake {number + 1}"),
                      channel.say(GM, f"!adjust zerg --credits 1 --reason Gift {number}"),
                      channel.say(KERRIGAN, f"!ally Guest{number}\n!status", {
                          f"{number}.rep": replays.duel("A", "B", "(2)Elsewhere", frames=2000)})]
        discord.ahead_s += chance.choice([0, HOUR_S])
        way, left = kills % 3, [chance.randint(5, 8)]
        bridge = channel.start("--once", kill_at=chance.randint(1, 90) if way == 0 else 0)

        def kill_in_request(request):
            left[0] -= 1
            if way == 1 and left[0] == 0:
                bridge.child.kill()
        discord.fault = kill_in_request
        if way == 2:
            time.sleep(chance.uniform(0.05, 0.3))
            bridge.child.kill()
        kills += bridge.wait() == -signal.SIGKILL
        # A request that was on its way still arrives.
        time.sleep(0.02)
    discord.fault = lambda request: None
    channel.round()

    assert [len(discord.replies_to(each)) for each in asked] == [1] * len(asked)
    batches = len(asked) // 3
    assert sorted(file["file"] for file in channel.campaign.replays()) == sorted(
        f"{3 * i}.rep" for i in range(batches))
    assert channel.faction("zerg")["credits"] == batches
    log = channel.campaign.lines("log")
    assert [sum(entry["command"] == kind for entry in log) for kind in ("stake", "ally")] == [
        batches, batches]
    posts = [post["content"] for post in discord.sent if "message_reference" not in post]
    assert len(posts) == len(set(posts))
    assert channel.campaign.json("verify")["ok"]
