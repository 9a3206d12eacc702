"""bwledgerd as a process. BWL_BURST sets the number of files in the burst."""
import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

import replays
from harness import BATTLE, Campaign, Process, environment, program, wait_until
from watching import (MAP, NO_RESCAN, assert_accounted_for, await_receipts, names, stray_games,
                      watch, win)

BURST = int(os.environ.get("BWL_BURST", 150))
needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as other users")


def bwledgerd(*words):
    return subprocess.run([program("bwledgerd"), *words], capture_output=True, text=True,
                          env=environment(), timeout=60)


def test_options(tmp_path):
    assert re.fullmatch(r"bwledgerd \d+\.\d+\.\d+\n", bwledgerd("--version").stdout)
    assert "bwledgerd -C " in bwledgerd("--help").stdout
    assert bwledgerd("--wrong").returncode == bwledgerd("stray").returncode == 2
    nowhere = bwledgerd("-C", tmp_path)
    assert nowhere.returncode == 1 and "bwledger init" in nowhere.stderr
    assert names(tmp_path) == []


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT])
def test_a_drop_is_answered_published_and_logged_in_one_line(campaign, ending):
    daemon = watch(campaign.init(start=BATTLE, folders=NO_RESCAN))
    status = campaign.share / "STATUS.txt"
    before = status.read_text()
    campaign.drop(win(), "new\nline\x1b[31m.rep")
    assert await_receipts(campaign, 1) == ["new line [31m.rep - r1 - counted.txt"]
    wait_until(lambda: status.read_text() != before)
    daemon.child.send_signal(ending)
    assert daemon.wait() == 0
    watching, judged, stopped = daemon.log.splitlines()
    assert judged.startswith('r1 counted "new line [31m.rep": ')


def test_a_second_daemon_says_so_and_exits(campaign):
    first = watch(campaign.init(start=BATTLE))
    second = bwledgerd("-C", campaign.folder)
    assert second.returncode == 1 and "already running" in second.stderr
    first.kill()
    assert "Watching" in watch(campaign).log


def test_folders_that_come_and_go_are_followed_without_a_rescan(campaign, tmp_path):
    watch(campaign.init(start=BATTLE, folders=NO_RESCAN))
    drop = campaign.share / "drop"
    campaign.drop(b"no replay", "notes.txt")
    stray_games(tmp_path / "evening", 2)
    (tmp_path / "evening").rename(drop / "evening")
    await_receipts(campaign, 2)
    campaign.drop(win(), "evening/later.rep")
    await_receipts(campaign, 3)
    for count in (4, 5):
        shutil.rmtree(drop)
        drop.mkdir(exist_ok=True)
        campaign.drop(win())
        await_receipts(campaign, count)
    shutil.rmtree(drop)
    wait_until(drop.exists)


def test_without_notifications_the_timer_finds_files(campaign):
    daemon = watch(campaign.init(start=BATTLE, folders={"inotify": False, "rescan": "50ms"}))
    for count in (1, 2):
        campaign.drop(win())
        await_receipts(campaign, count)
    assert not subprocess.run(["find", f"/proc/{daemon.child.pid}/fd", "-lname", "*inotify*"],
                              capture_output=True).stdout


def test_a_burst_past_the_inotify_queue(campaign, tmp_path):
    daemon = watch(campaign.init(start=BATTLE, folders=NO_RESCAN))
    dropped = {file.name: file.read_bytes() for file in stray_games(tmp_path / "games", BURST)}
    dropped["first.rep"] = game = win()
    campaign.drop(game, "first.rep")
    await_receipts(campaign, 1)
    noise = [campaign.drop(b"", name) for name in (".a", ".b")]
    daemon.child.send_signal(signal.SIGSTOP)
    try:
        # The queue is full before the first real file comes, so none of them is announced.
        for i in range(int(Path("/proc/sys/fs/inotify/max_queued_events").read_text()) + 1):
            noise[i % 2].touch()
        for file in noise:
            file.unlink()
        for name in dropped.keys() - {"first.rep"}:
            campaign.drop(dropped[name], f"unannounced-{name}/{name}")
    finally:
        daemon.child.send_signal(signal.SIGCONT)
    await_receipts(campaign, len(dropped), 60 + BURST / 10)
    dropped["last.rep"] = game
    # Only the first folders are watched, and this campaign has no rescan for the others.
    campaign.drop(game, f"{os.listdir(campaign.share / 'drop')[0]}/last.rep")
    await_receipts(campaign, len(dropped))
    daemon.stop()
    assert_accounted_for(campaign, dropped)


def test_a_stop_in_mid_burst_leaves_each_file_answered_or_untouched(campaign):
    campaign.init(start=BATTLE)
    stray_games(campaign.share / "drop", 300)
    daemon = watch(campaign)
    wait_until(lambda: "r1 " in daemon.log)
    daemon.stop()
    left = len(names(campaign.share / "drop"))
    assert 0 < left == 300 - len(campaign.receipts()) == 300 - len(campaign.replays())


def test_a_share_on_another_mount_that_goes_away_for_a_while(campaign):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as mount:
        share, away = Path(mount, "share"), Path(mount, "away")
        daemon = watch(campaign.init(start=BATTLE, folders={"share": str(share), "rescan": "50ms"}))
        campaign.drop(win())
        await_receipts(campaign, 1)
        share.rename(away)
        share.mkdir()
        wait_until(lambda: "missing or empty" in daemon.log)
        campaign.submit(win(), "meanwhile.rep")
        assert "missing or empty" in campaign.run("end-turn", "--turn", 4, code=4).err
        assert names(share) == []
        away.rename(share)
        campaign.drop(win())
        await_receipts(campaign, 3)
        daemon.stop()


def test_a_reconfigured_share_is_followed(campaign):
    daemon = watch(campaign.init(start=BATTLE, folders=NO_RESCAN))
    campaign.write(folders={"share": "elsewhere/war", **NO_RESCAN}).run("reconfigure")
    wait_until(lambda: "elsewhere/war/drop" in daemon.log)
    campaign.drop(win())
    await_receipts(campaign, 1)
    assert {"README.txt", "STATUS.txt", "index.html"} <= set(names(campaign.share))


def test_systemd_hears_ready_watchdog_and_stopping(campaign, tmp_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(tmp_path / "s"))
        systemd.settimeout(60)
        daemon = watch(campaign.init(), NOTIFY_SOCKET=str(tmp_path / "s"), WATCHDOG_USEC="200000")
        assert [systemd.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
        daemon.child.terminate()
        wait_until(lambda: systemd.recv(99) == b"STOPPING=1")


DAEMON, GM, PLAYER, GROUP = 61001, 61002, 61003, 61000


class Host:
    """A campaign folder as the package makes it, and users who share only its group."""

    def __init__(self, top):
        top.chmod(0o755)
        self.top = top
        for name in ("bwledger", "bwledgerd"):
            shutil.copy(program(name), top)
        self.campaign = Campaign(top / "war").write(start=BATTLE, folders={"rescan": "50ms"})
        os.chown(self.campaign.folder, DAEMON, GROUP)
        self.campaign.folder.chmod(0o770)

    def start(self, user, *command):
        """With the strictest umask, and with the group only as a supplementary one."""
        become = ["setpriv", f"--reuid={user}", f"--regid={user}", f"--groups={GROUP}",
                  "sh", "-c", 'umask 077; exec "$@"', "-"]
        log = self.top / f"{len(self.campaign.processes)}.log"
        self.campaign.processes.append(Process([*become, *command], log, environment()))
        return self.campaign.processes[-1]

    def run(self, user, *words):
        done = self.start(user, self.top / "bwledger", "-C", self.campaign.folder, *words)
        assert done.wait() == 0 and "denied" not in done.log, done.log

    def watch(self):
        return self.start(DAEMON, self.top / "bwledgerd", "-C", self.campaign.folder)


@pytest.fixture
def host():
    with tempfile.TemporaryDirectory() as top:
        made = Host(Path(top))
        yield made
        made.campaign.close()


@needs_root
@pytest.mark.parametrize("first, second", [(0, GM), (GM, 0)])
def test_root_and_the_gm_lock_nobody_out(host, first, second):
    campaign = host.campaign
    host.run(first, "init")
    campaign.drop(replays.duel("Jimmy:terran", "Kerrigan:zerg", MAP), "held.rep")
    host.run(first, "end-turn", "--force")
    daemon = host.watch()
    host.run(second, "alias", "Raynor", "Jimmy")
    (host.top / "b.rep").write_bytes(win())
    copy = host.start(PLAYER, "install", "-m", "640", host.top / "b.rep", campaign.share / "drop")
    assert copy.wait() == 0
    await_receipts(campaign, 2)
    for user in (second, DAEMON, first):
        host.run(user, "end-turn", "--force")
    daemon.stop()
    assert "try again" not in daemon.log
    assert campaign.receipts()[1].name == "held.rep - r1 - counted.txt"


@needs_root
def test_files_that_cannot_be_read_or_removed(host):
    campaign = host.campaign
    host.run(DAEMON, "init")
    stuck = campaign.drop(win(), "roots/stuck.rep")
    stuck.parent.chmod(0o755)
    secret = campaign.drop(win(), "secret.rep")
    secret.chmod(0o600)
    for _ in range(2):
        daemon = host.watch()
        wait_until(lambda: "cannot be removed" in daemon.log and "cannot be read" in daemon.log)
        count = len(campaign.receipts())
        campaign.drop(win(), "other.rep")
        await_receipts(campaign, count + 1)
        daemon.stop()
        assert daemon.log.count("stuck.rep has been") == daemon.log.count("secret.rep") == 1
    daemon = host.watch()
    wait_until(lambda: "cannot be removed" in daemon.log)
    stuck.parent.chmod(0o775)
    secret.chmod(0o640)
    wait_until(lambda: not stuck.exists() and not secret.exists())
    daemon.stop()
    assert sorted(entry["file"] for entry in campaign.replays()) == [
        "other.rep", "other.rep", "secret.rep", "stuck.rep"]
