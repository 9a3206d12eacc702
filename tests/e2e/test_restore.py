"""A restored backup loses nothing that the share holds, and the GM is told."""
import shutil
from contextlib import closing

import pytest

import replays
from channel import GM, Channel
from console import Console
from handing_in import (KERRIGAN, RAYNOR, RECENTLY, await_rest, drop_folder, fates, ladder, result)
from harness import BATTLE
from test_mended_games import START, TERRAN, hand_in, plan
from test_time import ONE_DEADLINE, Forum, at
from watching import MAP, names, watch, win

WARNING = "older than the shared folder"


@pytest.fixture
def war(campaign):
    campaign.init(start=BATTLE).submit(b"This is no replay, but it came before the backup.", "a")
    campaign.run("backup", campaign.folder / "backup.db")
    return campaign


def restore(campaign):
    shutil.copy(campaign.folder / "backup.db", campaign.ledger)


def games_in_share(campaign):
    return [file.read_bytes() for file in (campaign.share / "replays").rglob("*.rep")]


def lacked(campaign):
    return [(campaign.share / path).read_bytes()
            for path in campaign.json("review")["not_in_ledger"]]


@pytest.mark.parametrize("stamped", [True, False], ids=["this release's share", "1.0.0's share"])
@pytest.mark.parametrize("by_daemon", [True, False])
def test_another_game_does_not_overwrite_the_first(war, by_daemon, stamped):
    first, second = win(), replays.duel(KERRIGAN, RAYNOR, MAP)
    war.submit(first, "LastReplay.rep")
    restore(war)
    if not stamped:
        (war.share / ".ledger-seen").unlink()
    if by_daemon:
        daemon = watch(war)
        war.drop(second)
        await_rest(war, daemon)
        assert daemon.log.count(WARNING) == 1
    else:
        (war.folder / "LastReplay.rep").write_bytes(second)
        assert WARNING in war.run("submit", war.folder / "LastReplay.rep").err
    assert sorted(games_in_share(war)) == sorted([first, second])
    assert lacked(war) == [first] and "that the ledger lacks" in war.run("review").out
    assert names(war.share / "receipts") == ["LastReplay.rep - r2 - counted.txt",
                                             "a - r1 - rejected.txt"]
    assert "zerg" in war.receipts()[0].read_text().lower()


@pytest.mark.parametrize("command", ["review", "verify", "publish", "order zerg concede"])
def test_the_first_command_after_a_restore_tells_the_gm(war, command):
    game = win()
    war.submit(game)
    restore(war)
    assert WARNING in war.run(*command.split(), code=None).err
    assert WARNING not in war.run(*command.split(), code=None).err
    assert lacked(war) == [game]
    assert names(war.share / "receipts") == ["a - r1 - rejected.txt"]


def test_a_second_restore_keeps_both_games_until_they_are_handed_in(war):
    games = [win(start=RECENTLY + i) for i in range(2)]
    for game in games:
        war.submit(game)
        restore(war)
    assert sorted(lacked(war)) == sorted(games)
    war.run("submit", war.share / "replays" / "not-in-ledger")
    assert result(war) == ("terran", False) and lacked(war) == []


def test_a_deleted_file_is_no_longer_listed(war):
    war.submit(win())
    restore(war)
    (path,) = war.json("review")["not_in_ledger"]
    (war.share / path).unlink()
    assert lacked(war) == []


def test_files_that_only_the_share_kept_survive(war, tmp_path):
    before, after = ladder(tmp_path, 2), ladder(tmp_path, 2, start=10**8)
    drop_folder(war, before)
    restore(war)
    drop_folder(war, after)
    assert sorted(games_in_share(war)) == sorted([*before.values(), *after.values()])
    assert len(fates(war)) == 3


def test_the_gm_is_told_that_a_revoked_link_works_again(war):
    console = Console(war)
    link = console.link("zerg")
    console.process.stop()
    (war.folder / "backup.db").unlink()
    war.run("backup", war.folder / "backup.db")
    war.run("link", "zerg", "--revoke")
    assert not war.json("review")["links_restored"]
    restore(war)
    assert war.json("review")["links_restored"] and "sign-in links" in war.run("review").out
    assert Console(war).visitor().get(link).status == 200


def test_a_share_without_a_stamp_is_left_as_it_is(war):
    war.submit(win())
    (war.share / ".ledger-seen").unlink()
    before = games_in_share(war), war.receipts()
    assert WARNING not in war.run("review").err
    assert (games_in_share(war), war.receipts()) == before and lacked(war) == []


def test_no_turn_ends_without_the_games_that_the_ledger_lacks(campaign):
    forum = Forum(campaign, schedule=ONE_DEADLINE, start=START)
    campaign.run("backup", campaign.folder / "backup.db")
    hand_in(campaign, at("fri", 21), "battle.rep", plan(TERRAN, "fri"))
    forum.post("Raynor", at("mon", 20, 1), "!move sandstorm -> ice")
    forum.read(at("thu", 12, 1))
    before = campaign.status()
    restore(campaign)
    assert any("not-in-ledger" in note for note in forum.read(at("thu", 12, 1))["notes"])
    assert "not-in-ledger" in forum.cron(code=3) and forum.where() == (4, "battles")
    campaign.run("submit", campaign.share / "replays/not-in-ledger")
    forum.read(at("thu", 12, 1))
    assert campaign.status() == before


def test_a_ruling_in_the_channel_does_not_fall_on_another_replay(tmp_path):
    with closing(Channel(tmp_path / "war")) as channel:
        war = channel.init(start=BATTLE).campaign
        war.run("backup", war.folder / "backup.db")
        war.submit(replays.write(plan(None, "fri")))
        channel.ask(GM, files={"second.rep": replays.write(plan(None, "sat"))})
        ruling = channel.say(GM, "!accept r1 --winner zerg --reason I watched it")
        channel.round()
        restore(war)
        channel.round()
        assert "number may now mean" in channel.discord.replies_to(ruling)[-1]
        assert result(war) == (None, False)
        channel.discord.ahead_s += 60
        channel.ask(GM, "!accept r1 --winner terran --reason I watched this one too")
        assert result(war) == ("terran", False)
