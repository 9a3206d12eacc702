"""The share's pages, opened from the disk in Chromium."""
import random
import re
import shutil
from pathlib import Path
from urllib.parse import unquote, urlparse

import pytest

import replays
import ten_turns
from browser import DESKTOP, PHONE, browser, look_like, scrolls_sideways  # noqa: F401
from harness import BATTLE, FACTIONS, TERRITORIES, Campaign, wait_until

# Labels that leave their card or the picture, or touch another label, a symbol or a piece.
COLLISIONS = """
const box = element => element.getBoundingClientRect();
const touch = (a, b, slack) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0 &&
                               Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
const within = (a, b) => a.left >= b.left && a.right <= b.right &&
                         a.top >= b.top && a.bottom <= b.bottom;
const board = document.querySelector('svg.board');
const all = selector => [...board.querySelectorAll(selector)];
const faults = [];
for (const label of all('text')) {
    const land = label.closest('.land');
    if (!within(box(label), box(land ? land.querySelector('.card') : board)))
        faults.push('spills: ' + label.textContent);
    // A line's box is taller than its letters.
    for (const other of all('text, .glyph, .emblem, .piece, .head'))
        if (other !== label && touch(box(label), box(other), box(label).height / 5))
            faults.push('touches: ' + label.textContent);
}
for (const one of all('.land'))
    for (const other of all('.land'))
        if (one !== other && touch(box(one), box(other), 0))
            faults.push('overlaps: ' + one.dataset.territory);
return faults;
"""
HOSTILE = ['<img src=x id=evil>', '"><b id=evil>', "</title><i id=evil>", "{body}&amp;%s%n"]


@pytest.fixture(scope="module")
def war(tmp_path_factory):
    return ten_turns.play(Campaign(tmp_path_factory.mktemp("war")))


@pytest.fixture
def chrome(browser):  # noqa: F811
    look_like(browser, DESKTOP)
    return browser


def visit(chrome, campaign, path):
    chrome.get((campaign.share / path).as_uri())


def texts(chrome, selector):
    return chrome.execute_script(
        "return [...document.querySelectorAll(arguments[0])].map("
        "e => (e.innerText ?? e.textContent).replace(/\\s+/g, ' ').trim())", selector)


def click(chrome, selector):
    chrome.find_element("css selector", selector).click()


def test_every_link_leads_to_a_file_and_every_page_fits_a_phone(chrome, war):
    look_like(chrome, PHONE)
    todo, seen = [war.share / "index.html"], set()
    while todo:
        file = todo.pop()
        assert file.is_file()
        if file not in seen and file.suffix == ".html":
            chrome.get(file.as_uri())
            assert not scrolls_sideways(chrome), file
            links = chrome.execute_script(
                "return [...document.querySelectorAll('[href], [src]')].map(e => "
                "new URL(e.getAttribute('href') ?? e.src, location).href)")
            assert all(link.startswith(war.share.as_uri()) for link in links)
            todo += [Path(unquote(urlparse(link).path)) for link in links]
            source = file.read_text()
            assert not any(word in source for word in ["<script", "<style", " style=", "swordfish"])
        seen.add(file)
    published = {file for folder in ["pages", "reports", "battles"]
                 for file in (war.share / folder).glob("[!.]*") if file.suffix != ".png"}
    assert seen == published | {war.share / "index.html"}
    assert chrome.get_log("browser") == []


def test_the_front_page_shows_the_position(chrome, war):
    visit(chrome, war, "index.html")
    assert texts(chrome, "h1") == ["Turn 12"]
    assert texts(chrome, ".phases [aria-current]")[0].startswith("Battles until Sunday")
    for index, (name, faction) in enumerate(war.status()["factions"].items()):
        credits, _, *counts = map(int, texts(chrome, f"[data-faction={name}] dd"))
        assert credits == faction["credits"]
        assert counts == [len(faction[key]) for key in ["territories", "armies", "garrisons"]]
        for kind, places in [("army", faction["armies"]), ("garrison", faction["garrisons"])]:
            assert sorted(places) == sorted(chrome.execute_script(
                "return [...document.querySelectorAll(arguments[0])].map("
                "e => e.closest('.land').dataset.territory)", f".land .{kind}.f{index}"))
    assert len(texts(chrome, ".land")) == 16
    assert len(texts(chrome, ".border")) == 27
    assert len(texts(chrome, ".rampart")) == 3
    assert len(texts(chrome, ".contested")) == 1
    assert len(texts(chrome, "[data-territory=ice] .contested")) == 1
    assert "Swarm: Sandstorm → Ice Mountain" in texts(chrome, ".move title")
    assert texts(chrome, ".move.jump title") == ["Dominion: Dead End → Gemini Station"]
    assert texts(chrome, "#battles li") == ["(3)Ice Mountain T12-ice Dominion 2 seats Swarm 1 seat"]
    assert "Where an army set out" in texts(chrome, ".map figcaption span")
    assert len(texts(chrome, "#credits .chart .emblem")) == 3 * 10
    assert texts(chrome, "#income .chart title")[:3] == ["18", "21", "21"]


def test_past_turns_can_be_stepped_through(chrome, war):
    visit(chrome, war, "index.html")
    click(chrome, "[rel=first]")
    assert texts(chrome, "h1") == ["Turn 2"] and texts(chrome, "[rel=prev]") == []
    assert texts(chrome, "[data-faction=terran] dd")[0] == "46"
    click(chrome, "[rel=next]")
    assert texts(chrome, ".move title") == ["Dominion: Gemini Station → Ice Mountain",
                                            "Conclave: Volcanis → Triad"]
    visit(chrome, war, "pages/turn-6.html")
    assert "T6-holy-ground" in texts(chrome, "#battles")[0]
    click(chrome, "[data-territory=ice]")
    assert texts(chrome, ".banner .notice") == ["Victory for Dominion."]


def test_a_battle_has_its_sides_timeline_evidence_and_replays(chrome, war):
    visit(chrome, war, "pages/battle-T6-ice.html")
    assert texts(chrome, "#sides li") == [
        "Dominion victory 2 seats Raynor Terran Horner Terran guest",
        "Conclave 1 seat Tassadar Protoss"]
    assert len(texts(chrome, ".strip .bars")) == 3
    assert len(texts(chrome, ".strip .mark")) == 2 + 1
    assert "left at 13:53" in texts(chrome, ".timeline li")[2]
    assert texts(chrome, ".alliances li") == ["1:24 Raynor allies with Horner.",
                                              "1:49 Horner allies with Raynor."]
    assert any("Tassadar" in line for line in texts(chrome, ".evidence li"))
    assert texts(chrome, "#replays h3") == ["LastReplay.rep counted", "ice, my copy.rep duplicate"]
    link = chrome.find_element("link text", "ice, my copy.rep").get_attribute("href")
    assert re.search(r"/T6-ice-r\d+\.rep$", link)
    assert Path(unquote(urlparse(link).path)).read_bytes() == \
        (war.folder / "submitted" / "ice, my copy.rep").read_bytes()

    visit(chrome, war, "pages/battle-T10-boxer.html")
    assert texts(chrome, ".banner .notice") == ["Victory for Swarm, by forfeit."]
    assert "Never came" in texts(chrome, "#history")[0]
    visit(chrome, war, "pages/battle-T12-ice.html")
    assert "Named ally: Horner." in texts(chrome, "#sheet")[0]
    assert texts(chrome, "#replays .tag") == ["held"]


def test_statements_and_records(chrome, war):
    visit(chrome, war, "index.html")
    click(chrome, "[data-faction=zerg] a")
    balance = int(texts(chrome, "tbody td:nth-child(4)")[0])
    assert balance == war.status()["factions"]["zerg"]["credits"]
    chrome.find_element("partial link text", "Earlier turns").click()
    assert any("Best war story" in row and "+2" in row for row in texts(chrome, "tbody tr"))
    chrome.find_element("link text", "Players").click()
    rows = texts(chrome, "tbody tr")
    assert "Kerrigan 4 1 0 80%" in rows and "Horner guest 1 0 1 100%" in rows
    chrome.find_element("link text", "Horner").click()
    assert texts(chrome, "#games tbody tr") == ["Ice Mountain turn 6 Dominion guest Terran victory"]
    chrome.back()
    chrome.find_element("link text", "Tassadar").click()
    assert "Boxer turn 10 Conclave Protoss defeat by forfeit" in texts(chrome, "#games tbody tr")


def test_a_turn_leads_to_the_statement_that_holds_it(chrome, war):
    for turn, heading in [(9, "TURNS 0 TO 9"), (10, "TURNS 10 TO 19")]:
        visit(chrome, war, f"pages/turn-{turn}.html")
        click(chrome, "[data-faction=zerg] a")
        assert texts(chrome, "#statement h2") == [heading]


def test_the_example_board_is_legible(chrome, war):
    for path in ["reports/turn-12.svg", "pages/turn-8.html", "index.html"]:
        visit(chrome, war, path)
        assert chrome.execute_script(COLLISIONS) == []
    grounds = set()
    for scheme in ["light", "dark"]:
        look_like(chrome, PHONE, scheme)
        grounds.add(chrome.execute_script("return getComputedStyle(document.body).backgroundColor"))
    assert len(grounds) == 2
    assert chrome.execute_script(
        "return Math.min(...[...document.querySelectorAll('.land .name')].map("
        "e => e.getAttribute('font-size') * e.getScreenCTM().a))") >= 9.5
    click(chrome, ".zoom .if-close")
    assert chrome.find_element("css selector", ".board").rect["width"] < PHONE


def test_factions_differ_by_shape_as_well_as_colour(chrome, war):
    visit(chrome, war, "index.html")
    shapes = [{emblem.get_attribute("d") for emblem in chrome.find_elements(
        "css selector", f".land .emblem.f{index}")} for index in range(3)]
    assert len(set.union(*shapes)) == 3 and all(len(shape) == 1 for shape in shapes)


def forty_territories(placing):
    chance = random.Random(40)
    words = ["Wide", "Mmmmmmmmmmmm", "Île", "Station", "투혼투혼", "Of The Fallen Emperors", "X"]
    board = []
    for i in range(40):
        name = " ".join(chance.sample(words, chance.randint(1, 3)))
        near = [i - 8] + [i - 1] * (i % 8 > 0) + [i - 9] * (i % 8 % 3 == 2)
        board.append({"id": f"t{i}", "map": f"(8){name} {'t' * (i % 2)}{i}",
                      "borders": [f"t{j}" for j in near if j >= 0]})
        if placing == "crowded" or (placing == "partly" and i % 4 == 0):
            board[-1]["at"] = [i % 8 // 2 * 1000 + chance.randint(0, 9), i // 8 * 700]
    board[0]["capital_of"], board[39]["capital_of"] = "terran", "zerg"
    board[20]["bonus"] = "shield"
    return board


@pytest.mark.parametrize("placing", ["nowhere", "partly", "crowded"])
def test_no_label_overlaps_on_forty_territories(chrome, campaign, placing):
    campaign.init(territories=forty_territories(placing), start={
        "turn": 1, "phase": "battles", "armies": {"terran": ["t20"] * 4, "zerg": ["t20"] * 4}})
    visit(chrome, campaign, "index.html")
    assert len(texts(chrome, ".land")) == 40
    assert chrome.execute_script(COLLISIONS) == []


def is_in_sight(chrome, selector, frame="html"):
    """Whether an element lies whole in the window, or in a box that scrolls."""
    return chrome.execute_script("""
        const it = document.querySelector(arguments[0]).getBoundingClientRect();
        const frame = arguments[1] == 'html' ? new DOMRect(0, 0, innerWidth, innerHeight)
            : document.querySelector(arguments[1]).getBoundingClientRect();
        return it.left >= frame.left && it.right <= frame.right + 1 &&
               it.top >= frame.top && it.bottom <= frame.bottom + 1""", selector, frame)


def follow_by_keyboard(chrome, words):
    """Tabs to the link that holds these words, and presses Enter."""
    from selenium.webdriver import ActionChains, Keys
    for _ in range(40):
        ActionChains(chrome).send_keys(Keys.TAB).perform()
        if chrome.execute_script("const e = document.activeElement; return e.tagName == 'A' && "
                                 "e.innerText.includes(arguments[0])", words):
            address = chrome.current_url
            ActionChains(chrome).send_keys(Keys.ENTER).perform()
            wait_until(lambda: chrome.current_url != address
                       and chrome.execute_script("return document.readyState") == "complete")
            return
    pytest.fail(f"the keyboard does not reach {words}")


def test_a_phone_shows_the_battles_first_and_keeps_the_choice_of_map(chrome, campaign):
    campaign.init(territories=forty_territories("crowded"), start={
        "turn": 1, "phase": "battles", "armies": {"terran": ["t30"], "zerg": ["t30"]}})
    campaign.run("end-turn", "--turn", 1)
    look_like(chrome, PHONE)
    visit(chrome, campaign, "index.html")
    assert is_in_sight(chrome, "#battles") and not scrolls_sideways(chrome)
    assert not is_in_sight(chrome, ".board", ".map .scroll")
    wait_until(lambda: is_in_sight(chrome, "#land-t30", ".map .scroll"))
    wait_until(lambda: not chrome.execute_script("return document.getAnimations().length"))
    chrome.execute_script("document.querySelector('.map .scroll').scrollTo(0, 0)")
    assert not is_in_sight(chrome, "#land-t30", ".map .scroll")

    follow_by_keyboard(chrome, "Fit the whole map")
    for turn in ("Turn 1", "Turn 2"):
        follow_by_keyboard(chrome, turn)
        assert texts(chrome, "h1") == [turn]
        assert is_in_sight(chrome, ".board") and is_in_sight(chrome, ".steps")
    follow_by_keyboard(chrome, "Enlarge the map")
    follow_by_keyboard(chrome, "Turn 1")
    assert not is_in_sight(chrome, ".board", ".map .scroll")
    visit(chrome, campaign, "index.html")
    follow_by_keyboard(chrome, "30")
    assert chrome.title.startswith("T1-t30")


def test_a_border_bends_round_a_card_in_its_way(chrome, campaign):
    board = [{**land, "at": [x, 0]} for land, x in zip(TERRITORIES, [0, 3, 2, 1])]
    board[0]["borders"] = ["sandstorm", "ice"]
    visit(chrome, campaign.init(territories=board), "index.html")
    assert chrome.execute_script("""
        const card = document.querySelector('[data-territory=sandstorm] .card');
        const lines = document.querySelectorAll('.border');
        const longest = [...lines].sort((a, b) => b.getTotalLength() - a.getTotalLength())[0];
        const middle = longest.getPointAtLength(longest.getTotalLength() / 2)
            .matrixTransform(longest.getScreenCTM());
        const box = card.getBoundingClientRect();
        return middle.y < box.top || middle.y > box.bottom""")


def test_hostile_names_stay_text(chrome, campaign):
    commander, guest, place, file = HOSTILE
    factions = [{**FACTIONS[0], "name": guest, "commander": commander}, FACTIONS[1]]
    territories = [*TERRITORIES[:3], {"id": "sandstorm", "map": "(5)" + place}]
    start = {**BATTLE, "armies": {"terran": ["sandstorm"] * 2, "zerg": ["sandstorm"]}}
    campaign.init(name=place + file, factions=factions, territories=territories, start=start)
    campaign.run("order", "terran", "ally " + guest)
    before = shutil.copytree(campaign.share, campaign.folder / "before")
    game = replays.game([[commander, guest], ["Kerrigan:zerg"]], "(5)" + place)
    assert campaign.submit(game, file + commander)["outcome"] == "counted"
    campaign.run("adjust", "terran", "--credits", 1, "--reason", commander + "\x1b[31m")
    for page in [before / "pages/battle-T4-sandstorm.html", *campaign.share.rglob("*.html"),
                 *campaign.share.rglob("*.svg")]:
        chrome.get(page.as_uri())
        assert texts(chrome, "#evil, img, parsererror") == [], page
        assert b"\x1b" not in page.read_bytes()
    visit(chrome, campaign, "pages/battle-T4-sandstorm.html")
    assert chrome.title == f"T4-sandstorm · {place}{file}"
    assert texts(chrome, "h1") == ["(5)" + place]
    assert texts(chrome, "#sides a") == [commander, guest, "Kerrigan"]
    assert texts(chrome, "#replays a") == [file + commander]
