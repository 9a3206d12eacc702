"""The units, their accounts and folders, and the recipes for cron and Samba."""
import os
import re
import shutil
import subprocess

import pytest
from harness import BUILD, SOURCE

UNITS = SOURCE / "systemd"
SERVICES = ["bwledgerd@.service", "bwledger-turn@.service", "bwledger-web@.service",
            "bwledger-bridge@.service"]


def tool(name, *words, **options):
    found = shutil.which(name, path=os.environ["PATH"] + ":/usr/sbin")
    if found is None:
        pytest.skip(f"{name} is not installed")
    done = subprocess.run([found, *words], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def settings(unit):
    return [line for line in (UNITS / unit).read_text().splitlines() if re.match(r"\w+=", line)]


def test_systemd_finds_no_fault(tmp_path):
    for unit in UNITS.glob("*@.*"):
        text = unit.read_text().replace("ExecStart=", f'ExecStart="{BUILD}"/bin/')
        (tmp_path / unit.name).write_text(text)
    instances = [str(unit).replace("@.", "@war.") for unit in tmp_path.iterdir()]
    assert len(instances) == 5
    assert "bwledger" not in tool("systemd-analyze", "verify", "--man=no", *instances)


@pytest.mark.parametrize("unit", SERVICES)
def test_exposure_is_at_most_two(unit):
    report = tool("systemd-analyze", "security", "--offline=true", UNITS / unit)
    assert float(re.search(r"Overall exposure level for \S+ ([\d.]+)", report)[1]) <= 2.0


def test_the_services_share_one_sandbox_that_leaves_the_share_writable():
    first, *others = [lines[lines.index("User=bwledger"):lines.index("SystemCallErrorNumber=EPERM")]
                      for lines in map(settings, SERVICES)]
    assert others == [first] * 3
    assert {"ReadWritePaths=/var/lib/bwledger/%i -/srv/bwledger", "UMask=0002",
            "SystemCallFilter=@chown"} <= set(first)


@pytest.mark.parametrize("unit", SERVICES)
def test_no_setting_stands_twice(unit):
    assert len(set(settings(unit))) == len(settings(unit))


def test_the_account_and_its_folders_are_made(tmp_path):
    if os.geteuid() != 0:
        pytest.skip("only root can give a folder away")
    (tmp_path / "etc").mkdir()
    tool("systemd-sysusers", f"--root={tmp_path}", UNITS / "bwledger.sysusers")
    # The ACL's group is looked up on the host, whatever the root.
    folders = re.sub(r"(?m)^a.*", "", (UNITS / "bwledger.tmpfiles").read_text())
    tool("systemd-tmpfiles", f"--root={tmp_path}", "--create", "-", input=folders)
    group = int(re.search(r"bwledger:x:(\d+)", (tmp_path / "etc/group").read_text())[1])
    for folder, mode in [("var/lib/bwledger", 0o2770), ("srv/bwledger", 0o2775)]:
        status = (tmp_path / folder).stat()
        assert (status.st_mode & 0o7777, status.st_gid) == (mode, group)


def test_the_cron_line_is_silent_with_nothing_due(tmp_path):
    line = (SOURCE / "etc/example/bwledger.cron").read_text().splitlines()[-1]
    assert line in (SOURCE / "docs/operations.md").read_text()
    tool(BUILD / "bin/bwledger", "-C", tmp_path, "init", "--example")
    command = line.split(maxsplit=6)[6].replace("/var/lib/bwledger/war", str(tmp_path))
    assert tool("sh", "-c", command, env={"PATH": str(BUILD / "bin")}) == ""


def test_samba_accepts_the_share():
    report = tool("testparm", "--suppress-prompt", SOURCE / "etc/example/smb.conf")
    assert "force group = bwledger" in report and "Unknown parameter" not in report
