"""Ledgers of every released format open whole."""
import gzip
import importlib
import itertools
import json
import shutil
import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from console import Console
from harness import SOURCE, environment, program, wait_until
from test_crashes import faults
from watching import watch

KEPT = sorted((SOURCE / "tests" / "ledgers").glob("format-*.db.gz"))
MID_TURN = SOURCE / "tests" / "ledgers" / "format-1-mid-turn.db.gz"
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


def query(ledger, sql):
    with closing(sqlite3.connect(ledger)) as connection:
        return connection.execute(sql).fetchall()


def ledger_format(campaign):
    return query(campaign.ledger, "PRAGMA user_version")[0][0]


def unpack(campaign, kept):
    """Returns what the release that wrote it said of it."""
    campaign.ledger.write_bytes(gzip.decompress(kept.read_bytes()))
    return json.loads(kept.with_name(kept.name.replace(".db.gz", ".json")).read_text())


def test_each_format_has_a_kept_ledger(campaign):
    formats = {f"format-{number}.db.gz" for number in range(1, ledger_format(campaign.init()) + 1)}
    assert formats <= {path.name for path in KEPT}


@each_kept_ledger
def test_it_verifies_and_says_what_it_said(campaign, kept):
    said = unpack(campaign, kept)
    assert answers(campaign) == said
    campaign.run("rebuild")
    assert answers(campaign) == said


@each_kept_ledger
def test_it_can_be_published_and_played_on(campaign, kept):
    unpack(campaign, kept)
    campaign.run("publish")
    assert "T0-hub" in "".join(page.read_text() for page in campaign.share.rglob("*.html"))
    campaign.run("rewind", "--to-turn", 1, "--reason", "once more")
    campaign.run("end-turn", "--turn", 1, "--force")
    assert campaign.status()["turn"] == 2
    campaign.run("verify")


ENTRIES = ("SELECT id, parent, time, turn, phase, actor, reason, gm_is_party, hash, command,"
           " events, setup FROM entries")


def schema(ledger):
    """Each table's columns and each index's name, however they came to be."""
    return [(name, query(ledger, f"PRAGMA table_info({name})")) for name, in query(
        ledger, "SELECT name FROM sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY name")]


def test_a_migration_backs_up_first_and_leaves_the_entries_alone(campaign):
    new_schema = schema(campaign.init().ledger)
    unpack(campaign, MID_TURN)
    entries = query(campaign.ledger, ENTRIES)
    with ThreadPoolExecutor(4) as pool:
        assert len({run.out for run in pool.map(campaign.run, ["status"] * 4)}) == 1
    assert query(campaign.ledger, ENTRIES) == entries
    assert schema(campaign.ledger) == new_schema
    (backup,) = (campaign.folder / "backups").iterdir()
    assert (backup.name, query(backup, "PRAGMA user_version")) == ("format-1.db", [(1,)])
    assert query(backup, ENTRIES) == entries
    for entry in entries[0], entries[-1]:
        assert campaign.json("verify", entry[8])["found"]["entry"] == entry[0]


def test_a_migration_killed_at_each_step_loses_nothing(campaign):
    for step in itertools.count(1):
        shutil.rmtree(campaign.folder / "backups", ignore_errors=True)
        said = unpack(campaign, MID_TURN)
        code = subprocess.run([program("bwledger"), "-C", campaign.folder, "status"],
                              env=environment(**faults(kill_at=step)),
                              capture_output=True).returncode
        assert answers(campaign) == said
        assert query(campaign.folder / "backups" / "format-1.db", "PRAGMA user_version") == [(1,)]
        if code != -signal.SIGKILL:
            break
    assert step > 5


def test_no_migration_without_its_backup(campaign):
    unpack(campaign, MID_TURN)
    (campaign.folder / "backups").write_text("in the way")
    assert "backup" in campaign.run("status", code=4).err
    assert ledger_format(campaign) == 1


def test_an_upgrade_changes_no_setting(campaign, monkeypatch):
    monkeypatch.syspath_prepend(MID_TURN.parent)
    unpack(campaign, MID_TURN)
    campaign.write(**importlib.import_module("make").SETTINGS,
                   notify=["/usr/bin/tee", "-a", "events.json"])
    entries = campaign.json("verify")["entries"]
    campaign.run("reconfigure")
    assert campaign.json("verify")["entries"] == entries


def test_a_war_left_in_mid_turn_plays_on(campaign):
    unpack(campaign, MID_TURN)
    (held,) = campaign.json("review")["held"]
    assert held["next"] == "bwledger alias Tassadar Tass"
    link = json.loads(MID_TURN.with_name("format-1-mid-turn.link").read_text())
    assert Console(campaign).visitor().get(link.lstrip("/")).url.endswith("/play")
    events = campaign.folder / "events.json"
    watch(campaign)
    wait_until(lambda: events.exists() and b'"hold"' in events.read_bytes(), "the old notices")

    before = campaign.status()
    poorest = before["arena"]["poorest"]
    campaign.run("advance", "--force")
    after = campaign.status()["factions"]
    assert after[poorest]["credits"] == before["factions"][poorest]["credits"] + 3
    assert after["terran"]["armies"] == sorted([*before["factions"]["terran"]["armies"], "korhal"],
                                               key=after["terran"]["armies"].index)
    # The rules still give the history that the older release recorded.
    campaign.run("amend", "T0-hub", "--winner", "zerg", "--reason", "essai", "--dry-run")
    assert campaign.json("alias", "Tassadar", "Tass")["replays"][0]["reason"] == \
        "too_few_players"
    campaign.run("accept", held["id"], "--reason", "vu")
    campaign.run("end-turn", "--force")
    campaign.run("verify")


def test_a_hold_of_format_1_is_no_news_when_it_is_judged_again(campaign):
    unpack(campaign, MID_TURN)
    assert campaign.json("review")["held"]
    assert campaign.json("alias", "Raynor", "Jimmy")["replays"] == []
