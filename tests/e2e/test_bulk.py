"""AutoSave folders and zips: the right game is found, and the rest troubles nobody."""
import io
import struct
import time
import zipfile

import pytest

import replays
from handing_in import (BATCH_FILES, BATTLE_ID, EVERY_WAY, IN_BULK, KERRIGAN, LONG_AGO,
                        RECENTLY, RECORD, WHY, announced, drop_loose, drop_zip_on_daemon, fates,
                        generate, kept_count, ladder, result, submit_list, submit_zip,
                        waiting_files, zipped)
from harness import BATTLE, real_facts, real_replays
from test_main_job import begin_real
from watching import MAP, names, win

HELD_MAX = 500


@pytest.fixture
def war(campaign):
    return campaign.init(start=BATTLE, notify=RECORD, folders={"patience": "1s"})


@pytest.mark.parametrize("way", EVERY_WAY)
def test_old_ladder_games_leave_the_gm_nothing_to_do(war, tmp_path, way):
    way(war, ladder(tmp_path, BATCH_FILES + 6))
    assert list(fates(war).values()) == ["no_battle"] * (BATCH_FILES + 6)
    review = war.json("review")
    assert review["held"] == [] and len(review["rejected"]) <= (0 if way in IN_BULK else 5)
    assert len(review["rejected"]) + review["unrelated"] == BATCH_FILES + 6
    screen = war.run("review").out
    assert "alias" not in screen and screen.count("\n") < 40
    assert (announced(war), kept_count(war)) == ([], 0)
    if way in IN_BULK:
        (receipt,) = war.receipts()
        assert "AutoSave" in receipt.name and "70 files were set aside" in receipt.read_text()
    war.run("verify")


def test_this_weeks_ladder_games_on_the_battles_map_give_way_to_the_battle(war, tmp_path):
    submit_zip(war, {**ladder(tmp_path, BATCH_FILES + 6, RECENTLY), "battle.rep": win()})
    assert result(war) == ("terran", False) and announced(war) == ["verdict"]
    review = war.json("review")
    assert review["held"] == review["rejected"] == [] and len(war.receipts()) == 2


def test_the_shared_receipt_points_to_the_battles_own(war, tmp_path):
    submit_zip(war, {**ladder(tmp_path, 3), "battle.rep": win()})
    shared, own = war.receipts()
    assert own.name == "battle.rep - r4 - counted.txt"
    assert "3 files" in shared.read_text() and "r4  battle.rep" in shared.read_text()


def test_the_same_autosave_next_week_brings_only_its_new_game(war, tmp_path):
    files = {**ladder(tmp_path, 5), "doubt.rep": win(winner=None, start=RECENTLY)}
    submit_zip(war, files)
    submit_zip(war, files)
    assert [file["id"] for file in war.json("review")["held"]] == ["r6"]
    assert len(war.receipts()) == 2 and announced(war) == ["hold"]


def test_a_game_that_was_not_kept_is_judged_afresh(war):
    game = replays.duel("Jim:terran", "Sarah:zerg", "(4)Elsewhere")
    assert war.submit(game)["reason"] == "no_battle" and kept_count(war) == 0
    assert "again" in war.run("accept", "r1", "--battle", BATTLE_ID, *WHY, code=1).err
    war.run("alias", "Raynor", "Jim")
    war.run("alias", "Kerrigan", "Sarah")
    assert war.submit(game)["reason"] == "wrong_map" and kept_count(war) == 1
    war.run("accept", "r2", "--battle", BATTLE_ID, *WHY)
    assert result(war) == ("terran", False)


@pytest.mark.parametrize("way", [submit_list, submit_zip])
def test_a_game_that_fits_in_all_but_its_date_is_held_in_silence(war, tmp_path, way):
    way(war, {**ladder(tmp_path, 2), "old.rep": win(start=LONG_AGO - 1)})
    assert [file["reason"] for file in war.json("review")["held"]] == ["too_old"]
    assert announced(war) == []
    war.run("end-turn", "--turn", 4)


def patched(data, offset, value):
    """With one 16-bit field changed in the list of entries, for the first."""
    at = data.index(b"PK\1\2") + offset
    return data[:at] + struct.pack("<H", value) + data[at + 2:]


BAD_ZIPS = {
    "cut": (lambda game: zipped({"a.rep": game})[:-40], "truncated", "cut short"),
    "damaged list": (lambda game: patched(zipped({"a.rep": game}), 0, 0), "corrupt", "damaged"),
    "damaged entry": (lambda game: patched(zipped({"a.rep": game}), 16, 1), "corrupt", "inside"),
    "false size": (lambda game: patched(zipped({"a.rep": game}), 24, 99), "corrupt", "inside"),
    "locked": (lambda game: patched(zipped({"a.rep": game}), 8, 1), "locked", "password"),
    "bzip2": (lambda game: zipped({"a.rep": game}, zipfile.ZIP_BZIP2), "unsupported", "Deflate"),
    "unpacks to 3 GiB": (lambda game: patched(zipped({"a.rep": game}), 26, 0xC000), "too_large",
                         "2048 MiB"),
    "many entries": (lambda _: zipped({str(i): b"" for i in range(20001)}, zipfile.ZIP_STORED),
                     "too_large", "20000 entries"),
    "large entry": (lambda game: zipped({"a.rep": game + bytes(17 << 20)}), "too_large", "16 MiB"),
    "empty": (lambda _: zipped({}), "not_a_replay", "no .rep file"),
    "no replay": (lambda _: zipped({"notes.txt": b"gg"}), "not_a_replay", "no .rep file"),
    "nested": (lambda game: zipped({"in.zip": zipped({"a.rep": game})}), "not_a_replay",
               "inside another"),
}


def test_a_bad_zip_gets_a_receipt_that_names_the_cause(war):
    game = win()
    zips = {f"{i}.zip": make(game) for i, (make, _, _) in enumerate(BAD_ZIPS.values())}
    submit_list(war, zips)
    for name, data in zips.items():
        war.drop(data, name)
        time.sleep(0.01)
    time.sleep(1.1)
    war.run("advance", "--if-due")
    assert not waiting_files(war)
    for file, (kind, (_, reason, words)) in zip(war.replays(), [*BAD_ZIPS.items()] * 2,
                                                strict=True):
        assert (file["outcome"], file["reason"]) == ("rejected", reason), kind
        (receipt,) = (war.share / "receipts").glob(f"* - {file['id']} - rejected.txt")
        assert words in " ".join(receipt.read_text().split()), kind


def test_an_inner_zip_or_a_damaged_entry_is_not_lost_among_the_strays(war, tmp_path):
    submit_zip(war, {**ladder(tmp_path, 2), "cut.rep": win()[:-900],
                     "day.zip": zipped({"a.rep": win()})})
    assert [file["file"] for file in war.json("review")["rejected"]] == ["cut.rep", "day.zip"]
    assert len(war.receipts()) == 3


def test_a_zip64_list_of_entries_is_read(war, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP_FILECOUNT_LIMIT", 0)
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        with archive.open("battle.rep", "w", force_zip64=True) as entry:
            entry.write(win())
    assert b"PK\6\6" in out.getvalue()
    assert war.submit(out.getvalue(), "big.zip")["outcome"] == "counted"


def test_zip64_sizes_are_read_or_the_cause_is_named(war, monkeypatch):
    """Which of the two depends on minizip's version."""
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 1)
    file = war.submit(zipped({"battle.rep": win()}), "big.zip")
    assert file["outcome"] == "counted" or "Zip the replays again" in file["text"]


def test_names_in_a_zip_are_only_ever_shown(war, tmp_path):
    shown = {"AutoSave\\20261226\\R#mi.REP": "Rémi.REP", "../../../up.rep": "up.rep",
             f"{tmp_path}/root.rep": "root.rep", "con.rep": "con.rep", "a/" * 600 + "deep.rep":
             "deep.rep", "<b>:\x1b[2J\n?.rep": None, "é" * 300 + ".rep": None}
    data = zipped({"__MACOSX/._a.rep": b"junk", "Thumbs.db": b"junk", "AutoSave/": b"",
                   **{name: win(winner=None) for name in shown}})
    # As Windows writes it, in the console's code page.
    drop_loose(war, {"games.zip": data.replace(b"R#mi", "Rémi".encode("cp850"))})
    for file, name in zip(war.replays(), shown.values(), strict=True):
        assert file["outcome"] == "held" and name in (None, file["file"])
    assert "\x1b" not in war.run("review").out
    assert {file.parent for file in tmp_path.rglob("*.[rR][eE][pP]")} <= {
        war.share / "replays" / "held", war.share / "pages"}
    assert not set("".join(names(war.share / "receipts"))) & set('<>:"\\|?*\n\x1b')


def test_held_replays_have_a_limit_that_stops_no_true_game(war, tmp_path):
    files = generate(tmp_path, {f"{i}.rep": replays.plan(
        [["Raynor:protoss"], [KERRIGAN]], MAP, start=RECENTLY + i, pace=2000)
        for i in range(HELD_MAX + 2)})
    submit_list(war, files)
    assert list(fates(war).values()) == ["off_race"] * HELD_MAX + ["too_many_held"] * 2
    submit_list(war, {**ladder(tmp_path, 1), "battle.rep": win()})
    assert result(war) == ("terran", False)


def test_reject_takes_several_or_none(war):
    submit_list(war, {name: win(winner=None) for name in "abc"})
    war.run("reject", "r1", "r9", *WHY, code=1)
    assert set(fates(war).values()) == {"unclear_result"}
    war.run("reject", "r1", "r3", "r1", *WHY)
    assert list(fates(war).values()) == ["rejected_by_gm", "unclear_result", "rejected_by_gm"]


@pytest.mark.parametrize("file, winning_slots", [
    ("legacy-0643ce41.rep", [3]), ("legacy-2514be2a.rep", [0, 1]), ("1.21-12d5222f.rep", [0])])
def test_a_zip_of_the_real_replays_settles_the_battle_that_awaits_one(campaign, file,
                                                                      winning_slots):
    begin_real(campaign, file, winning_slots)
    drop_zip_on_daemon(campaign, {line["file"]: (real_replays() / line["file"]).read_bytes()
                                  for line in real_facts()})
    assert campaign.json("show", "T4-field")["winner"] == "red"
    assert fates(campaign)[file] == "counted"
    review = campaign.json("review")
    assert review["held"] == review["disputed"] == []
