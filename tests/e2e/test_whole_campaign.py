"""Threads and dropped replays, from the first move to the last capital."""
import pytest

import replays
from harness import TERRITORIES, wait_until

RAYNOR, KERRIGAN = "Raynor:terran", "Kerrigan:zerg"


def paste(campaign, thread, *words, **options):
    answer = campaign.json("import", *words, stdin=thread.encode(), **options)
    return [(line["post"], line["outcome"]) for line in answer.get("answers", [])]


def armies(campaign, faction):
    return campaign.status()["factions"][faction]["armies"]


def credits(campaign):
    return [faction["credits"] for faction in campaign.status()["factions"].values()]


def play(campaign, data, battle):
    answered = len(campaign.receipts())
    campaign.drop(data)
    wait_until(lambda: len(campaign.receipts()) > answered, "the receipt")
    arrival = campaign.replays()[-1]
    assert (arrival["outcome"], arrival["battle"]) == ("counted", battle), arrival


def test_a_campaign_is_played_to_its_end(campaign):
    campaign.init(rules={"army_cost": 10})
    campaign.start()
    thread = ("== #1 Raynor\nOnwards.\n!move korhal -> sandstorm\n"
              "== #2 Kerrigan\n!déplacer Char → Ice Floe\n")
    assert paste(campaign, thread) == [(1, "done"), (2, "done")]
    campaign.run("end-turn", "--turn", 0)
    assert credits(campaign) == [6 + 5, 8 + 3]

    thread += ("== #3 Raynor\n!arena Ice Mountain\n!stake 4\n!move sandstorm > ice\n!army\n"
               "== #4 Kerrigan\n!suivre\n!move ice -> char\n")
    assert paste(campaign, thread) == [(3, "done"), (3, "done"), (3, "done"), (3, "waiting"),
                                       (4, "done"), (4, "refused")]
    assert credits(campaign) == [7, 7]
    # A generated map never has the hash of an official one.
    campaign.drop(replays.duel(RAYNOR, KERRIGAN, "(3)Ice Mountain"), "arena.rep")
    wait_until(campaign.receipts, "the receipt")
    campaign.run("advance", code=3)
    campaign.run("pin-map", "r1")
    assert credits(campaign) == [15, 7]
    campaign.run("advance")
    campaign.run("advance")
    assert armies(campaign, "terran") == ["korhal", "ice"]
    play(campaign, replays.duel(RAYNOR, KERRIGAN, "(3)Ice Floe", era="legacy"), "T1-ice")
    campaign.run("advance")
    assert credits(campaign) == [15 - 10 + 6 + 5 + 3, 7 + 8]

    thread += "== #5 Raynor\n!move ice -> char\n== #6 Kerrigan\n!armée\n"
    assert paste(campaign, thread) == [(5, "done"), (6, "waiting")]
    campaign.run("advance")
    campaign.run("advance")
    assert campaign.status()["battles"] == [
        {"id": "T2-char", "map": "(8)Char", "seats": {"terran": 1, "zerg": 2}}]
    play(campaign, replays.game([[RAYNOR], [KERRIGAN, "Zasz:zerg"]], "(8)Char"), "T2-char")
    campaign.run("advance")

    status = campaign.status()
    assert (status["phase"], status["winner"]) == ("over", "terran")
    assert not status["factions"]["zerg"]["alive"]
    assert "Winner: Terran" in campaign.run("status").out
    campaign.run("order", "terran", "army", code=1)
    statement = campaign.lines("statement", "terran")
    assert sum(line["credits"] for line in statement) == status["factions"]["terran"]["credits"]
    assert {(line["cause"], line["post"], line["replay"]) for line in statement} >= {
        ("army", 3, None), ("prize", None, "r1"), ("income", None, "r2")}
    assert campaign.json("verify")["ok"]


THREAD = "== #10 Raynor\n!move korhal -> sandstorm\n== #12 Kerrigan\n!move char -> ice\n"


def test_a_second_import_is_harmless_under_any_name(campaign):
    campaign.init()
    assert paste(campaign, THREAD, "-") == [(10, "done"), (12, "done")]
    assert paste(campaign, THREAD) == []
    assert paste(campaign, THREAD, "--thread", "other") == [(10, "repeat"), (12, "repeat")]


def test_edited_and_earlier_posts_are_shown_and_not_run(campaign):
    paste(campaign.init(), THREAD)
    before = campaign.status()
    changed = THREAD.replace("move korhal -> sandstorm", "done") + "== #11 Kerrigan\n!army\n"
    assert paste(campaign, changed) == [(10, "edited"), (11, "earlier")]
    assert "[edited]" in campaign.run("import", "--dismiss", stdin=changed.encode()).out
    assert paste(campaign, changed) == []
    assert campaign.status() == before


def test_each_line_is_answered_and_a_dry_run_shows_the_same(campaign):
    campaign.init()
    thread = ("== #1 Raynor\n!move korhal -> sandstrom\n!move korhal -> sandstorm\n!army\n"
              "== #2 Passer-by\n!move char -> ice\n").encode()
    rehearsed = campaign.run("import", "--dry-run", stdin=thread).out
    assert armies(campaign, "terran") == ["korhal"]
    printed = campaign.run("import", stdin=thread).out
    assert rehearsed == (printed[:printed.index("For the forum")]
                         + "This was a dry run: nothing was changed.\n")
    for words in ("[refused] move korhal -> sandstrom", 'Did you mean "sandstorm"?', "[done] move",
                  "[waiting for purchases] army", "#2 Passer-by\n  [skipped]"):
        assert words in printed
    assert (armies(campaign, "terran"), armies(campaign, "zerg")) == (["sandstorm"], ["char"])


def test_an_import_can_be_bounded(campaign):
    campaign.init()
    thread = THREAD + "== #14 Raynor\n!done\n"
    assert paste(campaign, thread, "--from", 11, "--until", 12) == [(12, "done")]
    assert paste(campaign, thread) == [(14, "done")]
    assert armies(campaign, "terran") == ["korhal"]


def test_a_thread_saved_by_notepad_needs_its_encoding_named(campaign):
    file = campaign.init().folder / "fil de l'été.txt"
    file.write_bytes("== #1 Raynor\r\n!déplacer korhal -> sandstorm\r\n".encode("cp1252"))
    assert "--encoding" in campaign.run("import", file, code=1).err
    campaign.run("import", file, "--encoding", "CP1252")
    assert armies(campaign, "terran") == ["sandstorm"]
    assert "nowhere.txt" in campaign.run("import", "nowhere.txt", code=1).err


@pytest.mark.parametrize("words", [
    ["move korhal -> sandstorm"], ["move", "korhal", "->", "sandstorm"],
    ["DÉPLACER", "Korhal", "→", "Dust Bowl"], ["move", "korhal", "->sandstorm"],
])
def test_an_order_is_one_word_or_several(campaign, words):
    campaign.init().run("order", "terran", *words, env={"LANG": "C"})
    assert armies(campaign, "terran") == ["sandstorm"]


def test_reconfigure_changes_the_roster_at_once_and_the_rules_next_turn(campaign):
    campaign.init(start={"phase": "purchases", "credits": {"terran": 20}})
    campaign.write(rules={"army_cost": 10}, aliases={"Raynor": ["Jim"]})
    assert "army_cost" in campaign.run("check").out
    assert "army_cost" in campaign.run("reconfigure").out
    assert campaign.json("reconfigure")["entries"] == []
    assert paste(campaign, "== #1 Jim\n!army\n") == [(1, "refused")]
    campaign.run("end-turn", "--turn", 0)
    campaign.run("advance")
    campaign.run("order", "terran", "army")
    assert credits(campaign)[0] == 20 + 6 - 10


def test_reconfigure_refuses_to_strand_a_unit(campaign):
    campaign.init().run("order", "zerg", "move char -> ice")
    korhal, char, _, sandstorm = TERRITORIES
    campaign.write(territories=[korhal, {**char, "borders": ["sandstorm"]}, sandstorm])
    assert "Ice Floe" in campaign.run("reconfigure", code=1).err
    assert armies(campaign, "zerg") == ["ice"]
