"""Which files are published, and when they change."""
import csv
import re
import resource
import shutil
import signal
import struct
import subprocess
import time

import pytest

import replays
from console import Console
from harness import BATTLE, FACTIONS, TERRITORIES, environment, program

DUEL = ("Raynor:terran", "Kerrigan:zerg", "(5)Dust Bowl")


def published(campaign):
    files = [campaign.share / "index.html", campaign.share / "STATUS.txt"]
    for folder in ["pages", "reports", "battles"]:
        files += (campaign.share / folder).glob("[!.]*")
    return {str(file.relative_to(campaign.share)): file for file in files}


def contents(campaign):
    return {path: file.read_bytes() for path, file in published(campaign).items()}


def assert_current(campaign):
    """The files are those that publishing from nothing gives."""
    before = contents(campaign)
    for file in published(campaign).values():
        file.unlink()
    campaign.run("publish")
    assert before == contents(campaign)


def rewritten_by(campaign, action):
    def marks():
        return {path: (file.stat().st_ino, file.stat().st_mtime_ns)
                for path, file in published(campaign).items()}
    before = marks()
    action()
    return {path for path, mark in marks().items() if before.get(path) != mark}


def places(campaign):
    return dict(re.findall(r'data-territory="([^"]*)"[^>]* transform="translate\((.*?)\)"',
                           (campaign.share / "index.html").read_text()))


def test_each_change_leaves_every_file_current(campaign):
    campaign.init(start={**BATTLE, "turn": 9})
    game = replays.plan([[DUEL[0]], [DUEL[1]]], DUEL[2])
    steps = [
        lambda: campaign.submit(replays.duel("Stranger", *DUEL[1:])),
        lambda: campaign.submit(replays.write(game)),
        lambda: campaign.submit(replays.write(replays.copy_of(game, "Kerrigan"))),
        lambda: campaign.run("order", "zerg", "contest T9-sandstorm lag"),
        lambda: campaign.run("uphold", "T9-sandstorm", "--reason", "no lag"),
        lambda: campaign.run("end-turn", "--turn", 9),
        lambda: campaign.run("adjust", "zerg", "--credits", 40, "--reason", "gift"),
        lambda: campaign.run("order", "terran", "move sandstorm -> ice"),
        lambda: campaign.run("order", "zerg", "army"),
        lambda: campaign.run("end-turn", "--turn", 10),
    ]
    for step in steps:
        step()
        assert_current(campaign)


def test_an_arena_leaves_every_file_current(campaign):
    campaign.init(start={"turn": 4, "phase": "battles", "credits": {"terran": 9, "zerg": 5}})
    campaign.run("end-turn", "--turn", 4)
    for faction, order in [("terran", "arena Triad"), ("zerg", "stake 2"), ("terran", "follow")]:
        campaign.run("order", faction, order)
        assert_current(campaign)
    assert campaign.submit(replays.duel(*DUEL[:2], "(3)Triad"))["reason"] == "map_differs"
    campaign.run("pin-map", "r1")
    assert b"replay r1" in contents(campaign)["reports/statement-zerg-0.csv"]
    assert_current(campaign)


@pytest.mark.parametrize("settled", [False, True])
def test_rulings_on_names_and_replays_leave_every_file_current(campaign, settled):
    campaign.init(start={**BATTLE, "armies": {name: ["sandstorm", "ice"]
                                              for name in ["terran", "zerg"]}})
    campaign.submit(replays.duel("Stranger", *DUEL[1:]))
    campaign.submit(replays.duel("Other", *DUEL[1:]))
    if settled:
        campaign.submit(replays.duel(*DUEL))
    assert_current(campaign)
    for command in [("commander", "zerg", "Crow", "--reason", "away"),
                    ("commander", "zerg", "Kerrigan", "--reason", "back"),
                    ("reject", "r2", "--reason", "a stranger"),
                    ("accept", "r1", "--battle", "T4-ice", "--winner", "zerg", "--reason", "moved"),
                    ("alias", "Raynor", "Other"),
                    ("end-turn", "--turn", 4, "--force")]:
        campaign.run(*command)
        assert_current(campaign)


def words(campaign, path):
    return " ".join(re.sub(r"<[^>]*>", " ", (campaign.share / path).read_text()).split())


def test_an_ended_turn_follows_its_dispute(campaign):
    campaign.init(start=BATTLE).submit(replays.duel(*DUEL))
    campaign.run("order", "zerg", "contest T4-sandstorm lag")
    for turn in (4, 5):
        campaign.run("end-turn", "--turn", turn, "--force")
    files = ["pages/turn-4.html", "reports/turn-4.txt", "pages/battle-T4-sandstorm.html"]
    assert all("disputed" in words(campaign, file) for file in files)
    campaign.run("uphold", "T4-sandstorm", "--reason", "No lag")
    assert not any("disputed" in words(campaign, file) for file in files)
    assert "upholds the result of battle T4-sandstorm. Reason: No lag" in words(campaign, files[2])
    assert_current(campaign)


def test_a_renamed_commander_has_one_record_and_history_keeps_its_roster(campaign):
    campaign.init(start={**BATTLE, "armies": {name: ["sandstorm", "ice"]
                                              for name in ["terran", "zerg"]}})
    campaign.submit(replays.duel(*DUEL))
    campaign.run("end-turn", "--turn", 4)
    campaign.write(factions=[{**FACTIONS[0], "commander": "Jim"},
                             {**FACTIONS[1], "commander": "Zagara"}]).run("reconfigure")
    campaign.run("forfeit", "T4-ice", "--loser", "zerg", "--reason", "away")
    assert "Raynor 1 0" in words(campaign, "pages/players.html")
    campaign.run("alias", "Jim", "Raynor")
    assert words(campaign, "pages/players.html").endswith(
        "Win rate Jim 2 0 0 100% Kerrigan 0 1 0 0% Zagara 0 1 0 0%")
    battle = contents(campaign)["pages/battle-T4-sandstorm.html"].decode()
    assert re.findall(r'class="bars f(\d)"', battle) == ["0", "1"]
    record = words(campaign, re.search(r'href="../([^"]*)">Raynor<', battle)[1])
    assert record.endswith("Ice Floe turn 5 Terran Terran victory by forfeit "
                           "Dust Bowl turn 4 Terran Terran victory")
    assert "Zerg Kerrigan" in words(campaign, "pages/turn-4.html")
    assert_current(campaign)


def test_a_game_played_under_an_alias_keeps_its_colours(campaign):
    campaign.init(start=BATTLE).run("alias", "Raynor", "Jim")
    campaign.submit(replays.duel("Jim:terran", *DUEL[1:]))
    battle = contents(campaign)["pages/battle-T4-sandstorm.html"]
    assert re.findall(rb'class="bars f(\d)"', battle) == [b"0", b"1"]


def test_a_forfeit_with_a_held_replay_stays_current(campaign):
    campaign.init(start=BATTLE).submit(replays.duel("Stranger", *DUEL[1:]))
    for command in [("forfeit", "T4-sandstorm", "--loser", "zerg", "--reason", "away"),
                    ("commander", "terran", "Stranger", "--reason", "new"),
                    ("alias", "Kerrigan", "Queen")]:
        campaign.run(*command)
        assert_current(campaign)


def test_a_side_that_forfeits_while_two_play_on_has_it_on_its_record(campaign):
    campaign.init(
        factions=[*FACTIONS, {"id": "protoss", "race": "protoss", "commander": "Tassadar"}],
        territories=[*TERRITORIES,
                     {"id": "aiur", "map": "(6)Aiur", "capital_of": "protoss", "borders": ["ice"]}],
        start={**BATTLE, "armies": dict.fromkeys(["terran", "zerg", "protoss"], ["sandstorm"])})
    campaign.run("forfeit", "T4-sandstorm", "--loser", "protoss", "--reason", "away")
    assert words(campaign, "pages/players.html").endswith("Win rate Tassadar 0 1 0 0%")
    campaign.submit(replays.duel(*DUEL))
    assert "Raynor 1 0 0 100% Kerrigan 0 1 0 0% Tassadar 0 1" in words(campaign,
                                                                       "pages/players.html")
    campaign.run("verify")


def test_a_battle_that_was_called_off_has_its_sides_and_its_cause(campaign):
    campaign.init(start={**BATTLE, "credits": {"terran": 9, "zerg": 5}})
    campaign.run("remove", "zerg", "army", "sandstorm", "--reason", "A slip")
    campaign.run("end-turn", "--turn", 4)
    for faction, order in [("terran", "arena Triad"), ("zerg", "stake 2"), ("terran", "follow")]:
        campaign.run("order", faction, order)
    campaign.run("end-turn", "--turn", 5)
    for battle, cause in [("T4-sandstorm", "the GM removed"), ("T4-arena", "stakes went back")]:
        page = words(campaign, f"pages/battle-{battle}.html")
        assert cause in page and "Sides Terran 1 seat Zerg 1 seat" in page


def test_a_battle_that_the_shield_called_off_names_the_attacker(campaign):
    board = [*TERRITORIES[:2], {**TERRITORIES[2], "bonus": "shield"}, TERRITORIES[3]]
    campaign.init(territories=board, start={
        "credits": {"zerg": 50}, "control": {"zerg": ["ice", "sandstorm"]},
        "garrisons": {"zerg": ["sandstorm"]}})
    campaign.run("order", "terran", "move korhal -> sandstorm")
    campaign.run("order", "zerg", "shield sandstorm")
    campaign.run("advance")
    page = words(campaign, "pages/battle-T0-sandstorm.html")
    assert "the shield sent the attacker back" in page and "Terran 1 seat Zerg 1 seat" in page


def test_a_deadline_is_marked_once_it_passes(campaign):
    week = {"moves": "tue 23:00", "purchases": "wed 23:00", "battles": "sun 23:00"}
    campaign.init(start=BATTLE, schedule=week, timezone="UTC")
    files = ["index.html", "pages/battle-T4-sandstorm.html"]
    assert "Battles overdue since Sunday 2001-01-07" in words(campaign, "index.html")
    assert all("The deadline has passed" in words(campaign, file) for file in files)
    assert "The deadline has passed" in Console(campaign).visitor().get("").text
    before = time.gmtime()
    campaign.run("pause", "--reason", "Holidays")
    stamps = {time.strftime("Last change: %F %R", moment) for moment in (before, time.gmtime())}
    for file in files:
        assert "has passed" not in words(campaign, file)
        assert any(stamp in words(campaign, file) for stamp in stamps)


def test_check_names_the_programs_that_the_map_lacks(campaign):
    bare = {"PATH": "/nowhere"}
    told = campaign.write().run("check", env=bare).out
    assert "graphviz" in told and "librsvg2-bin" in told
    assert any("neato" in note for note in campaign.json("check", env=bare)["notes"])
    campaign.write(territories=[{**land, "at": [x, 0]} for x, land in enumerate(TERRITORIES)])
    assert "neato" not in campaign.run("check", env=bare).out


def test_only_what_changed_is_written(campaign):
    campaign.init(start=BATTLE).run("end-turn", "--turn", 4)
    assert rewritten_by(campaign, lambda: campaign.submit(b"no replay")) == set()
    assert rewritten_by(campaign, lambda: campaign.run("publish")) == set()
    changed = rewritten_by(campaign, lambda: campaign.run("order", "terran", "done"))
    assert "index.html" in changed and not any("turn-4" in path for path in changed)


def test_stale_files_go_and_peoples_own_stay(campaign):
    campaign.init(start=BATTLE)
    opening = set(published(campaign))
    campaign.submit(replays.duel(*DUEL))
    campaign.run("end-turn", "--turn", 4)
    campaign.run("amend", "T4-sandstorm", "--winner", "zerg", "--reason", "wrong side")
    assert b"Victory for Zerg" in contents(campaign)["pages/battle-T4-sandstorm.html"]
    assert_current(campaign)
    (campaign.share / "reports/turn-5-notes.txt").write_text("mine")
    campaign.run("rewind", "--to-turn", 4, "--reason", "again")
    assert set(published(campaign)) == opening | {"reports/turn-5-notes.txt"}


def test_a_restored_backup_takes_the_pages_back(campaign):
    campaign.init(start=BATTLE).run("backup", campaign.folder / "saved.db")
    campaign.run("end-turn", "--turn", 4)
    shutil.copy(campaign.folder / "saved.db", campaign.ledger)
    campaign.run("adjust", "zerg", "--credits", 1, "--reason", "gift")
    assert "pages/turn-5.html" not in published(campaign)
    assert_current(campaign)


def test_a_file_that_cannot_be_written_holds_up_no_other(campaign):
    campaign.init(start=BATTLE)
    for path in ["STATUS.txt", "pages/style.css", "battles/T4-sandstorm.txt"]:
        (campaign.share / path).unlink()

    def allow_only_small_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
    nothing_to_close = [program("bwledger"), "-C", campaign.folder, "end-turn", "--turn", "3"]
    done = subprocess.run(nothing_to_close, text=True, capture_output=True, env=environment(),
                          preexec_fn=allow_only_small_files)
    assert done.returncode == 0 and "pages/style.css" in done.stderr
    assert "battles/T4-sandstorm.txt" in published(campaign)
    campaign.submit(b"no replay")
    assert_current(campaign)


@pytest.mark.parametrize("armies, game_type", [
    ({"terran": 1, "zerg": 1}, "Melee, one against one"),
    ({"terran": 2, "zerg": 3}, "Top vs Bottom"),
    ({"terran": 1, "zerg": 1, "protoss": 1}, "Free For All"),
    ({"terran": 2, "zerg": 1, "protoss": 1}, "Melee. Ally with your own side"),
])
def test_a_sheet_says_what_to_host(campaign, armies, game_type):
    campaign.init(
        factions=[*FACTIONS, {"id": "protoss", "race": "protoss", "commander": "Tassadar"}],
        territories=[*TERRITORIES[:3], {"id": "sandstorm", "map": "(5)Sandstorm"},
                     {"id": "aiur", "map": "(6)Aiur", "capital_of": "protoss", "borders": ["ice"]}],
        start={**BATTLE, "armies": {name: ["sandstorm"] * count for name, count in armies.items()}},
        schedule={"moves": "tue 23:00", "purchases": "wed 23:00", "battles": "sun 23:00"})
    sheet = contents(campaign)["battles/T4-sandstorm.txt"].decode()
    assert sheet.startswith("\ufeff") and "\n" not in sheet.replace("\r\n", "")
    for words in [f"Game type: {game_type}", f"{sum(armies.values())} players",
                  "Raynor plays Terran", "Sunday 2001-01-07 23:00",
                  "(5)Sandstorm.scx, in the game's folder Maps\\BroodWar"]:
        assert words in sheet


def test_a_sheet_names_the_whole_path_of_a_web_map(campaign):
    campaign.init(start=BATTLE, territories=[
        {**land, "map": "(8)Big Game Hunters"} if land["id"] == "sandstorm" else land
        for land in TERRITORIES])
    assert "Maps\\BroodWar\\WebMaps" in (campaign.share / "battles/T4-sandstorm.txt").read_text()


def test_a_sheet_follows_its_battle_and_goes_with_it(campaign):
    campaign.init(start={**BATTLE, "armies": {"terran": ["sandstorm"] * 2, "zerg": ["sandstorm"]}})
    sheet = campaign.share / "battles/T4-sandstorm.txt"
    campaign.run("order", "terran", "ally Horner")
    assert "Named ally: Horner." in sheet.read_text() and "ask the GM" in sheet.read_text()
    campaign.run("forfeit", "T4-sandstorm", "--loser", "zerg", "--reason", "away")
    assert not sheet.exists()


def test_reports_and_statements_are_those_of_the_commands(campaign):
    campaign.init(start=BATTLE).run("end-turn", "--turn", 4)
    files = contents(campaign)
    for ending, markup in [(".txt", "text"), ("-bbcode.txt", "bbcode"), (".md", "markdown")]:
        assert files[f"reports/turn-4{ending}"].decode("utf-8-sig").replace("\r\n", "\n") == \
            campaign.run("report", "--turn", 4, "--format", markup).out
    rows = list(csv.reader(files["reports/statement-zerg-0.csv"].decode("utf-8-sig").splitlines()))
    assert len(rows) == 1 + 2 and "11" in rows[-1]
    assert b"Turn 5" in files["STATUS.txt"]


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="needs the package librsvg2-bin")
def test_the_board_as_a_png(campaign):
    campaign.init().run("board", campaign.folder / "map.png")
    size = re.search(rb'width="(\d+)" height="(\d+)"', contents(campaign)["reports/turn-0.svg"])
    assert struct.unpack(">4s12xII", (campaign.folder / "map.png").read_bytes()[:24]) == \
        (b"\x89PNG", int(size[1]), int(size[2]))


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="needs the package librsvg2-bin")
def test_an_ended_turn_has_a_png_that_follows_its_svg(campaign):
    campaign.init(start=BATTLE).submit(replays.duel(*DUEL))
    campaign.run("end-turn", "--turn", 4)
    first = contents(campaign)["reports/turn-4.png"]
    visitor = Console(campaign).visitor()
    served = visitor.get("reports/turn-4.png")
    assert (served.body, served.headers["Content-Type"]) == (first, "image/png")
    assert visitor.get("reports/turn-5.png").body.startswith(b"\x89PNG")
    assert visitor.get("reports/turn-6.png").status == 404
    assert "reports/turn-5.png" not in published(campaign)

    no_programs = {"PATH": "/nowhere"}
    campaign.run("publish", env=no_programs)
    assert contents(campaign)["reports/turn-4.png"] == first
    campaign.run("amend", "T4-sandstorm", "--winner", "zerg", "--reason", "slip", env=no_programs)
    assert "reports/turn-4.png" not in published(campaign)
    campaign.run("publish")
    assert contents(campaign)["reports/turn-4.png"] != first


@pytest.mark.skipif(not shutil.which("neato"), reason="needs the package graphviz")
@pytest.mark.parametrize("at", [{}, {"korhal": [0, 0], "char": [3, 1]}])
def test_territories_stay_put_when_others_are_added(campaign, at):
    board = [{**land, "at": at[land["id"]]} if land["id"] in at else land for land in TERRITORIES]
    before = places(campaign.init(territories=board))
    board += [{"id": "moon", "map": "(2)Moon", "borders": ["korhal", "char"]},
              {"id": "star", "map": "(2)Star", "borders": ["moon"]}]
    if at:
        board[-1]["at"] = [1, 3]
    campaign.write(territories=board).run("reconfigure")
    after = places(campaign)
    assert len(set(after.values())) == 6 and before.items() <= after.items()
    campaign.run("publish", env={"PATH": "/nowhere"})
    assert places(campaign) == after


def test_an_edited_at_moves_its_territory(campaign):
    def left_to_right(order):
        campaign.write(territories=[{**land, "at": [x / 1000, 5]}
                                    for land, x in zip(TERRITORIES, order)])
        campaign.run("reconfigure" if campaign.ledger.exists() else "init")
        found = places(campaign)
        return sorted(found, key=lambda name: int(found[name].split()[0]))
    assert left_to_right([1, 4, 3, 2]) == ["korhal", "sandstorm", "ice", "char"]
    assert left_to_right([4, 1, 2, 3]) == ["char", "ice", "sandstorm", "korhal"]


def test_everything_is_published_without_neato(campaign):
    campaign.write(start=BATTLE).run("init", env={"PATH": "/nowhere"})
    assert len(set(places(campaign).values())) == len(TERRITORIES)
    assert "battles/T4-sandstorm.txt" in published(campaign)
    # With neato back, past turns are drawn again to match.
    campaign.run("end-turn", "--turn", 4, env={"PATH": "/nowhere"})
    campaign.run("order", "terran", "done")
    assert_current(campaign)


def test_no_address_or_command_of_the_settings_is_published(campaign):
    campaign.init().write(notify=["true", "https://example.org/SECRET"],
                          forum={"url": "https://example.org/viewtopic.php?t=42&key=SECRET"})
    assert "notify changes" in campaign.run("reconfigure").out
    published = [file.read_bytes() for file in campaign.share.rglob("*") if file.is_file()]
    assert any(b"forum.url changes" in data for data in published)
    assert not any(b"SECRET" in data for data in published)
