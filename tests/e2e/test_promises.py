"""What scripts rely on: every command, its JSON fields, its exit codes, and its dry run.

Fields and commands may be added here. None may be renamed or removed.
"""
import json
import shlex
import shutil
import sqlite3
from contextlib import closing

import pytest

import replays
from harness import BATTLE, SOURCE, Campaign, commands

RAYNOR, KERRIGAN = "Raynor:terran", "Kerrigan:zerg"

REPLAY = "id file outcome reason battle text next time"
BATTLE_FIELDS = "id map seats"
ENTRY = ("entry time turn phase actor command faction battle post reason gm_is_party undone hash "
         "text")
CHANGE = "dry_run turn phase entries replays answers differences notes"
DOCUMENT = "turn format text"
# The fields of the objects found under these names, wherever they stand.
PARTS = {
    "held": REPLAY, "rejected": REPLAY, "replays": REPLAY, "copies": REPLAY, "entries": ENTRY,
    "disputed": f"{BATTLE_FIELDS} began stale next",
    "unrecorded": f"{BATTLE_FIELDS} began stale next",
    "battles": BATTLE_FIELDS, "terran": "alive credits territories armies garrisons",
    "arena": "id chooser poorest map stake", "checks": "code passed text",
    "answers": "post line time author faction order outcome text", "faults": "code text",
    "left_posts": "post author text next",
    "map": "title slots sha256", "verdict": "grade sides winners evidence",
    "evidence": "code text frame doubt", "chat": "frame slot text", "error": "code text",
}
INSPECT = ("file format start_time frames game_type commands map players saver verdict alliances "
           "chat")

# A use that succeeds, its fields, and a use that is refused.
READS = {
    "check": ("ok notes", None),
    "status": ("turn phase winner factions roster battles arena deadline paused", None),
    "review": ("held rejected disputed unrecorded unrelated not_in_ledger links_restored "
               "left_posts", None),
    "replays": (REPLAY, None),
    "show r2": (f"{REPLAY} sha256 game checks chat copies", "show r99"),
    "show T4-sandstorm": (f"{BATTLE_FIELDS} territory began status disputed winner replay players "
                          "replays entries", "show T9-ice"),
    "statement terran": ("entry time turn faction credits balance cause territory battle replay "
                         "post text", "statement protoss"),
    "log": (ENTRY, "log --turn 99"),
    "inspect game.rep": (INSPECT, "inspect campaign.yaml"),
    "posts thread.txt": ("post topic author time date_problem edited edited_at repeat orders "
                         "doubtful_orders attachments", "posts absent.txt"),
    "report": (DOCUMENT, "report --turn 99"),
    "rules --format bbcode": (DOCUMENT, None),
    "verify": ("ok entries replays head found faults", "verify 0123456789abcdef"),
}
WRITES = {
    "reconfigure": (CHANGE, None),
    "link gm": ("path url", "link protoss"),
    "invite zerg": ("path url", "invite protoss"),
    "order terran 'ally Duke'": (CHANGE, "order terran dance"),
    "import thread.txt": (CHANGE, "import absent.txt"),
    "allow 7": (CHANGE, "allow 8"),
    "submit game.rep": (REPLAY, None),
    "advance --force": (CHANGE, "advance --turn 99"),
    "end-turn --force": (CHANGE, "end-turn --turn 99"),
    "extend 2d": (CHANGE, "extend soon"),
    "pause": (CHANGE, None),
    "resume": (CHANGE, None),
    "accept r2 --reason x": (CHANGE, "accept r3 --reason x"),
    "reject r2 --reason x": (CHANGE, "reject r99 --reason x"),
    "alias Raynor Jim": (CHANGE, "alias Raynor Kerrigan"),
    "pin-map r4 --battle T4-ice": (CHANGE, "pin-map r3"),
    "unalias Sarah": (CHANGE, "unalias Nobody"),
    "unpin-map r1": (CHANGE, "unpin-map r2"),
    "forfeit T4-ice --loser zerg --reason x": (CHANGE, "forfeit T9-ice --loser zerg --reason x"),
    "uphold T4-sandstorm --reason x": (CHANGE, "uphold T9-ice --reason x"),
    "adjust zerg --credits -1 --reason x": (CHANGE, "adjust zerg --credits -99 --reason x"),
    "place zerg army char --reason x": (CHANGE, "place zerg army nowhere --reason x"),
    "remove zerg army ice --reason x": (CHANGE, "remove zerg garrison ice --reason x"),
    "give char zerg --reason x": (CHANGE, "give nowhere zerg --reason x"),
    "commander terran Duke --reason x": (CHANGE, "commander terran Kerrigan --reason x"),
    "amend T4-sandstorm --winner zerg --reason x": (CHANGE, "amend T4 --winner zerg --reason x"),
    "void T4-sandstorm --reason x": (CHANGE, "void T4-ice --reason x"),
    "strike 2 --reason x": (CHANGE, "strike 1 --reason x"),
    "retire zerg --force --reason x": (CHANGE, "retire nobody --reason x"),
    "rewind --to-turn 4 --reason x": (CHANGE, "rewind --undo --reason x"),
    "board board.svg": ("dry_run file", "board board.svg --turn 99"),
    "publish": ("dry_run share", None),
    "rebuild": ("dry_run", None),
    "backup copy.db": ("dry_run file", "backup campaign.yaml"),
}


@pytest.fixture(scope="module")
def busy(tmp_path_factory):
    """One battle is won and contested, and another has held replays."""
    campaign = Campaign(tmp_path_factory.mktemp("busy"))
    both = ["sandstorm", "ice"]
    campaign.init(start={**BATTLE, "control": {}, "armies": {"terran": both, "zerg": both},
                         "credits": {"terran": 5, "zerg": 5}})
    game = replays.duel(RAYNOR, KERRIGAN, "(5)Dust Bowl")
    campaign.submit(game)
    campaign.submit(replays.duel("Jim:terran", KERRIGAN, "(3)Ice Floe"))
    campaign.submit(b"No replay, whatever its name says.")
    campaign.submit(replays.duel(RAYNOR, KERRIGAN, "(3)Ice Floe v2"))
    campaign.run("order", "zerg", "contest T4-sandstorm lag")
    campaign.run("alias", "Kerrigan", "Sarah")
    campaign.run("pin-map", "r1")
    for post in "== #8 Raynor\nHello\n", "== #7 Raynor\n!shield auto\n":
        campaign.run("import", "--thread", "old", stdin=post.encode())
    campaign.write(name="Renamed war")
    (campaign.folder / "game.rep").write_bytes(game)
    (campaign.folder / "thread.txt").write_text("== #1 Raynor\n!ally Duke\n")
    return campaign


def assert_fields(value, fields):
    if fields is not None:
        assert set(value) == set(fields.split())
    for name, part in value.items():
        for item in part if isinstance(part, list) else [part]:
            if isinstance(item, dict):
                assert_fields(item, PARTS.get(name))


def assert_promised(campaign, use, fields, *more):
    printed = campaign.lines(*shlex.split(use), *more, cwd=campaign.folder)
    assert printed
    for line in printed:
        assert_fields(line, fields)


def assert_refused(campaign, use):
    if use is not None:
        (printed,) = campaign.lines(*shlex.split(use), code=1, cwd=campaign.folder)
        assert printed.get("error") or printed["faults"]
        assert_fields(printed, None)


def files_of(campaign):
    return {file: file.read_bytes() for file in campaign.folder.rglob("*") if file.is_file()}


def journal_of(campaign):
    with closing(sqlite3.connect(campaign.ledger)) as ledger:
        return ledger.execute("SELECT hash FROM entries").fetchall()


def test_every_command_is_pinned_and_documented():
    assert {use.split()[0] for use in [*READS, *WRITES]} | {"init"} == set(commands())
    manual = (SOURCE / "docs" / "commands.md").read_text(encoding="utf-8")
    for name in commands():
        assert f"| `{name}" in manual
    shapes = [fields for fields, _ in [*READS.values(), *WRITES.values()]] + [*PARTS.values()]
    for field in " ".join(shapes).split():
        assert f"`{field}`" in manual or json.dumps(field) in manual


@pytest.mark.parametrize("use", READS)
def test_a_read_changes_nothing(busy, use):
    fields, refused = READS[use]
    before = files_of(busy)
    assert_promised(busy, use, fields)
    assert_refused(busy, refused)
    assert files_of(busy) == before


@pytest.mark.parametrize("use", WRITES)
def test_a_write_changes_nothing_until_it_is_meant(busy, campaign, use):
    fields, refused = WRITES[use]
    shutil.copytree(busy.folder, campaign.folder, dirs_exist_ok=True)
    before = files_of(campaign)
    assert_promised(campaign, use, fields, "--dry-run")
    assert files_of(campaign) == before
    assert_refused(campaign, refused)
    assert journal_of(campaign) == journal_of(busy)
    assert_promised(campaign, use, fields)


def test_init_has_a_dry_run(campaign):
    assert_promised(campaign, "init --example", CHANGE, "--dry-run")
    assert files_of(campaign) == {}
    assert_promised(campaign, "init --example", CHANGE)
    assert_refused(campaign, "init")


def test_the_players_of_inspect(busy):
    assert set(busy.json("inspect", busy.folder / "game.rep")["players"][0]) == \
        set("slot name race computer team left_at dropped watcher".split())


def test_a_failure_is_one_object_and_its_exit_code(busy, campaign):
    shutil.copytree(busy.folder, campaign.folder, dirs_exist_ok=True)

    def failure(*words, code):
        result = campaign.run(*words, "--json", code=code)
        assert_fields(result.json, "error")
        assert result.json["error"]["text"] in result.err
        return result.json["error"]["code"]

    assert failure("show", "r99", code=1) == "refused"
    assert failure("--nonsense", code=2) == "usage"
    assert failure("end-turn", "--turn", 4, code=3) == "waiting"
    campaign.ledger.write_bytes(b"Not a database. " * 100)
    assert failure("status", code=4) == "system"
