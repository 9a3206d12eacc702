"""Arguments, help, files, and what reaches a terminal."""
import csv
import io
import os
import pty
import re
import shlex
import subprocess
import unicodedata

import pytest

import replays
from harness import (BATTLE, FACTIONS, TIMEOUT_S, Campaign, assert_sane, bwledger, commands,
                     environment, program)

RAYNOR, KERRIGAN, MAP = "Raynor:terran", "Kerrigan:zerg", "(5)Dust Bowl"


@pytest.fixture(scope="module")
def standing(tmp_path_factory):
    """A campaign for the tests that change nothing."""
    return Campaign(tmp_path_factory.mktemp("war")).init(start=BATTLE)


def test_every_command_has_help_with_an_example_that_it_takes(tmp_path):
    assert re.fullmatch(r"bwledger \d+\.\d+\.\d+\n", bwledger("--version").out)
    assert bwledger("help", "void").out == bwledger("void", "-h").out
    for name in commands():
        lines = bwledger(name, "--help").out.splitlines()
        assert lines[0].startswith(f"Usage: bwledger {name}") and lines[-2] == "Example"
        _, *example = shlex.split(lines[-1])
        assert example[0] == name
        assert bwledger(*example, "--dry-run", cwd=tmp_path, code=None).code in (0, 1), example


@pytest.mark.parametrize("words, message", [
    ("", "bwledger --help"),
    ("staus", 'Did you mean "status"?'),
    ("status --jsno", "Did you mean --json?"),
    ("status --force", "status does not take --force"),
    ("status now", '"now" is one word too many'),
    ("show", "show needs REPLAY|BATTLE"),
    ("reject r1", "reject needs --reason TEXT"),
    ("reject r1 --reason", "--reason needs a value"),
    ("reject r1 --reason --dry-run", "--reason needs a value"),
    ("amend T4-ice --winner zerg --winner terran --reason x", "--winner is given twice"),
    ("adjust zerg --credits 5x --reason x", "whole number"),
    ("adjust zerg --credits 99999999999 --reason x", "whole number"),
    ("end-turn --turn -1", "whole number"),
    ("advance --phase over", "moves, purchases or battles"),
    ("report --format html", "text, bbcode or markdown"),
    ("place zerg tank ice --reason x", "an army or a garrison"),
    ("give ice --reason x", "--neutral"),
    ("rewind --undo --to-turn 1 --reason x", "either"),
    ("board map.jpg", ".png or .svg"),
    ("inspect --encoding Klingon a.rep", "no code page"),
])
def test_wrong_usage_is_named(standing, words, message):
    result = standing.run(*words.split(), code=2)
    assert message in result.err and result.out == ""


def test_global_options_stand_anywhere(standing):
    expected = standing.status()
    assert bwledger("status", "--json", "-C", standing.folder).json == expected
    assert bwledger("--json", "status", cwd=standing.folder).json == expected
    assert standing.json("--dry-run", "alias", "--", "Raynor", "--json")["dry_run"]


def test_a_folder_with_no_campaign_is_left_alone(tmp_path):
    assert "bwledger init" in bwledger("-C", tmp_path, "status", code=1).err
    assert "bwledger init" in bwledger("-C", tmp_path, "import", code=1).err
    assert "Usage: " in bwledger("-C", tmp_path, "reject", "r1", code=2).err
    assert list(tmp_path.iterdir()) == []


def test_init_never_replaces_a_ledger(standing):
    before = standing.ledger.read_bytes()
    standing.run("init", code=1)
    standing.run("init", "--example", code=1)
    assert standing.ledger.read_bytes() == before


def test_text_that_is_not_utf8_is_refused(standing):
    assert "UTF-8" in standing.run("alias", "Raynor", b"R\xe9mi", code=1).err


def test_an_order_cut_by_the_shell_gets_advice(standing):
    assert "quotes" in standing.run("order", "terran", "move", "korhal", "-", code=1).err


def test_the_campaign_chooses_the_language_and_else_the_environment(standing, tmp_path):
    french = {"LANG": "fr_FR.UTF-8"}
    assert standing.run("status", env=french).out == standing.run("status").out
    file = tmp_path / "game.rep"
    file.write_bytes(replays.game([["Jim", "Matt"], ["Sarah", "Zasz"]], MAP))
    assert "Jim et Matt" in bwledger("inspect", file, env=french).out
    assert "Jim and Matt" in bwledger("inspect", file, env={**french, "LC_ALL": "C"}).out


def test_files_that_cannot_be_read_get_a_line_each(campaign, tmp_path):
    os.mkfifo(tmp_path / "pipe.rep")
    (tmp_path / "empty.rep").touch()
    with (tmp_path / "huge.rep").open("wb") as huge:
        huge.write(replays.duel(RAYNOR, KERRIGAN, MAP))
        huge.truncate(1 << 32)
    files = [tmp_path / name for name in ("absent.rep", "pipe.rep", "", "empty.rep", "huge.rep")]
    codes = ["unreadable"] * 3 + ["truncated", "too_large"]
    inspected = bwledger("inspect", "--json", *files, code=1).lines
    assert [line["error"]["code"] for line in inspected] == codes
    files[2] = tmp_path / "AutoSave"  # `submit` looks inside a folder
    (files[2] / "20261231").mkdir(parents=True)
    submitted = campaign.init(start=BATTLE).lines("submit", *files)
    assert [(line["outcome"], line["reason"]) for line in submitted] == \
        [("rejected", code) for code in codes]
    assert "This folder holds no file" in submitted[2]["text"]


def test_inspect_keeps_the_order_of_a_long_batch(tmp_path):
    files = [tmp_path / f"{number}.rep" for number in range(7)]
    replays.write_files({file: replays.plan([[RAYNOR], [KERRIGAN]], MAP, frames=900 + number)
                         for number, file in enumerate(files)})
    printed = bwledger("inspect", "--json", *files * 40).lines
    assert [line["frames"] for line in printed] == list(range(900, 907)) * 40


def test_lost_output_fails_a_read_but_not_a_change(campaign):
    campaign.init()
    for words, code in (["status"], 4), (["order", "terran", "done"], 0):
        with open("/dev/full", "wb") as full:
            done = subprocess.run([program("bwledger"), "-C", campaign.folder, *words], text=True,
                                  stdout=full, stderr=subprocess.PIPE, env=environment())
        assert (done.returncode, "could not be written" in done.stderr) == (code, True)


def on_terminal(campaign, *words, **variables):
    ours, theirs = pty.openpty()
    child = subprocess.Popen([program("bwledger"), "-C", campaign.folder, *words], stdout=theirs,
                             stderr=theirs, env=environment(TERM="xterm", **variables))
    os.close(theirs)
    shown = b""
    try:
        while chunk := os.read(ours, 65536):
            shown += chunk
    except OSError:
        pass  # How a terminal says that the other end has gone.
    os.close(ours)
    assert child.wait(TIMEOUT_S) == 0
    assert_sane(shown.decode())
    return shown.decode()


def test_colour_is_for_terminals(standing):
    assert "\x1b[1m" in on_terminal(standing, "status")
    assert "\x1b" not in on_terminal(standing, "status", NO_COLOR="1")
    assert "\x1b" not in on_terminal(standing, "status", "--json")
    assert "\x1b" not in standing.run("status").out


def test_a_long_batch_shows_its_progress_on_a_terminal(standing):
    batch = ["submit", "--dry-run", *[standing.folder / "campaign.yaml"] * 20]
    assert "] 10/20" in on_terminal(standing, *batch)
    assert standing.run(*batch).err == ""


def test_tables_align_accented_and_korean_names(campaign):
    terran, zerg = FACTIONS
    campaign.init(factions=[{**terran, "name": "Fe\u0301de\u0301ration", "commander": "임요환"},
                            {**zerg, "name": "Nuée", "commander": "Zoé"}])
    table = campaign.run("status").out.split("\n\n")[1].splitlines()
    widths = {sum(0 if unicodedata.combining(letter) else
                  2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in line)
              for line in table}
    assert len(table) == 3 and len(widths) == 1


def test_hostile_text_stays_text(campaign):
    hostile = "=1+1\x1b[2J\x9b0m\u202e\x07\r%s%n"
    terran, zerg = FACTIONS
    campaign.init(start=BATTLE, factions=[{**terran, "name": "=SUM(A1)"}, zerg])
    game = replays.plan([["\x1b[2JRay:terran"], [KERRIGAN]], MAP)
    game["chat"].append({"frame": game["frames"] - 100, "slot": 0, "text": hostile})
    file = campaign.folder / f"{hostile}\n.rep"
    file.write_bytes(replays.write(game))
    thread = f"== #1 {hostile}\n!army\n== #2 Raynor\n!ally {hostile}\n!{hostile}\n".encode()
    succeed = [["submit", file], ["inspect", file], ["import"], ["review"], ["status"],
               ["adjust", "terran", "--credits", 5, "--reason", f"{hostile};=2+2,@x"],
               ["commander", "zerg", hostile, "--reason", hostile], ["replays"], ["show", "r1"],
               ["show", "T4-sandstorm"], ["log"], ["statement", "terran"], ["report"], ["rules"]]
    refused = [["inspect", b"\xff\x1b[2J"], ["order", "terran", hostile], ["show", hostile]]
    for words in [*succeed, *refused, [hostile]]:
        code = 0 if words in succeed else 1 if words in refused else 2
        for style in ([], ["--json"]):
            result = campaign.run(*words, *style, stdin=thread, code=code)
            assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f]", result.out + result.err), words
            assert result.lines if style else "\u202e" not in result.out + result.err
    sheet = campaign.run("statement", "terran", "--csv").out.removeprefix("\ufeff")
    assert "2+2" in sheet
    for separator in ",;":
        cells = sum(csv.reader(io.StringIO(sheet), delimiter=separator), [])
        assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))]


def test_the_statement_opens_in_a_spreadsheet(campaign):
    campaign.init(start={"credits": {"zerg": 9}})
    campaign.run("adjust", "zerg", "--credits", -4, "--reason", 'Said "gg", then played on')
    sheet = campaign.run("statement", "Kerrigan", "--csv").out
    assert sheet.startswith("\ufeff") and sheet.endswith("\r\n")
    rows = list(csv.DictReader(io.StringIO(sheet[1:])))
    assert [(row["Credits"], row["Balance"]) for row in rows] == [("9", "9"), ("-4", "5")]
    assert 'Said "gg", then played on' in rows[1]["Why"]


def test_the_board_is_drawn_in_a_file(standing, tmp_path):
    standing.run("board", tmp_path / "board.SVG", "--turn", 4)
    assert "sandstorm" in (tmp_path / "board.SVG").read_text(encoding="utf-8")
    standing.run("board", tmp_path / "later.svg", "--turn", 9, code=1)
    standing.run("board", tmp_path / "absent" / "board.svg", code=1)


def test_a_link_uses_the_console_s_address(campaign):
    link = campaign.init().json("link", "gm")
    assert link["url"] == "http://127.0.0.1:8642" + link["path"]
    campaign.write(web={"url": "https://war.example/temple/"}).run("reconfigure")
    assert campaign.run("link", "zerg").out.startswith("https://war.example/temple/signin/")
    assert campaign.json("link", "zerg", "--revoke") == {"path": None, "url": None}
    campaign.run("link", "protoss", code=1)
