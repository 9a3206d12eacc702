"""What /play tells a faction, and what it asks before acting."""
import io
import zipfile

import pytest
from console import DUST_BOWL, Console, tells
from harness import BATTLE, TERRITORIES, real_replays
from replays import duel, game
from test_main_job import begin_real

SIDES = [["Raynor:terran"], ["Kerrigan:zerg"]]
WHY = ("--reason", "The replay is clear")
XELNAGA = [{**TERRITORIES[0], "bonus": "xelnaga"}, *TERRITORIES[1:]]


def opened(campaign, credits, phase="moves", **settings):
    start = {"turn": 2, "phase": phase, "credits": {"terran": credits, "zerg": 50}}
    return Console(campaign.init(start=start, **settings)).visitor("terran")


def own(campaign, field):
    return campaign.status()["factions"]["terran"][field]


def test_it_opens_on_the_tasks_and_their_deadline(campaign):
    terran = opened(campaign, 40, schedule={"moves": "tue 23:00"})
    page = terran.get("play")
    assert page.values("section", "id")[0] == "agenda"
    for words in ("Move your armies", "40 credits to spend", "Deadline: Tuesday"):
        assert words in page.part("agenda")
    assert "shield" not in page.part("orders"), "this board has none"
    page = terran.press(page, "→ Dust Bowl")
    assert "Move your armies" not in page.part("agenda")
    assert "from Korhal to Dust Bowl" in page.part("latest")
    page = terran.press(page, 'Cancel "move Korhal -> Dust Bowl"')
    assert own(campaign, "armies") == ["korhal"] and "Move your armies" in page.part("agenda")


def test_purchases_beyond_the_purse_are_warned_of_and_their_refusal_is_told(campaign):
    terran = opened(campaign, 40)
    page = terran.press(terran.get("play"), "Send", order="garrison korhal")
    assert "leave only 15 credits" in page.part("purchases")
    page = terran.press(page, "Buy")
    assert "Total: 60 credits, of the 40" in page.part("waiting")
    assert tells(page, "Army", "will be refused") and not tells(page, "Garrison", "refused")
    assert "1 of your waiting purchases will be refused" in page.part("agenda")
    campaign.run("advance")
    later = terran.get(page.url)
    assert "waits for the purchases" in page.text and "waits for the purchases" not in later.text
    assert later.part("waiting") == "" and "1 of your orders was refused" in later.part("agenda")
    assert "posts a garrison on Korhal" in later.part("latest")
    assert 'Refused: Terran, "army"' in later.part("latest")


def test_one_waiting_purchase_is_cancelled(campaign):
    terran = opened(campaign, 40, schedule={"orders": "wed 23:00", "battles": "sun 23:00"})
    for order in ("garrison korhal", "army"):
        campaign.run("order", "terran", order)
    page = terran.press(terran.get("play"), 'Cancel "garrison Korhal"')
    assert "Total: 35 credits" in page.part("waiting") and "refused" not in page.text
    campaign.run("advance")
    assert (own(campaign, "credits"), own(campaign, "garrisons")) == (5, [])


def test_each_waiting_use_of_a_bonus_shows_its_own_price(campaign):
    terran = opened(campaign, 40, territories=XELNAGA)
    page = terran.press(terran.get("play?from=korhal&to=sandstorm"), "Xel'Naga, 3 credits")
    page = terran.press(terran.get("play?from=sandstorm&to=ice"), "Xel'Naga, 4 credits")
    assert tells(page, "3 credits", "Korhal → Dust") and tells(page, "4 credits", "Bowl → Ice")
    campaign.run("advance")
    assert (own(campaign, "credits"), own(campaign, "armies")) == (33, ["ice"])


def test_an_old_tab_or_preview_never_pays_more_than_it_showed(campaign):
    terran = opened(campaign, 40, "purchases", territories=XELNAGA)
    tab = terran.get("play?from=korhal&to=sandstorm")
    preview = terran.press(tab, "Send", order="xelnaga korhal -> sandstorm")
    assert "pays 3 credits" in preview.text and "cannot be cancelled" in preview.text
    for route in ("korhal -> sandstorm", "sandstorm -> korhal"):
        campaign.run("order", "terran", f"xelnaga {route}")
    credits = own(campaign, "credits")
    for refused in terran.press(tab, "Xel'Naga, 3 credits", 409), terran.confirm(preview, 409):
        assert "and not 3" in refused.text
    assert own(campaign, "credits") == credits


def test_what_cannot_be_bought_has_its_real_cause(campaign):
    board = [{**TERRITORIES[0], "bonus": "shield"}, {**TERRITORIES[1], "bonus": "spaceport"},
             *TERRITORIES[2:]]
    terran = opened(campaign, 1, "purchases", territories=board)
    shown = terran.get("play").part("purchases")
    for order in ("army", "garrison korhal", "spaceport korhal -> ice", "shield korhal",
                  "xelnaga korhal -> sandstorm"):
        assert campaign.run("order", "terran", order, code=1).err.strip() in shown


def test_calling_the_arena_off_has_a_preview(campaign):
    terran = opened(campaign, 1)
    campaign.run("end-turn", "--force")
    preview = terran.press(terran.get("play"), "Sit this arena out")
    assert "calls the arena off for every faction" in preview.text
    assert campaign.status()["arena"] is not None
    terran.confirm(preview)
    assert campaign.status()["arena"] is None


@pytest.mark.parametrize("order", ["concede T4-sandstorm", "!Concéder t4-sandstorm", "resign"])
def test_a_grave_order_has_a_preview_however_it_is_sent(campaign, order):
    terran = Console(campaign.init(start=BATTLE)).visitor("terran")
    page, journal = terran.get("play"), campaign.lines("log")
    assert terran.post("play/order", {**page.stamp, "order": order}).status == 200
    preview = terran.press(page, "Send", order=order)
    assert campaign.lines("log") == journal
    terran.confirm(preview)
    assert len(campaign.lines("log")) == len(journal) + 1


def test_the_arena_and_a_lost_army_are_tasks(campaign):
    console = Console(campaign.init(start=BATTLE))
    campaign.run("forfeit", "T4-sandstorm", "--loser", "zerg", *WHY)
    campaign.run("end-turn", "--force")
    arena = campaign.status()["arena"]
    agendas = {faction: console.visitor(faction).get("play").part("agenda")
               for faction in ("terran", "zerg")}
    for faction, agenda in agendas.items():
        assert ("no army left" in agenda) == (faction == "zerg")
        assert ("Choose the arena's map" if faction == arena["chooser"] else "Come back") in agenda


def test_an_attack_has_a_preview(campaign):
    terran = opened(campaign, 1)
    campaign.run("place", "zerg", "army", "sandstorm", *WHY)
    assert "cannot be cancelled" in terran.press(terran.get("play"), "→ Dust Bowl").text
    assert own(campaign, "armies") == ["korhal"]


def test_a_card_follows_its_battle_from_the_game_to_the_ruling(campaign):
    console = Console(campaign.init(start=BATTLE))
    zerg = console.visitor("zerg")

    def card():
        return zerg.get("play").part("battles")

    assert "to play" in card() and "Play T4-sandstorm on" in zerg.get("play").part("agenda")
    held = campaign.submit(game(SIDES, DUST_BOWL, winner=None))
    assert "replay held" in card() and held["text"][:60] in card()
    campaign.run("reject", "r1", "--reason", "A warm-up")
    assert "to play" in card() and "A warm-up" in card()
    campaign.run("order", "terran", "concede T4-sandstorm")
    assert "Terran has conceded. Hand in the replay" in card()
    campaign.run("forfeit", "T4-sandstorm", "--loser", "zerg", "--reason", "Never came")
    assert "defeat" in card() and "by forfeit" in card() and "Never came" in card()
    zerg.act(zerg.get("play"), "Contest", operand="I was there")
    assert "disputed" in card() and "I was there" in card()
    campaign.run("end-turn", "--force")
    assert "disputed" in card()
    campaign.run("uphold", "T4-sandstorm", *WHY)
    for _ in range(2):
        assert "disputed" not in card() and "the result stands" in card() and WHY[1] in card()
        campaign.run("end-turn", "--force")
    assert "T4-sandstorm" not in card()
    campaign.run("amend", "T4-sandstorm", "--winner", "zerg", "--reason", "She was there")
    assert "victory" in card() and "She was there" in card()


def test_a_loser_is_told_that_a_result_waits_and_no_guest_confirms_it(campaign):
    console = Console(campaign.init(start=BATTLE, replays={"confirm": "both_sides"}))
    zerg, guest = console.visitor("zerg"), console.visitor("zerg/guests")
    file = ("game.rep", duel("Raynor:terran", "Kerrigan:zerg", DUST_BOWL))
    assert tells(guest.press(guest.get("guest"), "Upload", file=file), "r1", "held")
    page = zerg.get("play")
    assert "waits for the loser's word" in page.part("agenda")
    assert "awaits confirmation by" in page.part("battles")
    assert "defeat" in zerg.act(page, "Concede…").part("battles")


def test_several_files_and_a_zip_in_one_upload(campaign):
    terran = Console(campaign.init(start=BATTLE)).visitor("terran")
    data, packed = duel("Raynor:terran", "Kerrigan:zerg", DUST_BOWL), io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("week/final.rep", data)
    files = [("empty.rep", b""), ("void.rep", b""), ("week.zip", packed.getvalue()),
             ("again.rep", data)]
    page = terran.get("play")
    for _ in range(2):
        assert tells(terran.press(page, "Upload", file=files), "final.rep", "counted")
        assert [file["outcome"] for file in campaign.replays()] == [
            "rejected", "rejected", "counted", "duplicate"]


def test_a_guests_zip_is_read_only_so_far_and_the_gms_to_its_end(campaign):
    both = Console(campaign.init(start=BATTLE)).visitor("terran/guests", "gm")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for number in range(1001):
            archive.writestr(f"{number}.rep", "no replay")
        archive.writestr("final.rep", duel("Raynor:terran", "Kerrigan:zerg", DUST_BOWL))
    file = ("all.zip", packed.getvalue())
    page = both.press(both.get("guest"), "Upload", file=[file, file])
    assert tells(page, "r1001", "1000.rep") and page.text.count("in smaller lots") == 1
    assert tells(both.press(both.get("review/submit"), "submit", file=file), "r2003", "counted")


@pytest.mark.parametrize("file, winning_slots", [("legacy-2514be2a.rep", [0, 1]),
                                                 ("1.21-12d5222f.rep", [0])])
def test_a_real_replay_counts_through_the_upload_form(campaign, file, winning_slots):
    begin_real(campaign, file, winning_slots)
    page = Console(campaign).visitor("red").upload((real_replays() / file).read_bytes(), file)
    assert tells(page, file, "counted") and "victory" in page.part("battles")
    assert "field" in campaign.status()["factions"]["red"]["territories"]
