"""`advance --if-due` as the one cron line, and the backups."""
import shutil
import time
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import replays
from harness import BATTLE

SCHEDULE = {"moves": "tue 23:00", "purchases": "wed 23:00", "battles": "sun 23:00"}
LONG_AGO = {"turn": 4, "time": "2001-01-01 00:00"}
DAY_S = 86400


def cron(campaign, code=0):
    """All that cron would mail."""
    result = campaign.run("advance", "--if-due", code=code)
    return result.out + result.err


def where(campaign):
    status = campaign.status()
    return status["turn"], status["phase"]


def test_it_is_silent_with_no_schedule_and_before_the_deadline(campaign):
    assert cron(campaign.init()) == ""
    campaign.write(schedule=SCHEDULE).run("reconfigure")
    before = campaign.ledger.read_bytes()
    assert cron(campaign) == "" and campaign.run("end-turn", "--if-due", "--json").out == ""
    assert campaign.ledger.read_bytes() == before


def test_after_an_outage_it_closes_one_phase(campaign):
    campaign.init(start=LONG_AGO, schedule={**SCHEDULE, "wait_for_import": False})
    assert "Deadline: Wednesday" in cron(campaign)
    assert cron(campaign) == ""
    assert where(campaign) == (4, "purchases")
    assert campaign.lines("log")[-1]["actor"] == "cron"


def test_it_waits_for_the_forum_and_says_so_once(campaign):
    campaign.init(start=LONG_AGO, schedule=SCHEDULE)
    assert "import" in cron(campaign, code=3)
    assert cron(campaign, code=3) == ""
    campaign.run("import", stdin=b"== #1 Raynor\nNo orders this week.\n")
    cron(campaign)
    assert where(campaign) == (4, "purchases")


def test_it_needs_no_import_once_everybody_is_done(campaign):
    campaign.init(start=LONG_AGO, schedule=SCHEDULE).run("order", "terran", "done")
    cron(campaign, code=3)
    campaign.run("order", "zerg", "fini")
    cron(campaign)
    assert where(campaign) == (4, "purchases")


def test_it_waits_for_a_replay_that_it_has_just_found(campaign):
    campaign.init(start=BATTLE, schedule=SCHEDULE)
    campaign.drop(replays.game([["Raynor"], ["Kerrigan:zerg"]], "(5)Dust Bowl", winner=None))
    assert "r1" in cron(campaign, code=3)
    assert cron(campaign, code=3) == "" and len(campaign.receipts()) == 1
    assert "r1" in campaign.run("advance", code=3).err
    campaign.run("advance", "--force")
    assert where(campaign) == (5, "moves")


def test_extend_moves_the_deadline(campaign):
    campaign.init(start=BATTLE, schedule=SCHEDULE, timezone="Europe/Paris")
    campaign.run("extend", "2", "days")
    assert abs(campaign.status()["deadline"] - time.time() - 2 * DAY_S) < 600
    assert cron(campaign) == ""
    day = datetime.now(ZoneInfo("Europe/Paris")) + timedelta(days=30)
    campaign.run("extend", day.date(), "20:00")
    evening = day.replace(hour=20, minute=0, second=0, microsecond=0)
    assert campaign.status()["deadline"] == evening.timestamp()
    for wrong in ("2001-01-01 20:00", "3", "soon", "02/11/2036"):
        campaign.run("extend", wrong, code=1)


def test_a_paused_campaign_has_nothing_due(campaign):
    campaign.init(start=BATTLE, schedule=SCHEDULE).run("pause")
    assert cron(campaign) == "" and campaign.status()["paused"]
    campaign.run("resume")
    assert not campaign.status()["paused"] and where(campaign) == (4, "battles")


def test_a_named_turn_or_phase_closes_once(campaign):
    campaign.init()
    assert "end-turn --turn 0" in campaign.run("end-turn", code=1).err
    for _ in range(2):
        campaign.run("advance", "--turn", 0, "--phase", "moves")
    assert where(campaign) == (0, "purchases")
    campaign.run("end-turn", "--turn", 3, code=1)


def test_the_turn_does_not_end_while_the_share_is_away(campaign):
    campaign.init(start=BATTLE)
    campaign.share.rename(campaign.folder / "unmounted")
    assert cron(campaign) == ""
    assert "--force" in campaign.run("end-turn", "--turn", 4, code=4).err
    assert where(campaign) == (4, "battles")
    assert "bwledger publish" in campaign.run("end-turn", "--force").err
    assert where(campaign) == (5, "moves")


def test_it_says_once_that_the_share_is_away(campaign):
    campaign.init(start={**BATTLE, **LONG_AGO}, schedule=SCHEDULE)
    campaign.share.rename(campaign.folder / "unmounted")
    assert "nothing was closed" in cron(campaign, code=4)
    assert cron(campaign, code=4) == ""
    assert "nothing was closed" in campaign.run("advance", code=4).err
    (campaign.folder / "unmounted").rename(campaign.share)
    cron(campaign)
    assert where(campaign) == (5, "moves")


def test_backups_rotate_and_one_restores_the_campaign(campaign):
    campaign.init(rules={"arena": False})
    for turn in range(12):
        before = campaign.status() if turn == 11 else None
        campaign.run("end-turn", "--turn", turn)
    backups = sorted((campaign.folder / "backups").iterdir())
    assert 2 < len(backups) < 12
    shutil.copy(max(backups, key=lambda file: file.stat().st_mtime_ns), campaign.ledger)
    assert campaign.status()["factions"] == before["factions"] and where(campaign)[0] == 11
    assert campaign.json("verify")["ok"]
    campaign.run("publish")
    assert "Turn 11" in (campaign.share / "STATUS.txt").read_text(encoding="utf-8")


def test_a_backup_serves_as_the_ledger_and_overwrites_nothing_else(campaign):
    before = campaign.init().status()
    copy = campaign.folder / "copy.db"
    campaign.run("backup", copy)
    campaign.run("end-turn", "--force")
    for refused in (campaign.ledger, campaign.folder / "campaign.yaml", campaign.share / "x.db"):
        campaign.run("backup", refused, code=1)
    copy.replace(campaign.ledger)
    assert campaign.status() == before
