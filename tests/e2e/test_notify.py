"""The `notify:` command, and the Discord example against a mock on loopback."""
import json
import os
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

import replays
from harness import BATTLE, SOURCE, environment, wait_until
from watching import MAP, NO_RESCAN, await_receipts, watch, win

EXAMPLE = SOURCE / "etc/example/discord-notify"
FIELDS = ["event", "campaign", "turn", "text", "replay", "battle", "outcome", "reason"]
# A shell would make something else of this name.
RECORD = ["tee", "-a", "events $(x);.json"]
HANG = ["sh", "-c", "sleep 600 & echo $! > started; wait"]


def await_events(campaign, count):
    file = campaign.folder / RECORD[-1]
    wait_until(lambda: file.exists() and file.read_text().count("\n") >= count)
    return [json.loads(line) for line in file.read_text().splitlines()]


def await_hanging_command(campaign):
    file = campaign.folder / "started"
    return int(wait_until(lambda: file.exists() and file.read_text()))


def has_ended(pid):
    try:
        return ") Z " in Path(f"/proc/{pid}/stat").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return True


def test_a_hold_a_verdict_and_a_turn_end_in_order_across_restarts(campaign):
    campaign.init(start=BATTLE, notify=RECORD, folders=NO_RESCAN)
    campaign.submit(replays.duel("Jimmy:terran", "Kerrigan:zerg", MAP))
    campaign.run("alias", "Raynor", "Jimmy")
    daemon = watch(campaign)
    await_events(campaign, 2)
    daemon.stop()
    watch(campaign)
    campaign.run("end-turn", "--turn", 4)
    events = await_events(campaign, 3)
    assert all(list(event) == FIELDS and event.pop("text") for event in events)
    assert [list(event.values()) for event in events] == [
        ["hold", "Test war", 4, "r1", "T4-sandstorm", "held", "unknown_player"],
        ["verdict", "Test war", 4, "r1", "T4-sandstorm", "counted", None],
        ["turn_end", "Test war", 4, None, None, None, None]]


def test_a_slow_command_blocks_nothing_and_its_event_is_kept(campaign):
    daemon = watch(campaign.init(start=BATTLE, notify=HANG))
    campaign.drop(win())
    sleeper = await_hanging_command(campaign)
    campaign.drop(win())
    await_receipts(campaign, 2)
    campaign.run("end-turn", "--turn", 4)
    assert not has_ended(sleeper)
    daemon.stop()
    wait_until(lambda: has_ended(sleeper))
    campaign.write(notify=RECORD).run("reconfigure")
    watch(campaign)
    assert await_events(campaign, 1)[0]["replay"] == "r1"


@pytest.mark.skipif("BWL_SLOW" not in os.environ, reason="takes 30 s: set BWL_SLOW")
def test_a_command_that_hangs_is_ended(campaign):
    daemon = watch(campaign.init(start=BATTLE, notify=HANG))
    campaign.drop(win())
    sleeper = await_hanging_command(campaign)
    wait_until(lambda: "took more than 30 s" in daemon.log and has_ended(sleeper))


def test_pauses_grow_and_an_event_is_dropped_in_the_end(campaign):
    campaign.init(start=BATTLE, notify=["./no-such-command"]).submit(win())
    # A restart forgets the pause, but not the count.
    for attempt in range(15):
        daemon = watch(campaign)
        wait_until(lambda: "Notification 1 failed" in daemon.log)
        daemon.stop()
        if "dropped" in daemon.log:
            break
        assert attempt == 0 or "tried again in 1 s" not in daemon.log
    assert attempt > 10 and "failed too often" in daemon.log


class Discord(BaseHTTPRequestHandler):
    """Gives each of `server.answers` in turn, then accepts."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.posts.append((self.path, self.headers, body, time.monotonic()))
        status, headers = self.server.answers.pop(0) if self.server.answers else (200, {})
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()


@pytest.fixture
def discord(campaign):
    with HTTPServer(("127.0.0.1", 0), Discord) as mock:
        mock.posts, mock.answers = [], []
        mock.url = f"http://127.0.0.1:{mock.server_port}/secret"
        threading.Thread(target=mock.serve_forever, args=[0.01], daemon=True).start()
        (campaign.folder / "webhook").write_text(f"{mock.url}?thread_id=7\r\n")
        yield mock
        mock.shutdown()


def run_example(campaign, text="News"):
    event = json.dumps({"campaign": "War", "text": text})
    return subprocess.run([EXAMPLE, "webhook"], input=event, text=True, capture_output=True,
                          cwd=campaign.folder, env=environment(no_proxy="*"))


def test_the_discord_example(campaign, discord):
    discord.answers = [(429, {"Retry-After": "1.5"})]
    campaign.init(start=BATTLE, name="@everyone **é** [a](b) <@1>",
                  notify=[str(EXAMPLE), "webhook"])
    daemon = watch(campaign, no_proxy="*")
    campaign.drop(win())
    wait_until(lambda: "Notification 1 was sent" in daemon.log)
    (*_, refused_at), (path, headers, body, sent_at) = discord.posts
    assert sent_at - refused_at >= 1.5
    assert (path, headers["Content-Type"]) == ("/secret?thread_id=7&wait=true", "application/json")
    assert headers["User-Agent"].startswith("DiscordBot (")
    assert body["content"].startswith(r"**\@everyone \*\*é\*\* \[a\](b) \<\@1\>** ")
    assert body["allowed_mentions"] == {"parse": []}
    assert "429" in daemon.log and "secret" not in daemon.log


@pytest.mark.parametrize("answer, told", [
    ((429, {"Retry-After": "65"}), "asks to wait"), ((404, {}), "Make another"),
    ((200, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "60.5"}), "asks to wait")])
def test_the_example_leaves_discord_alone_when_asked(campaign, discord, answer, told):
    discord.answers = [answer]
    assert (run_example(campaign).returncode == 0) == (answer[0] == 200)
    again = run_example(campaign)
    assert again.returncode == 1 and told in again.stderr and len(discord.posts) == 1
    (campaign.folder / "webhook").write_text(f"{discord.url}-2")
    assert run_example(campaign, "*😀" * 900).returncode == 0
    content = discord.posts[1][2]["content"]
    assert 3980 < len(content.encode("utf-16-le")) <= 4000 and content.endswith("…")
