"""Dated posts together with the rest of what a GM does, on a clock that the test sets."""
import time

import pytest

import replays
from test_crashes import faults
from test_time import ONE_DEADLINE, THREE_DEADLINES, Forum, at, outcomes

RICH = {"credits": {"terran": 200, "zerg": 200}}


def run_at(campaign, when, *words, **options):
    return campaign.run(*words, env=faults(clock_ahead=when - int(time.time())), **options).out


@pytest.mark.parametrize("schedule", [THREE_DEADLINES, None], ids=["schedule", "none"])
@pytest.mark.parametrize("how", ["order", "undated", "dated"])
def test_pages_do_not_run_again_what_was_entered_in_another_way(campaign, schedule, how):
    forum = Forum(campaign, schedule=schedule, start=RICH)
    forum.post("Raynor", at("mon"), "!acheter une armée\n!fini")
    forum.post("Kerrigan", at("mon"), "!army")
    date = time.strftime(", %F %RZ", time.gmtime(at("mon"))) if how == "dated" else ""
    if how == "order":
        run_at(campaign, at("tue"), "order", "terran", "army")
    else:
        run_at(campaign, at("tue"), "import", stdin=f"== #1 Raynor{date}\n!army\n".encode())
    assert outcomes(forum.read(at("tue", 21))) == ["repeat", "waiting"]
    assert outcomes(forum.read(at("tue", 21), "--dismiss")) == ["repeat"]
    assert outcomes(forum.read(at("tue", 21))) == []


def test_the_same_order_is_no_repeat_if_it_is_posted_later_or_twice(campaign):
    forum = Forum(campaign, start=RICH)
    run_at(campaign, at("mon", 8), "order", "terran", "army")
    for _ in range(2):
        forum.post("Raynor", at("mon"), "!army")
        assert outcomes(forum.read(at("mon", 21))) == ["waiting"]


@pytest.mark.parametrize("first, expected", [
    ("Orders to follow", "done"), ("!move korhal -> sandstrom\n!done", "done"),
    ("!army", "edited")])
def test_an_edit_runs_if_nothing_had_come_of_the_post(campaign, first, expected):
    forum = Forum(campaign, start=RICH)
    forum.post("Raynor", at("mon"), first, edited_at=at("tue"),
               edited_text="!move korhal -> sandstorm")
    forum.read(at("mon", 21))
    assert outcomes(forum.read(at("thu"))) == [expected]
    assert "done" not in outcomes(forum.read(at("thu")))


def test_an_edit_does_not_run_a_post_that_the_gm_skipped(campaign):
    forum = Forum(campaign, start=RICH)
    forum.post("Raynor", at("mon"), "Write:\n!army", edited_at=at("tue"),
               edited_text="Write:\n!army\n!done")
    forum.read(at("mon", 21), "--from", 102)
    assert outcomes(forum.read(at("thu"))) == ["edited"]


def test_allowing_one_post_allows_no_other(campaign):
    forum = Forum(campaign, start={"credits": {"terran": 40, "zerg": 40}})
    for name in "Raynor", "Kerrigan":
        forum.post(name, at("mon"), "!army")
    for hour in range(9):
        forum.post("Raynor", at("tue", hour), f"!ally Guest{hour}\n!cancel")
    for faction, capital in ("terran", "korhal"), ("zerg", "char"):
        run_at(campaign, at("tue", 21), "order", faction, f"garrison {capital}")
    run_at(campaign, at("tue", 22), "advance")
    assert outcomes(forum.read(at("wed"))) == ["earlier"] * 2 + ["done"] * 18
    assert outcomes(campaign.json("allow", 101)) == ["waiting"]
    assert outcomes(forum.read(at("wed"))) == ["earlier"]
    assert [forum.faction(name)["credits"] for name in ("terran", "zerg")] == [5, 15]


def test_allowing_an_undated_post_is_not_the_import_that_cron_waits_for(campaign):
    forum = Forum(campaign, start=RICH)
    for post in "== #2 Raynor\nHello\n", "== #1 Raynor\n!army\n":
        run_at(campaign, at("mon"), "import", stdin=post.encode())
    assert "army" in run_at(campaign, at("wed"), "allow", 1)
    run_at(campaign, at("wed"), "advance", "--if-due", code=3)
    assert forum.where() == (0, "moves")


def test_a_left_post_leaves_the_review_after_the_next_turn(campaign):
    campaign.init()
    for post in "== #2 Raynor\nHello\n", "== #1 Raynor\n!army\n!done\n":
        campaign.run("import", stdin=post.encode())
    for _ in range(2):
        assert "!army !done" in campaign.run("review").out
        campaign.run("end-turn", "--force")
    assert "allow" not in campaign.run("review").out


def test_no_post_is_allowed_ahead_of_unread_ones(campaign):
    both = {"terran": ["sandstorm"], "zerg": ["sandstorm"]}
    forum = Forum(campaign, start={"phase": "battles", "armies": both, **RICH},
                  rules={"unplayed": "block"})
    thread = "".join(
        f"== #{number} {author}, {time.strftime('%F %RZ', time.gmtime(at(day, 20, 1)))}\n{text}\n"
        for number, author, day, text in [(1, "Kerrigan", "mon", "!army"),
                                          (2, "Raynor", "tue", "Ana a écrit :\n!army")]).encode()
    assert outcomes(campaign.json("import", stdin=thread)) == ["doubtful"]
    assert "still unread" in campaign.run("allow", 2, code=1).err
    run_at(campaign, at("sun"), "forfeit", "T0-sandstorm", "--loser", "zerg", "--reason", "Away")
    campaign.run("import", stdin=thread)
    assert outcomes(campaign.json("allow", 2)) == ["waiting"]
    assert forum.faction("terran")["armies"].count("korhal") == 1


def test_no_turn_passes_in_a_pause_that_began_after_a_deadline(campaign):
    forum = Forum(campaign)
    assert "stays open" in run_at(campaign, at("thu"), "pause")
    run_at(campaign, at("mon", 20, 3), "resume")
    forum.post("Raynor", at("mon", 21, 3), "!move korhal -> sandstorm")
    effects = forum.read(at("thu", 20, 3))
    assert outcomes(effects) == ["done"] and forum.where() == (0, "battles")
    assert campaign.status()["deadline"] == at("sun", 23, 3)


def test_a_week_with_a_change_of_clocks_is_a_week(campaign):
    campaign.init(timezone="Europe/Paris", schedule=THREE_DEADLINES,
                  start={"time": "2025-03-24 09:00"})
    tuesday = 1743541200  # 2025-04-01 23:00, an hour short of a week after the first deadline
    run_at(campaign, tuesday - 3600, "extend", "2025-04-01 23:00")
    for day in range(2):
        run_at(campaign, tuesday + day * 86400, "advance")
    assert campaign.status()["deadline"] == tuesday + 5 * 86400


@pytest.mark.parametrize("old, new, deadline", [
    (None, THREE_DEADLINES, at("tue", 23, 1)),
    (THREE_DEADLINES, {**ONE_DEADLINE, "orders": "fri 23:00"}, at("fri", 23)),
    ({**ONE_DEADLINE, "orders": "fri 23:00"}, THREE_DEADLINES, at("fri", 23))])
def test_a_new_schedule_makes_no_post_late(campaign, old, new, deadline):
    forum = Forum(campaign, schedule=old)
    forum.post("Raynor", at("wed"), "!move korhal -> sandstorm")
    run_at(campaign.write(schedule=new), at("thu"), "reconfigure")
    told = run_at(campaign, at("thu", 21), "import", *forum.save(at("thu", 21)))
    assert "[done]" in told and "put in their place" not in told
    assert campaign.status()["deadline"] == deadline


def test_settings_for_a_ledger_that_lags_say_from_when_they_count(campaign):
    forum = Forum(campaign)
    forum.post("Raynor", at("mon"), "Hello")
    forum.read(at("mon", 21))
    campaign.write(rules={"army_cost": 30})
    assert "still at turn 0" not in run_at(campaign, at("thu"), "check")
    assert "still at turn 0" in run_at(campaign, at("thu", 20, 1), "reconfigure")


def test_after_a_rewind_the_undone_posts_keep_their_lead(campaign):
    forum = Forum(campaign, start={"armies": {"terran": ["sandstorm"], "zerg": ["ice"]}})
    forum.post("Raynor", at("mon"), "!move sandstorm -> ice")
    forum.read(at("tue"))
    run_at(campaign, at("fri"), "rewind", "--to-turn", 0, "--reason", "Slip")
    forum.post("Kerrigan", at("fri", 21), "!move ice -> sandstorm")
    answers = forum.read(at("fri", 22))["answers"]
    assert [(one["post"], one["outcome"]) for one in answers] == [(101, "done"), (102, "refused")]


def test_pages_from_before_the_deadline_say_why_nothing_closes(campaign):
    forum = Forum(campaign)
    forum.post("Raynor", at("mon"), "!move korhal -> sandstorm")
    assert "before the deadline" in forum.read(at("tue"))["notes"][0]
    assert forum.where() == (0, "moves")


def test_a_rejected_game_counts_once_its_moves_turn_up(campaign):
    forum = Forum(campaign, start={"armies": {"terran": ["sandstorm"], "zerg": ["ice"]}})
    forum.post("Kerrigan", at("mon"), "!move ice -> sandstorm")
    for day in "tue", "wed":
        run_at(campaign, at(day, 23), "advance")
    for day, map_name in ("fri", "(5)Dust Bowl"), ("sat", "(3)Ice Floe"):
        file = campaign.folder / f"{day}.rep"
        file.write_bytes(replays.duel("Raynor", "Kerrigan:zerg", map_name, start=at(day)))
        run_at(campaign, at(day, 21), "submit", file)
    assert forum.outcomes() == [("rejected", "no_battle")] * 2
    changed = forum.read(at("sun"))["replays"]
    assert [(file["id"], file["outcome"]) for file in changed] == [("r1", "counted")]
    assert forum.outcomes() == [("counted", None), ("rejected", "no_battle")]


def test_an_import_with_nothing_new_leaves_the_report_as_it_is(campaign):
    forum = Forum(campaign)
    forum.post("Raynor", at("mon"), "!move korhal -> sandstorm")
    forum.read(at("thu"))
    report = campaign.run("report").out
    forum.read(at("fri"))
    assert "#101" in report and campaign.run("report").out == report


def test_a_post_from_the_future_is_not_called_old(campaign):
    forum = Forum(campaign)
    forum.post("Raynor", at("tue"), "!done")
    told = run_at(campaign, at("mon"), "import", *forum.save(at("tue")))
    assert "still to come" in told and "No new post" not in told


def test_a_ruling_in_an_overdue_phase_says_that_it_counts_before_the_purchases(campaign):
    Forum(campaign)
    gift = "adjust", "zerg", "--credits", 5, "--reason", "Prize"
    assert "have not closed yet" not in run_at(campaign, at("mon"), *gift)
    assert "have not closed yet" in run_at(campaign, at("thu"), *gift)


def test_the_new_lines_of_an_edited_post_can_be_allowed_after_the_deadline(campaign):
    forum = Forum(campaign, schedule=ONE_DEADLINE, start=RICH)
    forum.post("Kerrigan", at("mon"), "!army\n!garison char", edited_at=at("tue"),
               edited_text="!army\n!garrison char")
    assert outcomes(forum.read(at("mon", 22))) == ["waiting", "refused"]
    assert outcomes(forum.read(at("thu"))) == ["edited"] and forum.where() == (0, "battles")
    assert campaign.json("review")["left_posts"][0]["text"] == "!garrison char"
    assert outcomes(campaign.json("allow", 101)) == ["waiting"]
    zerg = forum.faction("zerg")
    assert (zerg["armies"], zerg["garrisons"]) == (["char", "char"], ["char"])
    assert outcomes(forum.read(at("fri"))) == [] and campaign.run("allow", 101, code=1)


def test_a_left_post_that_has_run_since_cannot_be_allowed(campaign):
    campaign.init(start=RICH)
    for text in "Ana a écrit :\n!army", "!army":
        campaign.run("import", stdin=f"== #1 Raynor\n{text}\n".encode())
    assert "No post" in campaign.run("allow", 1, code=1).err


@pytest.mark.parametrize("often", [True, False])
def test_a_late_post_can_close_a_turn_early(campaign, often):
    forum = Forum(campaign, schedule={**ONE_DEADLINE, "close_early": True},
                  start={"phase": "battles", "armies": {"terran": ["korhal"]}})
    forum.post("Kerrigan", at("fri"), "!rebuild")
    forum.post("Raynor", at("sat"), "!move korhal -> sandstorm")
    if often:
        forum.read(at("sat", 21))
    run_at(campaign, at("sun", 23.5), "advance", "--if-due")
    forum.read(at("tue", 12, 1))
    assert forum.faction("terran")["armies"] == ["sandstorm"] and forum.where() == (1, "moves")
    assert forum.faction("zerg")["armies"] == ["char"] and campaign.json("verify")["ok"]


@pytest.mark.parametrize("struck", [False, True])
def test_a_rewind_forgets_no_post_of_an_earlier_turn(campaign, struck):
    forum = Forum(campaign, schedule=ONE_DEADLINE, start=RICH)
    forum.post("Raynor", at("mon"), "!army")
    forum.read(at("thu", 12, 1))
    if struck:
        (entry,) = [each["entry"] for each in campaign.lines("log") if each["command"] == "army"]
        campaign.run("strike", entry, "--reason", "A slip")
    campaign.run("rewind", "--to-turn", 1, "--reason", "Wrong topic")
    assert outcomes(forum.read(at("thu", 13, 1))) == []
    assert len(forum.faction("terran")["armies"]) == 2 - struck


def test_the_gm_is_told_of_a_concession_that_waits_with_other_orders(campaign):
    both = {"terran": ["sandstorm"], "zerg": ["sandstorm"]}
    forum = Forum(campaign, start={"phase": "battles", "armies": both}, rules={"unplayed": "block"})
    forum.post("Kerrigan", at("mon", 9, 1), "!concede sandstorm\n!rebuild")
    notes = forum.read(at("mon", 12, 1))["notes"]
    assert any("bwledger order zerg 'concede sandstorm'" in note for note in notes)


@pytest.mark.parametrize("how", ["post", "order"])
def test_an_edit_offers_only_the_lines_that_have_not_run(campaign, how):
    forum = Forum(campaign, start=RICH)
    first = "!move korhal->sandstorm"
    forum.post("Raynor", at("mon"), first, edited_at=at("tue"),
               edited_text="!move korhal -> sandstorm\n!army")
    if how == "order":
        run_at(campaign, at("mon", 21), "order", "terran", first[1:])
    forum.read(at("mon", 22), "--dismiss")
    assert outcomes(forum.read(at("tue", 21))) == ["edited"]
    assert [post["text"] for post in campaign.json("review")["left_posts"]] == ["!army"]
    campaign.run("rewind", "--to-turn", 0, "--reason", "Start again")
    assert "No post" in campaign.run("allow", 101, code=1).err


def test_a_post_that_is_allowed_beyond_a_blocked_deadline_is_kept(campaign):
    both = {"terran": ["sandstorm"], "zerg": ["sandstorm"]}
    Forum(campaign, start={"phase": "battles", "armies": both, **RICH}, rules={"unplayed": "block"})
    date = time.strftime("%F %RZ", time.gmtime(at("tue", 20, 1)))
    campaign.run("import", stdin=f"== #1 Raynor, {date}\nAna a écrit :\n!army\n".encode())
    assert "T0-sandstorm has not been played" in campaign.run("allow", 1, code=3).err
    assert len(campaign.json("review")["left_posts"]) == 1


def test_a_game_waits_for_the_posts_that_may_have_ended_the_turn_early(campaign):
    forum = Forum(campaign, schedule={**ONE_DEADLINE, "close_early": True},
                  start={"phase": "battles", "armies": {"terran": ["korhal"]}})
    forum.post("Raynor", at("thu"), "Hello")
    forum.read(at("thu", 21))
    game = replays.duel("Raynor:terran", "Kerrigan:zerg", "(5)Dust Bowl", start=at("sat"))
    run_at(campaign, at("sat", 21), "submit", campaign.drop(game, ".game.rep"))
    assert forum.outcomes() == [("held", "no_battle_yet")]


def test_an_advance_for_a_phase_that_the_import_has_just_closed_closes_no_other(campaign):
    forum = Forum(campaign)
    forum.post("Raynor", at("tue"), "!move korhal -> sandstorm")
    forum.read(at("wed", 8))
    assert "advance --phase purchases" in campaign.run("advance").out
    assert forum.where() == (0, "purchases")
    campaign.run("advance")
    assert forum.where() == (0, "battles")


def test_a_pasted_date_with_no_hour_leaves_its_post_undated(campaign):
    Forum(campaign, start=RICH)
    told = run_at(campaign, at("tue"), "import", stdin=b"== #1 Raynor, 2026-04-07\n!army\n")
    assert "counts from the import" in told and "waiting" in told
    assert "two ways" in campaign.run("import", stdin=b"== #2 Raynor, 03/04/2026 21:14\n!army\n",
                                      code=1).err
