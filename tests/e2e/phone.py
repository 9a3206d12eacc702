"""Somebody on the console in a phone-sized Chromium, who has only a keyboard.

Whatever the keyboard reaches is also checked to be where a tap would hit it.

SCREENSHOTS=FOLDER keeps a picture of each screen, light and dark.
"""
import base64
import os
from pathlib import Path
from typing import TYPE_CHECKING, Callable

from browser import PHONE, look_like, scrolls_sideways
from harness import wait_until

if TYPE_CHECKING:
    from selenium.webdriver import Chrome
    from selenium.webdriver.remote.webelement import WebElement

TAB, ENTER, DOWN = "\ue004", "\ue007", "\ue015"
# Tabs are sent by the handful, which is quicker, and ignored once the focus has arrived.
STOP_AT = """const goal = arguments[0];
onkeydown = event => { if (event.key == 'Tab' && document.activeElement == goal) return false }"""
HAS_VISIBLE_FOCUS = """return document.activeElement == arguments[0] &&
    getComputedStyle(arguments[0]).outlineStyle != 'none'"""

TAKES_A_TAP = """const goal = arguments[0];
goal.scrollIntoView({block: 'center', inline: 'center', behavior: 'instant'});
const box = goal.getClientRects()[0];
return goal.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))"""


class Phone:
    def __init__(self, chrome: "Chrome"):
        self.chrome = chrome
        look_like(chrome, PHONE)

    def find(self, selector: str) -> "WebElement":
        return self.chrome.find_element("css selector", selector)

    def keys(self, keys: str) -> None:
        from selenium.webdriver import ActionChains
        ActionChains(self.chrome).send_keys(keys).perform()

    def reach(self, selector: str) -> "WebElement":
        element = self.find(selector)
        self.chrome.execute_script(STOP_AT, element)
        for _ in range(20):
            self.keys(TAB * 8)
            if self.chrome.execute_script(HAS_VISIBLE_FOCUS, element):
                assert self.chrome.execute_script(TAKES_A_TAP, element), f"{selector} is covered"
                return element
        raise AssertionError(f"the Tab key does not reach {selector}")

    def leave_by(self, action: Callable[[], None]) -> None:
        self.chrome.execute_script("window.old = true")
        action()
        wait_until(lambda: self.chrome.execute_script(
            "return !window.old && document.readyState == 'complete'"), "the next page")

    def touch(self, selector: str) -> None:
        self.reach(selector)
        self.keys(ENTER)

    def press(self, selector: str) -> None:
        self.leave_by(lambda: self.touch(selector))

    def confirm(self) -> None:
        self.press("#preview button")

    def type(self, selector: str, text: str) -> None:
        self.reach(selector)
        self.keys(text)

    def choose_files(self, selector: str, *files: Path) -> None:
        """The driver stands in for the system's dialog."""
        self.reach(selector).send_keys("\n".join(map(str, files)))

    def follow_from_forum(self, url: str) -> None:
        self.chrome.get(f"data:text/html,<a href='{url}'>link</a>")
        self.press("a")

    def top(self, selector: str) -> float:
        return float(self.find(selector).rect["y"])

    def shows(self, name: str, words: str, within: str = "main") -> None:
        text = self.find(within).text.replace("\u00a0", " ")
        assert words in text, f"{name} lacks {words!r}:\n{text}"
        assert not scrolls_sideways(self.chrome), name
        assert [line for line in self.chrome.get_log("browser")
                if line["source"] != "network"] == []
        for scheme in ("dark", "light") if (folder := os.environ.get("SCREENSHOTS")) else ():
            look_like(self.chrome, PHONE, scheme)
            picture = self.chrome.execute_cdp_cmd("Page.captureScreenshot", {
                "captureBeyondViewport": True})
            Path(folder, f"{name}-{scheme}.png").write_bytes(
                base64.b64decode(picture["data"]))
