"""Kills and full disks. BWL_KILLS sets how many random moments are tried."""
import itertools
import os
import random
import shutil
import signal
import sqlite3
import time
from contextlib import closing

import pytest

from handing_in import (BATCH_FILES, RECENTLY, fates, ladder, lay_out, staged, waiting_files,
                        zipped)
from harness import BATTLE, BUILD, SANITIZER_EXIT, wait_until
from watching import assert_accounted_for, await_receipts, names, stray_games, watch, win

KILLS = int(os.environ.get("BWL_KILLS", 8))
SANITIZED = "BWL_SANITIZE:BOOL=ON" in (BUILD / "CMakeCache.txt").read_text()
END_TURN = ["end-turn", "--turn", 4]


def steps(stride):
    """All with BWL_SLOW; else a sample, thinner where sanitizers make each start slow."""
    return itertools.count(1, 1 if "BWL_SLOW" in os.environ else stride * (5 if SANITIZED else 1))


def faults(**settings):
    return {"LD_PRELOAD": str(BUILD / "tests" / "libfaults.so"),
            "ASAN_OPTIONS": f"exitcode={SANITIZER_EXIT}:verify_asan_link_order=0",
            **{f"FAULT_{name.upper()}": str(value) for name, value in settings.items()}}


def from_the_same_start(campaign, rounds):
    """Puts the campaign back as it was before each round."""
    saved = campaign.folder.with_name("saved")
    shutil.copytree(campaign.folder, saved)
    for item in rounds:
        yield item
        campaign.close()
        campaign.processes.clear()
        shutil.rmtree(campaign.folder)
        shutil.copytree(saved, campaign.folder)


def finish(campaign, count):
    """Lets a daemon with no faults deal with whatever is left."""
    daemon = watch(campaign)
    await_receipts(campaign, count)
    wait_until(lambda: not names(campaign.share / "drop") + names(campaign.share / ".claimed"))
    daemon.stop()


def position(campaign):
    status = campaign.status()
    terran = status["factions"]["terran"]
    return status["turn"], terran["credits"], sorted(terran["territories"])


WON_AND_PAID = (5, 6 + 5, ["korhal", "sandstorm"])


def test_the_daemon_killed_at_each_step(campaign):
    game = win()
    campaign.init(start=BATTLE).drop(game, "a.rep")
    for step in from_the_same_start(campaign, steps(1)):
        daemon = watch(campaign, **faults(kill_at=step))
        wait_until(lambda: daemon.child.poll() is not None or campaign.receipts())
        daemon.child.terminate()
        if daemon.wait() == 0:
            break
        assert daemon.child.returncode == -signal.SIGKILL
        finish(campaign, 1)
        assert_accounted_for(campaign, {"a.rep": game})
        assert "counted" in campaign.receipts()[0].name
    assert step > 20


def test_the_daemon_killed_at_random_moments(campaign, tmp_path):
    campaign.init(start=BATTLE)
    chance = random.Random(5)
    games = [file.read_bytes() for file in stray_games(tmp_path / "games", 3 * KILLS)]
    games[len(games) // 2] = games[-1] = win()
    dropped = {}
    for _ in range(KILLS):
        daemon = watch(campaign)
        for _ in range(3):
            name = f"{len(dropped)}.rep"
            dropped[name] = games[len(dropped)]
            campaign.drop(dropped[name], name)
            time.sleep(chance.expovariate(1 / 0.004))
        daemon.kill()
        campaign.processes.clear()
    finish(campaign, len(dropped))
    assert_accounted_for(campaign, dropped)
    assert [entry["outcome"] for entry in campaign.replays()].count("counted") == 1


def test_end_turn_killed_at_each_step(campaign):
    game = win()
    campaign.init(start=BATTLE).drop(game, "a.rep")
    for step in from_the_same_start(campaign, steps(5)):
        if campaign.start("bwledger", *END_TURN, env=faults(kill_at=step)).wait() == 0:
            break
        campaign.run(*END_TURN)
        assert position(campaign) == WON_AND_PAID
        assert_accounted_for(campaign, {"a.rep": game})
        assert "turn 5" in (campaign.share / "STATUS.txt").read_text().lower()
    assert step > 40


def test_end_turn_killed_at_random_moments(campaign):
    game = win()
    campaign.init(start=BATTLE).drop(game, "a.rep")
    chance = random.Random(5)
    duration_s = 0
    for _ in from_the_same_start(campaign, range(KILLS)):
        victim = campaign.start("bwledger", *END_TURN)
        time.sleep(chance.uniform(0, duration_s))
        victim.kill()
        began = time.monotonic()
        campaign.run(*END_TURN)
        duration_s = duration_s or time.monotonic() - began
        assert position(campaign) == WON_AND_PAID
        assert_accounted_for(campaign, {"a.rep": game})


def test_the_daemon_with_a_disk_that_fills_at_each_step(campaign):
    game = win()
    campaign.init(start=BATTLE).drop(game, "a.rep")
    flag = campaign.folder / "full"
    for step in from_the_same_start(campaign, steps(3)):
        daemon = watch(campaign, **faults(full_at=step, flag=flag))
        wait_until(lambda: flag.exists() or campaign.receipts())
        daemon.stop()
        if not flag.exists():
            break
        finish(campaign, 1)
        assert_accounted_for(campaign, {"a.rep": game})
        assert "counted" in campaign.receipts()[0].name
    assert step > 20


def test_work_resumes_by_itself_when_there_is_space_again(campaign):
    game = win()
    flag = campaign.init(start=BATTLE).folder / "full"
    flag.touch()
    daemon = watch(campaign, **faults(flag=flag))
    campaign.drop(game, "a.rep")
    wait_until(lambda: "Waiting to try again" in daemon.log)
    assert campaign.replays() == []
    flag.unlink()
    wait_until(lambda: "work has resumed" in daemon.log)
    daemon.stop()
    assert_accounted_for(campaign, {"a.rep": game})


def test_end_turn_with_a_disk_that_fills_at_each_step(campaign):
    game = win()
    campaign.init(start=BATTLE).drop(game, "a.rep")
    flag = campaign.folder / "full"
    codes = set()
    for step in from_the_same_start(campaign, steps(7)):
        code = campaign.run(*END_TURN, code=None, env=faults(full_at=step, flag=flag)).code
        codes.add(code)
        if not flag.exists():
            break
        assert (code, campaign.status()["turn"]) in [(0, 5), (4, 4)]
        campaign.run(*END_TURN)
        assert position(campaign) == WON_AND_PAID
        assert_accounted_for(campaign, {"a.rep": game})
    assert codes == {0, 4}


def test_a_busy_ledger_only_delays(campaign):
    game = win()
    daemon = watch(campaign.init(start=BATTLE))
    with closing(sqlite3.connect(campaign.ledger, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        campaign.drop(game, "a.rep")
        wait_until(lambda: names(campaign.share / ".claimed"))
        assert not campaign.receipts()
    assert await_receipts(campaign, 1) == ["a.rep - r1 - counted.txt"]
    daemon.stop()


@pytest.mark.parametrize("attempt", range(2))
def test_the_daemon_eight_end_turns_and_the_gm_at_once(campaign, attempt):
    game = win()
    daemon = watch(campaign.init(start=BATTLE))
    campaign.drop(game, "a.rep")
    commands = [END_TURN] * 8
    commands.insert(4 * attempt, ["adjust", "terran", "--credits", 100, "--reason", "A prize"])
    running = [campaign.start("bwledger", *words) for words in commands]
    assert [process.wait() for process in running] == [0] * 9, [p.log for p in running]
    daemon.stop()
    assert position(campaign) == (5, 100 + WON_AND_PAID[1], WON_AND_PAID[2])
    assert_accounted_for(campaign, {"a.rep": game})
    assert "try again" not in daemon.log


@pytest.mark.parametrize("as_zip", [True, False], ids=["zip", "folder"])
def test_killed_while_several_batches_are_taken(campaign, tmp_path, as_zip):
    """The first batch holds a friendly that must not count, and the second the battle."""
    files = {"friendly.rep": win(winner=1, start=RECENTLY + 1), **ladder(tmp_path, BATCH_FILES),
             "battle.rep": win(start=RECENTLY)}
    campaign.init(start=BATTLE)
    if as_zip:
        campaign.drop(zipped(files), "AutoSave.zip")
    else:
        lay_out(campaign.share / "drop" / "AutoSave", files)
    for step in from_the_same_start(campaign, steps(17 if as_zip else 29)):
        if campaign.start("bwledger", *END_TURN, env=faults(kill_at=step)).wait() == 0:
            break
        campaign.run(*END_TURN)
        assert position(campaign) == WON_AND_PAID
        assert len(campaign.replays()) == len(files) and not waiting_files(campaign)
        assert fates(campaign) == {**dict.fromkeys(files, "no_battle"), "battle.rep": "counted",
                                   "friendly.rep": "battle_settled"}
        kept = [file.read_bytes() for file in (campaign.share / "replays").rglob("[!.]*.*")]
        assert zipped_once(kept) if as_zip else sorted(kept) == sorted(files.values())
    assert step > 40


def zipped_once(kept):
    return sum(data.startswith(b"PK") for data in kept) == 1


def test_a_turn_never_ends_on_a_game_that_a_killed_submit_left_unjudged(campaign, tmp_path):
    campaign.init(start=BATTLE)
    folder = staged(campaign, {"battle.rep": win(), **ladder(tmp_path, BATCH_FILES)})
    for step in itertools.count(1, 2):
        assert campaign.start("bwledger", "submit", folder, env=faults(kill_at=step)).wait() != 0
        if campaign.replays():
            break
    assert fates(campaign)["battle.rep"] == "more_to_read"
    # With the share away, nothing takes the drop folder first.
    campaign.share.rename(campaign.folder / "away")
    campaign.run(*END_TURN, "--force")
    assert position(campaign) == WON_AND_PAID
