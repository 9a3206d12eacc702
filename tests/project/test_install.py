"""Installed from a clone and from the .deb, with source and build gone, it does the main job."""
import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from harness import SOURCE, TIMEOUT_S, wait_until
from replays import duel

# Under root, two ordinary accounts that have only their group in common.
GROUP, DAEMON, GM = 64000, 64001, 64002
IS_ROOT = os.geteuid() == 0


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=5 * TIMEOUT_S, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def account(user):
    identity = {"user": user, "group": GROUP, "extra_groups": []} if IS_ROOT else {}
    return {"env": {"PATH": "/usr/bin:/bin"}, "cwd": "/", "umask": 0o077, **identity}


@pytest.fixture(scope="module")
def installed():
    if not (SOURCE / ".git").exists():
        pytest.skip("the source is not a git repository")
    with tempfile.TemporaryDirectory() as name:
        top = Path(name)
        top.chmod(0o755)
        clone, build = top / "clone", top / "clone/build"
        run("git", "clone", "--depth=1", SOURCE.as_uri(), clone)
        run("cmake", "-S", clone, "-B", build, "-G", "Ninja", "-DBUILD_TESTING=OFF",
            "-DCMAKE_BUILD_TYPE=None")
        run("cmake", "--build", build, "--target", "programs")
        run("cmake", "--install", build, "--prefix", top / "prefix", umask=0o022)
        if shutil.which("dpkg-shlibdeps"):
            run("cpack", "--config", build / "CPackConfig.cmake", "-B", top)
        shutil.rmtree(clone)
        yield top


@pytest.fixture(scope="module")
def package(installed):
    if not shutil.which("dpkg-shlibdeps"):
        pytest.skip("dpkg-dev is not installed")
    (deb,) = installed.glob("bwledger_*.deb")
    return deb


def check_installation(prefix, war, zipped=""):
    for file in [f"share/man/man1/bwledger.1{zipped}", f"share/man/man8/bwledgerd.8{zipped}",
                 "share/doc/bwledger/copyright", "lib/systemd/system/bwledger-bridge@.service",
                 "share/bash-completion/completions/bwledger", "share/doc/bwledger/docs/orders.md",
                 "lib/systemd/system/bwledgerd@.service", "lib/systemd/system/bwledger-turn@.timer",
                 "lib/sysusers.d/bwledger.conf", "lib/tmpfiles.d/bwledger.conf"]:
        assert (prefix / file).is_file()
    assert list(prefix.glob("include/bwledger/*.h")) and list(prefix.glob("lib*/**/bwledger.pc"))
    for name in ["bwledger-web", "bwledger-bridge"]:
        assert name in run(prefix / "bin" / name, "--version", **account(GM))
    webhook = (prefix / "share/doc/bwledger/examples/discord-notify").resolve()
    assert webhook == prefix / "share/bwledger/discord-notify" and os.access(webhook, os.X_OK)

    war.mkdir()
    if IS_ROOT:
        os.chown(war, 0, GROUP)
    war.chmod(0o2770)

    def bwledger(*words, user=GM):
        return run(prefix / "bin/bwledger", "-C", war, *words, **account(user))

    bwledger("init", "--example")
    bwledger("adjust", "terran", "--credits", "-28", "--reason", "Root was here", user=0)
    with subprocess.Popen([prefix / "bin/bwledgerd", "-C", war], **account(DAEMON)) as daemon:
        try:
            game = duel("Raynor:terran", "Kerrigan:zerg", "(2)Gemini Station")
            subprocess.run(["tee", war / "share/drop/LastReplay.rep"], input=game, check=True,
                           stdout=subprocess.DEVNULL, **{**account(GM), "umask": 0o022})
            wait_until(lambda: list(war.glob("share/receipts/**/[!.]*.txt")), "the receipt")
            bwledger("end-turn", "--turn", "2")
        finally:
            daemon.terminate()
    assert daemon.returncode == 0
    terran = json.loads(bwledger("status", "--json"))["factions"]["terran"]
    assert "gemini" in terran["territories"] and terran["credits"] == 8 + 4 + 4 + 2
    bwledger("end-turn", "--turn", "3", user=DAEMON)
    bwledger("verify", user=DAEMON)


def test_from_a_clone(installed):
    check_installation(installed / "prefix", installed / "first-war")


def test_from_the_package(installed, package):
    run("dpkg-deb", "--extract", package, installed / "root")
    check_installation(installed / "root/usr", installed / "second-war", ".gz")


def test_the_package_names_what_it_needs(package):
    depends = run("dpkg-deb", "--field", package, "Depends")
    for name in ["libglib2.0", "libinotifytools", "libjansson", "libmicrohttpd", "libnettle",
                 "libsqlite3", "libsystemd", "libyaml", "zlib1g", "tzdata", "graphviz",
                 "librsvg2-bin", "libcurl3-gnutls"]:
        assert name in depends
    assert "systemd-sysusers" in run("dpkg-deb", "--info", package, "postinst")
    assert "python3" in run("dpkg-deb", "--field", package, "Recommends")


def test_the_copyright_file_names_each_linked_library(installed):
    terms = (SOURCE / "etc/debian/copyright").read_text().lower()
    linked = {name for program in (installed / "prefix/bin").iterdir()
              for name in re.findall(r"\[lib([a-z]+)", run("readelf", "--dynamic", program))}
    assert "curl" in linked and [name for name in linked if name not in terms] == []
