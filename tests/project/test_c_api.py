"""The installed library, as a program outside the project meets it."""
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests" / "e2e"))
import replays  # noqa: E402

# Promised for ever: names may be added, and none removed.
EXPORTS = """
    bwl_version bwl_error_code bwl_error_text bwl_error_free
    bwl_replay_open bwl_replay_parse bwl_replay_free bwl_replay_format bwl_replay_start_time
    bwl_replay_frames bwl_replay_game_type bwl_replay_map_title bwl_replay_map_slots
    bwl_replay_map_sha256 bwl_replay_game_key bwl_replay_saver bwl_replay_players
    bwl_replay_computers bwl_replay_dropped bwl_player_name bwl_player_race bwl_player_left_at
    bwl_verdict_judge bwl_verdict_free bwl_verdict_grade bwl_verdict_winners bwl_verdict_watchers
    bwl_verdict_side bwl_verdict_evidence_code bwl_verdict_evidence_text
""".split()


def output(*command, **environment):
    return subprocess.run(command, env={**os.environ, **environment}, check=True, text=True,
                          stdout=subprocess.PIPE).stdout


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("prefix")
    output("cmake", "--install", replays.BUILD / "lib" / "api", "--prefix", prefix)
    return next(prefix.rglob("libbwledger.so"))


def test_exactly_the_promised_symbols_are_exported(library):
    symbols = output("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).split()
    assert set(symbols) == {f"{name}@@BWLEDGER_1.0" for name in EXPORTS} | {"BWLEDGER_1.0"}


def test_it_has_a_soname_and_needs_only_the_reader_s_libraries(library):
    dynamic = output("readelf", "--dynamic", library, LC_ALL="C")
    assert "soname: [libbwledger.so.1]" in dynamic
    assert not re.search("sqlite|yaml|inotify|jansson", dynamic)


def test_the_manual_names_every_function():
    manual = (ROOT / "docs" / "c-api.md").read_text()
    assert [name for name in EXPORTS if f"`{name}" not in manual] == []


def test_the_example_builds_through_pkg_config_and_names_the_winner(library, tmp_path):
    flags = output("pkg-config", "--cflags", "--libs", "bwledger",
                   PKG_CONFIG_LIBDIR=str(library.parent / "pkgconfig")).split()
    program = tmp_path / "who-won"
    output("cc", "-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror",
           ROOT / "docs" / "examples" / "who_won.c", *flags, "-o", program)
    game = replays.plan([["Zoé:zerg"], ["Raynor"]], "(4)Dunes", era="legacy")
    copies = {tmp_path / "a.rep": game, tmp_path / "b.rep": replays.copy_of(game, "Raynor")}
    replays.write_files(copies)
    printed = output(program, *copies, LD_LIBRARY_PATH=str(library.parent))
    assert "2 copies of the game" in printed
    assert printed.endswith("Winner: Zoé (zerg)\n")
