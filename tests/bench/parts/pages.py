"""Importing a topic of 100 generated pages, of which one is new."""
import subprocess
import time
from datetime import datetime, timezone
from pathlib import Path
from statistics import median

import harness
from forum_pages import Post, Topic
from harness import Campaign
from measure import cost, report

PAGES, PAGE_POSTS, ROUNDS = 100, 15, 7
# About the markup that a forum puts around each post: a profile, and buttons.
FURNITURE = '<ul class="post-buttons">' + "".join(
    f'<li><a href="/posting.php?mode=m{i}&amp;p=1" title="Button {i}" class="button">'
    f'<i class="icon fa-{i}"></i><span>Button {i}</span></a></li>' for i in range(12)) + "</ul>"


def measure(folder: Path, layout: str) -> None:
    now = int(time.time())
    began = now - 12 * 3600
    campaign = Campaign(folder).init(
        timezone="UTC", schedule={"battles": "sun 23:00"},
        start={"time": datetime.fromtimestamp(began - 60, timezone.utc).strftime("%F %R")})
    posts = [Post(i + 1, "Raynor", began + 20 * i, "We hold the river until Sunday.\n"
                  + ("!ally Fenix" if i % PAGE_POSTS == 0 else "See you there."), quote="!army")
             for i in range(PAGES * PAGE_POSTS)]
    topic = Topic(posts[:-PAGE_POSTS], layout, per_page=PAGE_POSTS, zone="UTC", extra=FURNITURE)
    campaign.run("import", *topic.save(folder, now))
    topic.posts = posts
    files = topic.save(folder, now)
    ledger = campaign.ledger.read_bytes()
    rounds = []
    for _ in range(ROUNDS):
        campaign.ledger.write_bytes(ledger)
        importing = cost(lambda: campaign.run("import", *files))[1]
        ordering = cost(lambda: campaign.run("order", "zerg", "done"))[1]
        parsing = subprocess.check_output([harness.BUILD / "tests" / "bench-pages", *files])
        rounds.append((importing - ordering, float(parsing)))
    report(f"{layout}, less one order", median(one for one, _ in rounds), "libxml2 alone",
           median(other for _, other in rounds), 2)


def run(folder: Path) -> None:
    for layout in ("phpbb", "forumactif"):
        measure(folder / layout, layout)
