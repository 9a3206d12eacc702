"""The console in Chromium at a phone's width. SCREENSHOTS=FOLDER keeps a picture of each screen."""
import base64
import os
from pathlib import Path

from browser import PHONE, browser, look_like, scrolls_sideways  # noqa: F401
from console import DUST_BOWL, Console
from harness import FACTIONS, wait_until
from replays import plan, write


class Phone:
    def __init__(self, chrome, console):
        self.chrome = chrome
        self.console = console
        self.links = {}
        look_like(chrome, PHONE)

    def find(self, selector):
        return self.chrome.find_element("css selector", selector)

    def leave_by(self, action):
        self.chrome.execute_script("window.old = true")
        action()
        wait_until(lambda: self.chrome.execute_script(
            "return !window.old && document.readyState == 'complete'"), "the next page")

    def sign_in(self, who):
        """By a click on another site, as from a forum."""
        if who not in self.links:
            self.links[who] = self.console.url + self.console.link(who)
        self.chrome.get(f"data:text/html,<a href='{self.links[who]}'>link</a>")
        self.leave_by(self.find("a").click)

    def control(self, label):
        return self.chrome.find_element(
            "xpath", f"//*[self::button or self::summary or self::a][starts-with(., '{label}')]")

    def press(self, label):
        self.leave_by(self.control(label).click)

    def pick(self, territory):
        self.leave_by(self.find(f"[data-territory={territory}]").click)

    def shows(self, name, words):
        assert words in self.find("main").text
        assert not scrolls_sideways(self.chrome), name
        assert [line for line in self.chrome.get_log("browser")
                if line["source"] != "network"] == []
        if folder := os.environ.get("SCREENSHOTS"):
            picture = self.chrome.execute_cdp_cmd("Page.captureScreenshot", {
                "captureBeyondViewport": True})
            Path(folder, f"{name}.png").write_bytes(base64.b64decode(picture["data"]))

    def land(self, territory):
        return self.find(f"[data-territory={territory}] title").get_attribute("textContent")


def test_a_whole_turn_is_played_from_a_phone(browser, campaign, tmp_path):  # noqa: F811
    campaign.init(factions=[{**FACTIONS[0], "name": "Dominion"}, {**FACTIONS[1], "name": "Swarm"}],
                  start={"turn": 2, "phase": "moves", "credits": {"terran": 40},
                         "armies": {"terran": ["korhal"], "zerg": ["ice"]},
                         "control": {"zerg": ["ice"]}})
    phone = Phone(browser, Console(campaign))
    browser.get(phone.console.url + "play")
    phone.shows("signed-out", "Open your personal link")
    phone.press("War room")
    before = phone.land("sandstorm")
    assert "Dominion" not in before

    phone.sign_in("terran")
    assert browser.current_url == phone.console.url + "play"
    assert browser.execute_script("return document.cookie") == ""
    phone.shows("play-moves", "40 credits")
    phone.pick("korhal")
    phone.shows("play-origin", "To send an army from here")
    phone.pick("sandstorm")
    phone.shows("play-destination", "Korhal → Dust Bowl")
    phone.press("Move")
    phone.leave_by(phone.find("[value=army]").click)
    phone.shows("play-waiting", "Waiting for the purchases to open")
    phone.sign_in("zerg")
    phone.press("→ Dust Bowl")
    phone.shows("play-moved", "T2-sandstorm")

    phone.sign_in("gm")
    for phase in ("moves", "purchases"):
        phone.press(f"Close the {phase}")
        phone.shows(f"close-{phase}", "Nothing is changed until you confirm")
        phone.press("Close it")
    phone.shows("desk-unrecorded", "must play")
    credits = campaign.status()["factions"]["terran"]["credits"]
    assert credits == 40 - 35

    doubtful = plan([["Raynor:terran"], ["Kerrigan:zerg"]], DUST_BOWL, winner=None,
                    chat=[{"frame": 19900, "slot": 1, "text": "my cat is on the router"}],
                    saver="observer")
    (tmp_path / "LastReplay.rep").write_bytes(write(doubtful))
    phone.leave_by(phone.find("nav [href=play]").click)
    phone.find("[type=file]").send_keys(str(tmp_path / "LastReplay.rep"))
    phone.press("Upload")
    phone.shows("play-verdict", "held LastReplay.rep")

    phone.press("Review")
    phone.press("End the turn")
    phone.shows("close-waits", "replay r1 is held")
    phone.press("Cancel")
    phone.control("Evidence").click()
    phone.shows("desk-held", "my cat is on the router")
    phone.find("#r1 [name=reason]").send_keys("Kerrigan a abandonné\n")
    assert campaign.replays()[0]["outcome"] == "held", "Enter must crown nobody"
    phone.press("Accept: Dominion won")
    phone.shows("desk-accepted", "Kerrigan a abandonné")
    phone.press("End the turn")
    phone.shows("close-turn", "Dominion")
    phone.press("Close it")

    phone.press("War room")
    phone.shows("war-room", "Turn 3")
    assert "Dominion" in phone.land("sandstorm") and "Swarm" not in phone.land("sandstorm")
    assert phone.find("[data-faction=terran] dd").text == str(credits + 6 + 5)
    phone.leave_by(phone.find("nav [href=play]").click)
    phone.shows("play-arena", "ARENA")
    campaign.run("verify")
