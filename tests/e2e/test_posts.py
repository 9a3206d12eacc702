"""`posts`, on generated topic pages and pasted threads."""
import json
import subprocess

import pytest

from forum_pages import Post, Topic
from harness import BUILD, TIMEOUT_S

SUNDAY = 1774801440  # 2026-03-29 18:24 in Paris, where the clocks changed that morning
DAY = 86400
POSTS = [
    Post(101, "Raynor", SUNDAY - DAY, "Bonsoir\n!déplacer korhal -> ice", quote="!army"),
    Post(102, "Zoé <b>", SUNDAY, "!army", edited_at=SUNDAY + 600, edited_text="!done"),
    Post(105, "Kerrigan", SUNDAY + DAY, "gg", attachments={7: "a & b.rep"}),
]


def posts(*arguments, code=0):
    done = subprocess.run([BUILD / "bin/bwledger", "posts", *map(str, arguments)], text=True,
                          capture_output=True, timeout=TIMEOUT_S, env={"TZ": "Europe/Paris"})
    assert done.returncode == code, done.stderr
    return done


def read(*arguments):
    return [json.loads(line) for line in posts("--json", *arguments).stdout.splitlines()]


@pytest.mark.parametrize("layout", ["phpbb", "forumactif"])
def test_pages_in_any_order_give_each_post_once(tmp_path, layout):
    topic = Topic(POSTS, layout, per_page=2)
    (tmp_path / "old").mkdir()
    old = topic.save(tmp_path / "old", SUNDAY + 60)
    found = read(*reversed(topic.save(tmp_path, SUNDAY + DAY + 60)), *old)
    assert [(post["post"], post["author"], post["time"], post["edited"], post["orders"])
            for post in found] == [
        (101, "Raynor", SUNDAY - DAY, False, ["déplacer korhal -> ice"]),
        (102, "Zoé <b>", SUNDAY, True, ["done"]),
        (105, "Kerrigan", SUNDAY + DAY, False, [])]
    assert found[1]["edited_at"] == SUNDAY + 600
    assert {post["topic"] for post in found} == {f"{layout}:42"}
    path = topic.attachment_path(7)
    assert found[2]["attachments"] == [
        {"name": "a & b.rep", "href": path, "url": topic.site + path}]


def test_the_zone_and_the_moment_of_saving_may_be_given(tmp_path):
    [page] = Topic(POSTS[2:], "forumactif").save(tmp_path, SUNDAY + DAY)
    [post] = read("--timezone", "UTC", "--saved-at", "2026-04-02T23:00:00+02:00", page)
    assert post["time"] == SUNDAY + 4 * DAY + 7200
    assert "not a time zone" in posts("--timezone", "Paris", page, code=2).stderr


def test_a_thread_shows_what_is_in_doubt(tmp_path):
    thread = tmp_path / "thread.txt"
    thread.write_text("== #1 Raynor 03/04/2026 10:00\n!army\n1. !done\n"
                      "== #2 Kerrigan\nRaynor wrote:\n!army\n")
    first, second = read(thread)
    assert (first["time"], first["orders"]) == (None, ["army"])
    assert "two ways" in first["date_problem"]
    assert (second["orders"], second["doubtful_orders"]) == ([], ["army"])
    shown = posts(thread)
    assert "#1 Raynor, no date" in shown.stdout and "quotation" in shown.stdout
    assert "thread.txt:3: " in shown.stderr


def test_one_refused_file_refuses_all(tmp_path):
    pages = Topic(POSTS).save(tmp_path, SUNDAY)
    copied = tmp_path / "copied.txt"
    copied.write_text("by Raynor » Sun Mar 29, 2026 6:24 pm\n!army\n", encoding="utf-8")
    refused = posts(*pages, copied, code=1)
    assert refused.stdout == "" and "Ctrl+S" in refused.stderr
    assert "cannot be read" in posts(tmp_path, code=1).stderr
