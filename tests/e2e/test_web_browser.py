"""A whole turn on the console at a phone's width, through nginx with TLS under a path.

It is in French, whose words are the longer.
"""
import re
import time
import zipfile

from browser import browser  # noqa: F401
from console import DUST_BOWL
from harness import FACTIONS
from nginx import Proxy
from phone import DOWN, Phone
from replays import game

SIDES = [["Raynor:terran"], ["Kerrigan:zerg"]]
START = {"turn": 2, "phase": "moves", "credits": {"terran": 40}, "control": {"zerg": ["ice"]},
         "armies": {"terran": ["korhal"], "zerg": ["ice"]}}
FIRST_SCREEN = 400  # pixels down, by which what matters must have begun


def ruling(name):
    return f"details:has(> [action$='review/{name}'])"


def rule(phone, name, reason, choice=""):
    phone.touch(f"{ruling(name)} > summary")
    if choice:
        phone.type(f"{ruling(name)} select", choice)
    phone.type(f"{ruling(name)} [name=reason]", reason)
    phone.shows(f"{name}-form", "")
    phone.press(f"{ruling(name)} button")
    phone.shows(f"{name}-preview", "Rien ne change")
    phone.confirm()


def give_orders(phone, campaign):
    phone.shows("play-moves", "Déplacez vos armées", "#agenda")
    assert phone.top("#agenda") < FIRST_SCREEN
    box, board = phone.find("#board .scroll").rect, phone.find("#board .board").rect
    assert box["y"] <= board["y"] and board["height"] <= box["height"], "the map is whole"
    phone.press("a[href*='from=korhal']")
    phone.press("a[href*='to=sandstorm']")
    phone.shows("play-picked", "Korhal → Dust Bowl")
    phone.press(".picked button")
    phone.type("#purchases select", DOWN)
    phone.press("#purchases form:has(select) button")
    phone.press("#purchases button[name=order]")
    phone.shows("play-waiting", "Total : 60 crédits", "#waiting")
    phone.press("#waiting li button")
    phone.shows("play-cancelled", "Total : 35 crédits", "#waiting")
    campaign.run("order", "terran", "garrison korhal")


def import_and_close(phone, campaign):
    thread = "== #1 Kerrigan\n!move ice -> sandstorm"
    phone.shows("desk-moves", "aucune décision", "#calendar")
    phone.type("#forum textarea", thread)
    phone.press("#forum button")
    phone.shows("import-preview", "T2-sandstorm")
    phone.press("[name=cancel]")
    phone.shows("import-form", "")
    assert phone.find("textarea").get_attribute("value") == thread
    phone.press("#action button")
    phone.confirm()
    phone.press("#calendar .primary")
    phone.shows("close-moves", "Rien ne change")
    phone.confirm()
    campaign.run("advance")


def hand_in_as_guest(phone, folder):
    phone.touch("#battles > details > summary")
    phone.press("[action$=invite] button")
    phone.shows("invitation", "Copiez ce lien")
    phone.follow_from_forum(re.findall(r"https://\S+", phone.find("main").text)[0])
    phone.shows("guest", "T2-sandstorm")
    start = int(time.time())
    copies = [game(SIDES, DUST_BOWL, winner=side, start=start,
                   chat=[{"frame": 19000, "slot": side, "text": f"mot {side}"}]) for side in (0, 1)]
    (folder / "LastReplay.rep").write_bytes(copies[0])
    with zipfile.ZipFile(folder / "copies.zip", "w") as archive:
        archive.writestr("autre.rep", copies[1])
    phone.choose_files("[type=file]", folder / "LastReplay.rep", folder / "copies.zip")
    phone.press("#guest button")
    phone.shows("guest-verdict", "autre.rep")


def settle(phone, campaign):
    phone.shows("desk-held", "le replay r1", "#calendar")
    assert phone.top("#calendar") < FIRST_SCREEN
    phone.press("#calendar .primary")
    phone.shows("close-waits", "r1")
    phone.press("#preview a[href$='replay=r1']")
    phone.shows("copies", "mot 1")
    left, right = (phone.find(f".copies > :nth-child({place})").rect for place in (1, 2))
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]
    rule(phone, "accept", "Vu sur le forum", DOWN * 2)
    assert campaign.json("show", "T2-sandstorm")["winner"] == "zerg"
    rule(phone, "amend", "Mauvais bouton")
    assert campaign.json("show", "T2-sandstorm")["winner"] == "terran"


def test_a_whole_turn(browser, campaign, tmp_path):  # noqa: F811
    proxy = Proxy(campaign, tmp_path, language="fr", start=START, schedule={
        "moves": "tue 23:00", "purchases": "wed 23:00", "battles": "sun 23:00"}, factions=[
        {**FACTIONS[0], "name": "Le Dominion"}, {**FACTIONS[1], "name": "L'Essaim"}])
    links = {who: proxy.url + proxy.console.link(who) for who in ("terran", "zerg", "gm")}
    phone = Phone(browser)
    browser.get(proxy.url + "play")
    phone.shows("signed-out", "lien personnel")
    phone.follow_from_forum(links["terran"])
    assert browser.current_url == proxy.url + "play"
    assert [(cookie["secure"], cookie["httpOnly"], cookie["path"])
            for cookie in browser.get_cookies()] == [(True, True, "/war/")]
    give_orders(phone, campaign)
    phone.follow_from_forum(links["gm"])
    import_and_close(phone, campaign)
    phone.press("nav [href='index.html']")
    phone.shows("war-room", "T2-sandstorm")
    assert phone.top("#battles") < min(FIRST_SCREEN, phone.top("#board"))
    phone.press("nav [href=play]")
    phone.shows("play-battles", "25 crédits", "#latest")
    hand_in_as_guest(phone, tmp_path)
    phone.press("nav [href=play]")
    phone.shows("play-held", "replay en attente", "#battles")
    phone.press("#battles [name=order]")
    phone.shows("concede-preview", "ne pourra pas être annulé")
    phone.press("nav [href$=review]")
    settle(phone, campaign)

    campaign.run("order", "zerg", "contest T2-sandstorm J'avais gagné")
    browser.refresh()
    phone.shows("desk-disputed", "J'avais gagné", "#disputed")
    rule(phone, "uphold", "Le replay est net")
    phone.press("#calendar .primary")
    phone.shows("close-turn", "Le Dominion")
    phone.confirm()
    phone.reach("#report textarea")
    phone.shows("desk-report", "PNG", "#report")
    assert "[b]" in phone.find("#report textarea").get_attribute("value")
    phone.follow_from_forum(links["zerg"])
    phone.shows("play-ruled", "Le replay est net", "#battles")
    phone.press("#arena [name=order]:is(button)")
    phone.shows("pass-preview", "pour toutes les factions")
    phone.press("nav [href$=review]")
    phone.press("#mending [href$='turn=2']")
    phone.shows("turn", "T2-sandstorm", "#results")
    rule(phone, "strike", "Décision trop rapide")
    assert "Décision trop rapide" in campaign.run("log").out
    campaign.run("verify")
    browser.delete_all_cookies()
