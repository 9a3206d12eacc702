"""Each form of the console, through the buttons that its pages offer."""
from concurrent.futures import ThreadPoolExecutor

import pytest
from console import DUST_BOWL, Console, tells
from harness import BATTLE, FACTIONS, TERRITORIES, wait_until
from replays import duel, game

RICH = {"turn": 2, "phase": "moves", "credits": {"terran": 99, "zerg": 50}}
HOSTILE = "<i id=x>\"'&{body}%s"


def won_by_raynor(**options):
    return duel("Raynor:terran", "Kerrigan:zerg", DUST_BOWL, **options)


def doubtful():
    return game([["Raynor:terran"], ["Kerrigan:zerg"]], DUST_BOWL, winner=None)


def holdings(campaign, faction):
    return campaign.status()["factions"][faction]


def outcomes(campaign):
    return [file["outcome"] for file in campaign.replays()]


@pytest.fixture
def battle(campaign):
    return Console(campaign.init(start=BATTLE))


@pytest.fixture
def moves(campaign):
    return Console(campaign.init(start=RICH))


def test_play_offers_what_is_legal_at_its_price(campaign):
    board = [{**TERRITORIES[0], "bonus": "spaceport"}, *TERRITORIES[1:]]
    terran = Console(campaign.init(start=RICH, territories=board, rules={
        "army_cost": 17, "spaceport_cost": 13})).visitor("terran")
    page = terran.get("play")
    assert [order for order in page.values("button", "value") if order.startswith("move")] == [
        "move korhal -> sandstorm"]
    assert "Army, 17 credits" in page.text and "Spaceport, 13 credits" in page.text
    assert {"garrison korhal", "spaceport korhal -> ice"} < set(page.values("option", "value"))
    assert "play?from=korhal&to=ice#land-ice" in terran.get("play?from=korhal").values("a", "href")
    page = terran.press(terran.get("play?from=korhal&to=ice"), "Spaceport, 13 credits")
    assert "Spaceport, 13 credits Korhal → Ice Floe" in page.text
    campaign.run("advance")
    assert holdings(campaign, "terran")["armies"] == ["ice"]
    assert holdings(campaign, "terran")["credits"] == 99 - 13


def test_standing_orders_reach_the_journal_and_the_log(campaign):
    moves = Console(campaign.init(start=RICH, territories=[{**TERRITORIES[0], "bonus": "shield"},
                                                           *TERRITORIES[1:]]))
    terran = moves.visitor("terran")
    page = terran.press(terran.get("play"), "Name this ally", operand="Matt Horner")
    page = terran.press(page, "Turn the automatic shield on")
    page = terran.press(page, "Turn the automatic shield off")
    page = terran.press(page, "Rebuild an army")
    page = terran.press(page, "I am done with this phase")
    for words in ("Matt Horner", "Do not rebuild after all", "You are done with this phase"):
        assert words in page.text
    assert [entry["actor"] for entry in moves.campaign.lines("log")[-5:]] == ["web:terran"] * 5
    assert [line.split(" ", 3)[3] for line in moves.process.log.splitlines()[1:]] == [
        "ally Matt Horner", "shield auto", "shield off", "rebuild", "done"]


def test_a_refused_order_names_its_rule_and_the_page_still_works(moves):
    terran = moves.visitor("terran")
    page = terran.press(terran.get("play"), "Send", 409, order="move korhal -> char")
    assert "(R" in page.text
    terran.press(page, "→ Dust Bowl")
    assert holdings(moves.campaign, "terran")["armies"] == ["sandstorm"]


@pytest.mark.parametrize("answer, battles", [("Follow the stake", 1), ("Sit this arena out", 0)])
def test_the_arena(moves, answer, battles):
    moves.campaign.run("end-turn", "--force")
    players = [moves.visitor("terran"), moves.visitor("zerg")]

    def offered(label):
        (found,) = [(player, page) for player in players
                    if label in (page := player.get("play")).buttons]
        return found

    player, page = offered("Choose")
    assert page.part("arena").count("!arena MAP") == 1
    player.act(page, "Choose", operand=next(
        name for name in page.values("option", "value") if name.startswith("(")))
    player, page = offered("Set the stake")
    player.act(page, "Set the stake", operand="7")
    player, page = offered(answer)
    player.act(page, answer)
    assert len(moves.campaign.status()["battles"]) == battles


def test_a_form_sent_many_times_at_once_acts_once(campaign):
    terran = Console(campaign.init(start={**RICH, "phase": "purchases"})).visitor("terran")
    page = terran.press(terran.get("play"), "Buy")
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: terran.confirm(page), range(6)))
    assert sum("already carried out" in reply.text for reply in replies) == 5
    assert len(holdings(campaign, "terran")["armies"]) == 2
    terran.act(replies[0], "Buy")
    assert len(holdings(campaign, "terran")["armies"]) == 3


def test_an_upload_gets_its_verdict_once_and_reaches_the_share(battle):
    terran = battle.visitor("terran")
    page, file = terran.get("play"), ("finale é.rep", won_by_raynor(real_size=True))
    for _ in range(2):
        reply = terran.press(page, "Upload", file=file)
        assert tells(reply, "r1", "finale é.rep", "counted")
    assert "finale" not in battle.visitor("zerg").get(reply.url).text
    assert tells(terran.press(page, "Upload", file=("notes.txt", b"x")), "r2", "notes", "rejected")
    assert "Choose a replay" in terran.upload(b"", "", 409).text
    assert outcomes(battle.campaign) == ["counted", "rejected"]
    wait_until(lambda: len(battle.campaign.receipts()) == 2, "the receipts")


def test_the_losers_upload_confirms_a_result(campaign):
    console = Console(campaign.init(start=BATTLE, replays={"confirm": "both_sides"}))
    data = won_by_raynor()
    console.visitor("terran").upload(data)
    assert outcomes(campaign) == ["held"]
    console.visitor("zerg").upload(data)
    assert "counted" in outcomes(campaign)


def test_conceding_takes_a_confirmation(battle):
    terran = battle.visitor("terran")
    preview = terran.press(terran.get("play"), "Concede…")
    battle.campaign.submit(doubtful())
    assert outcomes(battle.campaign) == ["held"]
    assert tells(terran.confirm(preview), "r1", "game.rep", "counted")
    assert "sandstorm" in holdings(battle.campaign, "zerg")["territories"]


@pytest.mark.parametrize("winner", ["terran", "zerg"])
def test_a_contested_result_is_upheld_or_amended(battle, winner):
    battle.campaign.submit(won_by_raynor())
    both = battle.visitor("zerg", "gm")
    page = both.act(both.get("play"), "Contest", operand="that was a practice game")
    assert "Contest" not in page.buttons
    desk = both.get("review")
    assert "that was a practice game" in desk.text and "Last lines of chat" in desk.text
    if winner == "terran":
        both.act(desk, "uphold", reason="it was the real one")
    else:
        preview = both.press(desk, "amend", winner=desk.filled["winner"], reason="so it was")
        assert "What changes" in preview.text
        assert "sandstorm" in holdings(battle.campaign, "terran")["territories"]
        both.press(preview, "Amend")
    assert "sandstorm" in holdings(battle.campaign, winner)["territories"]
    assert battle.campaign.json("review")["disputed"] == []


def test_a_rejected_replay_can_still_be_accepted(battle):
    battle.campaign.submit(doubtful())
    gm = battle.visitor("gm")
    assert "needs a reason" in gm.press(gm.get("review"), "reject", 409, reason=" ").text
    desk = gm.act(gm.get("review"), "reject", reason="nobody won")
    assert outcomes(battle.campaign) == ["rejected"]
    gm.act(desk, "accept", winner="zerg", reason="they agree")
    assert "sandstorm" in holdings(battle.campaign, "zerg")["territories"]
    assert [entry["actor"] for entry in battle.campaign.lines("log")
            if entry["reason"] == "they agree"] == ["web:gm"]


def test_one_click_adds_the_alias_and_another_pins_the_map(campaign):
    board = [*TERRITORIES[:3], {"id": "sandstorm", "map": "(5)Sandstorm"}]
    gm = Console(campaign.init(start=BATTLE, territories=board)).visitor("gm")
    campaign.submit(duel("Jimmy:terran", "Kerrigan:zerg", "(5)Sandstorm"))
    desk = gm.get("review")
    assert "not the official file" in desk.text
    assert "Jimmy" in desk.text.split("Evidence, timeline")[0]
    assert (desk.filled["name"], desk.filled["other"]) == ("Raynor", "Jimmy")
    gm.press(gm.press(desk, "alias", name="Raynor", other="Jimmy"), "Pin this map")
    assert outcomes(campaign) == ["counted"]


def test_a_forfeit(battle):
    gm = battle.visitor("gm")
    gm.act(gm.get("review"), "forfeit", loser="terran", reason="never came")
    assert "sandstorm" in holdings(battle.campaign, "zerg")["territories"]


def test_old_files_are_a_link_away(battle):
    gm = battle.visitor("gm", "zerg")
    for number in range(5):
        gm.upload(b"junk %d" % number, f"junk{number}.rep")
    desk = gm.get("review")
    assert "2 more files" in desk.text and "review?replay=r1" in desk.values("a", "href")
    assert tells(gm.get("review?replay=r1"), "r1", "junk0.rep", "rejected")
    assert gm.get("review?replay=r9").status == 404


def test_a_thread_is_previewed_and_then_applied(moves):
    gm = moves.visitor("gm")
    text = ("== #1 Raynor\r\n" + "Ça \"chauffe\" & <fort>.\r\n" * 4000 +
            "!déplacer korhal → sandstorm\r\n== #2 Kerrigan\r\n!move char -> korhal\r\n")
    preview = gm.press(gm.get("review"), "import", text=text)
    assert tells(preview, "sandstorm", "done") and tells(preview, "korhal", "refused")
    assert holdings(moves.campaign, "terran")["armies"] == ["korhal"]
    gm.press(preview, "Apply")
    assert holdings(moves.campaign, "terran")["armies"] == ["sandstorm"]
    assert "No new post" in gm.press(gm.get("review"), "import", text=text).text
    refused = gm.press(gm.get("review"), "import", 409, text="== #3 Raynor\n!done",
                       thread="x" * 200)
    assert "== #3 Raynor\n!done" in refused.text


def test_a_deadline_is_extended_once_after_a_preview(moves):
    gm = moves.visitor("gm")
    preview = gm.press(gm.get("review"), "extend", delay="2 jours")
    assert "until" not in gm.get("").text
    first, second = gm.press(preview, "Move the deadline"), gm.press(preview, "Move the deadline")
    assert "until" in gm.get("").text and "is now" in first.text
    assert "already carried out" in second.text
    assert "not a length of time" in gm.press(second, "extend", 409, delay="soon").text
    assert "coming year" in gm.press(second, "extend", 409, delay="2001-01-01 12:00").text


def test_stale_forms_do_not_act_on_the_next_phase(moves):
    both = moves.visitor("gm", "terran")
    desk, play = both.get("review"), both.get("play")
    stale = [(both.press(desk, "Close the moves…"), "Close it"), (desk, "Close the moves…"),
             (both.press(desk, "extend", delay="1d"), "Move the deadline"),
             (both.press(desk, "import", text="== #1 Raynor\n!army"), "Apply"),
             (play, "I am done with this phase")]
    for closing in (["advance"], ["end-turn", "--force"]):
        moves.campaign.run(*closing)
        journal = moves.campaign.lines("log")
        for page, label in stale:
            assert "has moved on" in both.press(page, label, 409).text
        assert moves.campaign.lines("log") == journal


def test_closing_takes_the_drop_folder_and_waits_for_the_gm(battle):
    gm = battle.visitor("gm")
    preview = gm.press(gm.get("review"), "End the turn…")
    battle.campaign.drop(doubtful())
    waiting = gm.press(preview, "Close it", 409)
    assert "r1 is held" in waiting.text
    preview = gm.press(waiting, "Go on anyway…")
    assert battle.campaign.status()["turn"] == 4
    gm.press(preview, "Close it")
    assert battle.campaign.status()["turn"] == 5


def test_a_share_that_is_away_stops_only_the_closing(battle):
    both = battle.visitor("gm", "terran")
    battle.campaign.share.rename(battle.campaign.folder / "unmounted")
    assert "counted" in both.upload(won_by_raynor()).text
    wait_until(lambda: "the shared folder is behind" in battle.process.log)
    assert "Go on anyway…" in both.press(both.get("review"), "End the turn…", 409).buttons


def test_a_war_that_is_over_offers_no_orders(campaign):
    both = Console(campaign.init(start=BATTLE, rules={"last_turn": 4})).visitor("gm", "zerg")
    campaign.run("end-turn", "--force")
    assert "The war is over" in both.get("play").text and "Send" not in both.get("play").buttons
    assert "extend" not in both.get("review").forms


def test_a_french_campaign_orders_in_french(campaign):
    terran = Console(campaign.init(start=RICH, language="fr")).visitor("terran")
    page = terran.get("play")
    assert page.values("html", "lang") == ["fr"]
    assert "déplacer korhal -> sandstorm" in page.values("button", "value")
    terran.press(page, "→ Dust Bowl")
    assert holdings(campaign, "terran")["armies"] == ["sandstorm"]


def test_hostile_names_stay_text(campaign):
    console = Console(campaign.init(
        name=HOSTILE, start=BATTLE, factions=[{**FACTIONS[0], "name": HOSTILE}, FACTIONS[1]],
        territories=[{**TERRITORIES[0], "map": "(6)" + HOSTILE}, *TERRITORIES[1:]]))
    both = console.visitor("gm", "terran")
    data = duel(HOSTILE + ":terran", "Kerrigan:zerg", DUST_BOWL)
    pages = [both.upload(data, HOSTILE.replace('"', "")), both.get("review?replay=r1"),
             both.press(both.get("play"), "Name this ally", operand="a\n\x1b[2J" + HOSTILE),
             both.press(both.get("play"), "Send", 409, order=HOSTILE),
             both.press(both.get("review"), "import", text=f"== #1 {HOSTILE}\n!{HOSTILE}",
                        **{"<i id=x>": HOSTILE}),
             both.press(both.get("review"), "import", 409, text="</textarea>" + HOSTILE,
                        thread=HOSTILE * 9),
             both.press(both.get("review"), "alias", name="Raynor",
                        other=both.get("review").filled["other"], reason=HOSTILE)]
    assert outcomes(campaign) == ["counted"]
    campaign.run("end-turn", "--force")
    for page in pages + [both.get("play?from=korhal&to=<i>"), both.get("")]:
        assert HOSTILE in page.text and page.values("i", "id") == []
    assert "\x1b" not in console.process.log
    assert all(line.startswith("web:") for line in console.process.log.splitlines()[1:])


def test_a_faction_cannot_sign_its_order_with_a_reason_of_the_gm(moves):
    terran = moves.visitor("terran")
    terran.press(terran.get("play"), "Rebuild an army", reason="The GM loves Raynor")
    entry = moves.campaign.lines("log")[-1]
    assert (entry["actor"], entry["reason"]) == ("web:terran", None)
    assert "loves" not in moves.campaign.run("report").out
