"""Runs the real programs on campaigns in temporary folders."""
import functools
import json
import os
import re
import signal
import subprocess
import time
from pathlib import Path
from typing import Any, Callable, Optional, TypeVar

import pytest

SOURCE = Path(__file__).absolute().parents[2]
BUILD = Path(os.environ.get("BWL_BUILD", SOURCE / "build")).absolute()
REAL_REPLAYS = SOURCE.parent / "shared" / "replays"
TIMEOUT_S = 120
# Sanitizers exit with 1 by default, which would pass for a refusal.
SANITIZER_EXIT = 99
# The check is a third of a short run, and the tests ask two commands thousands of times.
NO_LEAK_CHECK = {"ASAN_OPTIONS": f"exitcode={SANITIZER_EXIT}:detect_leaks=0"}
SANITIZER_MARKS = ("Sanitizer", "runtime error:", "-CRITICAL **")

FACTIONS = [
    {"id": "terran", "race": "terran", "commander": "Raynor"},
    {"id": "zerg", "race": "zerg", "commander": "Kerrigan"},
]
# A line: korhal - sandstorm - ice - char.
TERRITORIES = [
    {"id": "korhal", "map": "(6)Korhal", "capital_of": "terran", "borders": ["sandstorm"]},
    {"id": "char", "map": "(8)Char", "capital_of": "zerg", "borders": ["ice"]},
    {"id": "ice", "map": "(3)Ice Floe", "borders": ["sandstorm"]},
    {"id": "sandstorm", "map": "(5)Dust Bowl"},
]
# A `start:` with one battle ready to be played, T4-sandstorm, one against one.
BATTLE = {
    "turn": 4, "phase": "battles", "time": "2001-01-01 00:00",
    "control": {"zerg": ["ice"]}, "armies": {"terran": ["sandstorm"], "zerg": ["sandstorm"]},
}

T = TypeVar("T")


def program(name: str) -> Path:
    return BUILD / "bin" / name


def environment(**changes: Optional[str]) -> dict[str, str]:
    """No locale and no colour settings, as under cron. None removes a variable."""
    kept = {name: value for name, value in os.environ.items()
            if not name.startswith(("LC_", "LANG", "NO_COLOR", "NOTIFY_SOCKET", "WATCHDOG_"))}
    kept.update(ASAN_OPTIONS=f"exitcode={SANITIZER_EXIT}", G_SLICE="always-malloc",
                UBSAN_OPTIONS=f"exitcode={SANITIZER_EXIT}:print_stacktrace=1")
    return {name: value for name, value in {**kept, **changes}.items() if value is not None}


def assert_sane(stderr: str) -> None:
    assert not any(mark in stderr for mark in SANITIZER_MARKS), stderr


class Result:
    def __init__(self, done: "subprocess.CompletedProcess[bytes]"):
        self.code = done.returncode
        # Strict, since all output must be valid UTF-8.
        self.out = done.stdout.decode()
        self.err = done.stderr.decode()

    @property
    def lines(self) -> list[Any]:
        """The output as JSON, one object a line."""
        return [json.loads(line) for line in self.out.split("\n") if line]

    @property
    def json(self) -> Any:
        (only,) = self.lines
        return only


def bwledger(*words: Any, code: Optional[int] = 0, stdin: bytes = b"",
             env: Optional[dict[str, Optional[str]]] = None, cwd: Optional[Path] = None) -> Result:
    """Runs one command and expects this exit code, or any of the documented ones for None."""
    arguments = [word if isinstance(word, bytes) else str(word) for word in words]
    result = Result(subprocess.run([program("bwledger"), *arguments], input=stdin, cwd=cwd,
                                   capture_output=True, env=environment(**(env or {})),
                                   timeout=TIMEOUT_S))
    assert_sane(result.err)
    assert result.code in (range(5) if code is None else [code]), \
        f"{arguments} exited with {result.code}\n{result.out}{result.err}"
    return result


@functools.cache
def commands() -> list[str]:
    """Their names, from the help."""
    return re.findall(r"^  ([a-z][a-z-]+) ", bwledger("--help").out, re.MULTILINE)


def wait_until(condition: Callable[[], T], what: str = "", timeout_s: float = 60) -> T:
    """Returns the condition's first true value."""
    deadline = time.monotonic() + timeout_s
    pause_s = 0.005
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what or condition}"
        time.sleep(pause_s)
        pause_s = min(2 * pause_s, 0.1)
    return value


def real_replays() -> Path:
    if not (REAL_REPLAYS / "expected.jsonl").exists():
        pytest.skip(f"no real replays in {REAL_REPLAYS}")
    return REAL_REPLAYS


def real_facts() -> list[Any]:
    """What is known of each real replay."""
    lines = (real_replays() / "expected.jsonl").read_bytes().splitlines()
    return [json.loads(line) for line in lines]


class Process:
    """A program that stays running, with both of its streams in a file."""

    def __init__(self, command: list[Any], log: Path, env: dict[str, str]):
        self.log_file = log
        with log.open("wb") as output:
            self.child = subprocess.Popen([str(word) for word in command], env=env, stdout=output,
                                          stderr=output, stdin=subprocess.DEVNULL)

    @property
    def log(self) -> str:
        return self.log_file.read_text(encoding="utf-8", errors="replace")

    def wait(self) -> int:
        try:
            self.child.wait(TIMEOUT_S)
        finally:
            self.child.kill()
        assert_sane(self.log)
        return self.child.returncode

    def stop(self) -> None:
        self.child.send_signal(signal.SIGTERM)
        assert self.wait() == 0, self.log

    def kill(self) -> None:
        self.child.kill()
        self.wait()


class Campaign:
    def __init__(self, folder: Path):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.ledger = folder / "ledger.db"
        self.share = folder / "share"
        self.settings: dict[str, Any] = {
            "name": "Test war", "factions": FACTIONS, "territories": TERRITORIES}
        self.processes: list[Process] = []

    def write(self, **settings: Any) -> "Campaign":
        """Writes campaign.yaml with these top-level keys changed; None removes one."""
        self.settings.update(settings)
        self.share = self.folder / (self.settings.get("folders") or {}).get("share", "share")
        # JSON is YAML's flow style.
        lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}\n"
                 for key, value in self.settings.items() if value is not None]
        (self.folder / "campaign.yaml").write_text("".join(lines), encoding="utf-8")
        return self

    def init(self, **settings: Any) -> "Campaign":
        self.write(**settings).run("init")
        return self

    def run(self, *words: Any, **options: Any) -> Result:
        return bwledger("-C", self.folder, *words, **options)

    def json(self, *words: Any, **options: Any) -> Any:
        return self.run("--json", *words, **options).json

    def lines(self, *words: Any, **options: Any) -> list[Any]:
        return self.run("--json", *words, **options).lines

    def status(self) -> Any:
        return self.json("status", env=NO_LEAK_CHECK)

    def replays(self) -> list[Any]:
        return self.lines("replays", env=NO_LEAK_CHECK)

    def submit(self, data: bytes, name: str = "game.rep") -> Any:
        file = self.folder / "submitted" / name
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(data)
        return self.json("submit", file)

    def drop(self, data: bytes, name: str = "LastReplay.rep") -> Path:
        file = self.share / "drop" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
        return file

    def receipts(self) -> list[Path]:
        return sorted((self.share / "receipts").rglob("[!.]*.txt"))

    def start(self, name: str = "bwledgerd", *words: Any,
              env: Optional[dict[str, Optional[str]]] = None) -> Process:
        """Starts a program on this campaign. close() stops it if the test has not."""
        log = self.folder / f"{name}-{len(self.processes)}.log"
        command = [program(name), "-C", self.folder, *words]
        self.processes.append(Process(command, log, environment(**(env or {}))))
        return self.processes[-1]

    def close(self) -> None:
        running = [process for process in self.processes if process.child.poll() is None]
        for process in running:
            process.child.terminate()
        for process in self.processes:
            process.wait()
