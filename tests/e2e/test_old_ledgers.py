"""Ledgers of every released format open whole."""
import gzip
import json
import sqlite3

import pytest

from harness import SOURCE

KEPT = sorted((SOURCE / "tests" / "ledgers").glob("format-*.db.gz"))
each_kept_ledger = pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.name)


def only(lines, *fields):
    return [[line[field] for field in fields] for line in lines]


def answers(campaign):
    status = campaign.status()
    return {
        "end": only([status], "turn", "phase", "winner"),
        "factions": only(status["factions"].values(),
                         "alive", "credits", "territories", "armies", "garrisons"),
        "replays": only(campaign.replays(), "id", "file", "outcome", "reason", "battle"),
        "statements": [only(campaign.lines("statement", faction), "turn", "credits", "balance")
                       for faction in status["factions"]],
        "audit": only([campaign.json("verify")], "entries", "replays", "head"),
    }


def ledger_format(campaign):
    with sqlite3.connect(campaign.ledger) as ledger:
        return ledger.execute("PRAGMA user_version").fetchone()[0]


def test_each_older_format_has_a_kept_ledger(campaign):
    older = {f"format-{number}.db.gz" for number in range(1, ledger_format(campaign.init()))}
    assert older and older <= {path.name for path in KEPT}


@each_kept_ledger
def test_it_verifies_and_says_what_it_said(campaign, kept):
    campaign.ledger.write_bytes(gzip.decompress(kept.read_bytes()))
    said = json.loads(kept.with_name(kept.name.replace(".db.gz", ".json")).read_text())
    assert answers(campaign) == said
    campaign.run("rebuild")
    assert answers(campaign) == said


@each_kept_ledger
def test_it_can_be_published_and_played_on(campaign, kept):
    campaign.ledger.write_bytes(gzip.decompress(kept.read_bytes()))
    campaign.run("publish")
    assert "T0-hub" in "".join(page.read_text() for page in campaign.share.rglob("*.html"))
    campaign.run("rewind", "--to-turn", 1, "--reason", "once more")
    campaign.run("end-turn", "--turn", 1, "--force")
    assert campaign.status()["turn"] == 2
    campaign.run("verify")
