"""What /review tells the GM, and what it asks before acting."""
import html
import re
import time
import zipfile
from datetime import date, timedelta
from urllib.parse import urljoin

import pytest
from console import DUST_BOWL, Console, tells
from forum_pages import Post, Topic
from harness import BATTLE, FACTIONS, TERRITORIES
from replays import duel, game

SIDES = [["Raynor:terran"], ["Kerrigan:zerg"]]


@pytest.fixture
def gm(campaign):
    return Console(campaign.init(start=BATTLE)).visitor("gm")


def winner(campaign):
    return campaign.json("show", "T4-sandstorm")["winner"]


def test_it_opens_on_what_blocks_the_turn_and_never_sends_the_gm_to_the_gm(campaign, gm):
    assert "No ruling of yours" in gm.get("review").part("calendar")
    campaign.submit(game(SIDES, DUST_BOWL, winner=None))
    campaign.submit(duel("Jimmy:terran", "Kerrigan:zerg", DUST_BOWL))
    campaign.submit(duel("Raynor:protoss", "Kerrigan:zerg", DUST_BOWL))
    page = gm.get("review")
    assert page.values("section", "id")[:2] == ["calendar", "held"]
    assert page.part("calendar").count("Rule on replay") == 3
    assert "Is Jimmy another name" in page.part("held")
    assert not re.search("(?i)(tell|that,) the GM|GM will", page.part("held"))


@pytest.mark.parametrize("form, fields", [("accept", {"winner": "zerg"}),
                                          ("forfeit", {"loser": "terran"})])
def test_a_mistaken_ruling_has_a_preview_and_is_mended_from_the_desk(campaign, gm, form, fields):
    if form != "forfeit":
        campaign.submit(game(SIDES, DUST_BOWL, winner=None))
    preview = gm.press(gm.get("review"), form, reason="oops", **fields)
    assert "Zerg wins battle" in preview.text and winner(campaign) is None
    desk = gm.confirm(preview)
    assert winner(campaign) == "zerg" and desk.filled["winner"] == "terran"
    gm.act(desk, "amend", winner="terran", reason="the other way round")
    assert winner(campaign) == "terran"
    campaign.run("end-turn", "--force")
    assert "review?turn=4" in gm.get("review").values("a", "href")
    gm.act(gm.get("review?turn=4"), "void", reason="play it again")
    assert winner(campaign) is None


def test_previews_answers_and_cards_speak_to_the_gm(campaign, gm):
    campaign.submit(game(SIDES, DUST_BOWL, winner=None))
    battle, unit = {"battle": "T4-sandstorm"}, {"faction": "zerg", "territory": "char"}
    for name, fields, words in [
            ("reject", {"replay": "r1"}, "You rejected this replay"),
            ("accept", {"replay": "r1", "winner": "zerg"}, "You accepted this game"),
            ("amend", {**battle, "winner": "terran"}, "You amend battle T4-sandstorm"),
            ("void", battle, "You void the result"),
            ("adjust", {"faction": "zerg", "credits": "2"}, "You give Zerg 2 credits"),
            ("place", {**unit, "unit": "army"}, "You place an army"),
            ("remove", {**unit, "unit": "army"}, "You remove an army"),
            ("give", {"faction": "terran", "territory": "ice"}, "By your ruling"),
            ("end-turn", {"force": "yes"}, "Turn 5 begins"),
            ("rewind", {"to-turn": "4"}, "You rewind the campaign")]:
        preview = gm.press(gm.get(f"review/{name}"), "Preview", reason="so", **fields)
        assert words in preview.text
        for page in preview, gm.confirm(preview), gm.get("review?turn=4"):
            assert not re.search("[Tt]he GM", page.text.replace(page.part("report"), "")), name
        if name == "amend":
            assert "The GM amends" in gm.get("review?turn=4").part("report")


def test_only_a_battles_sides_can_be_chosen_to_win_or_lose_it(campaign):
    third = {"id": "protoss", "name": "Protoss", "race": "protoss", "commander": "Fenix"}
    aiur = {"id": "aiur", "map": "(8)Aiur", "capital_of": "protoss", "borders": ["ice"]}
    gm = Console(campaign.init(start=BATTLE, factions=[*FACTIONS, third],
                               territories=[*TERRITORIES, aiur])).visitor("gm")

    def sides(path):
        return [value for value in gm.get(path).values("option", "value")
                if value in ("terran", "zerg", "protoss")]

    assert sides("review/forfeit") == ["terran", "zerg", "protoss"]
    assert sides("review") == sides("review/forfeit?battle=T4-sandstorm") == ["terran", "zerg"]
    campaign.submit(game(SIDES, DUST_BOWL, winner=None))
    assert sides("review?replay=r1") == ["terran", "zerg"]
    campaign.run("accept", "r1", "--winner", "zerg", "--reason", "seen")
    assert sides("review") == ["terran", "zerg"]


def test_copies_of_one_game_share_a_card(campaign, gm):
    start = int(time.time())
    with zipfile.ZipFile(campaign.folder / "both.zip", "w") as archive:
        for side in (0, 1):
            archive.writestr(f"{side}.rep", game(SIDES, DUST_BOWL, winner=side, start=start))
    campaign.run("submit", campaign.folder / "both.zip")
    page = gm.get("review")
    assert page.values("article", "id") == ["r1"] and "What r2 shows" in page.text
    assert "No ruling of yours" in gm.act(page, "reject", reason="a warm-up").text


def test_a_script_written_for_the_first_release_still_works(campaign):
    board = [*TERRITORIES[:3], {"id": "sandstorm", "map": "(5)Sandstorm"}]
    console = Console(campaign.init(start=BATTLE, territories=board))
    both = console.visitor("gm", "zerg")
    data = game([["Jimmy:terran"], SIDES[1]], "(5)Sandstorm", winner=None)
    battle, why, sure = {"battle": "T4-sandstorm"}, {"reason": "so"}, {"confirm": "yes"}
    for path, fields in [
            ("play/upload", {"file": ("game.rep", data)}),
            ("review/alias", {"name": "Raynor", "other": "Jimmy"}),
            ("review/pin", {"replay": "r1", **battle}),
            ("review/reject", {"replay": "r1", **why}),
            ("review/accept", {"replay": "r1", "winner": "terran", **battle, **why}),
            ("play/order", {"order": "contest T4-sandstorm", "operand": "I won"}),
            ("review/uphold", {**battle, **why}),
            ("review/amend", {"winner": "zerg", **battle, **why, **sure}),
            ("review/void", {**battle, **why, **sure}),
            ("play/concede", {"order": "concede T4-sandstorm", **sure}),
            ("review/forfeit", {"loser": "zerg", **battle, **why}),
            ("review/thread", {"text": "== #1 Raynor\n!ally Duke", "thread": "main",
                               "dismiss": "yes", **sure}),
            ("review/extend", {"delay": "1d", **sure}),
            ("review/close", {"force": "yes", **sure})]:
        stamp = both.get(path.split("/")[0]).stamp
        assert both.post(path, {**stamp, **fields}).status == 303, path
        assert f" /{path} #" in console.process.log
    assert winner(campaign) == "terran" and campaign.status()["turn"] == 5


def test_an_order_is_entered_and_struck(campaign):
    gm = Console(campaign.init(start={"turn": 2})).visitor("gm")
    gm.press(gm.get("review?turn=2"), "order", faction="terran", text="move korhal -> sandstorm")
    assert campaign.status()["factions"]["terran"]["armies"] == ["sandstorm"]
    gm.act(gm.get("review?turn=2"), "strike", reason="posted too late")
    assert campaign.status()["factions"]["terran"]["armies"] == ["korhal"]
    assert gm.get("review?turn=9").status == 404


def test_the_end_of_a_turn_names_what_it_leaves_and_brings_the_report(campaign, gm):
    assert "T4-sandstorm, Terran (1) against Zerg (1), has no result and carries over" in \
        gm.press(gm.get("review"), "End the turn…").text
    campaign.submit(game(SIDES, DUST_BOWL, winner=None), "odd.rep")
    preview = gm.press(gm.press(gm.get("review"), "End the turn…", 409), "Go on anyway…")
    assert "Replay r1 (odd.rep) is held for T4-sandstorm. This goes on without it" in preview.text
    desk = gm.confirm(preview)
    texts = [html.unescape(text) for text in
             re.findall(r"(?s)<textarea readonly.*?>\n(.*?)</textarea>", desk.body.decode())]
    assert texts[:3] == [campaign.run("report", "--turn", 4, "--format", markup).out
                         for markup in ("bbcode", "markdown", "text")]
    assert len(texts) > 3 and all(len(message) <= 2000 for message in texts[3:])
    (picture,) = desk.values("img", "src")
    assert picture == "reports/turn-4.png" and gm.get(picture).body.startswith(b"\x89PNG")
    assert "review?turn=4#report" in desk.values("a", "href")


def test_an_earlier_deadline_is_called_what_it_is(campaign, gm):
    campaign.run("extend", f"{date.today() + timedelta(days=9)} 12:00")
    for days, words in (5, "brings the deadline forward by 4 days"), (12, "postpones the deadline"):
        preview = gm.press(gm.get("review"), "extend",
                           duration=f"{date.today() + timedelta(days=days)} 12:00")
        assert words in preview.text and "Extend" not in preview.text


def test_pasted_text_outlives_a_cancelled_preview(campaign, gm):
    text = "\r\n== #1 Raynor\r\n</textarea> ça & là\r\n!ally Duke\r\n"
    preview = gm.press(gm.get("review"), "import", file=[text, ("", b"")], thread="war")
    form = gm.press(preview, "Cancel")
    assert [form.filled[name] for name in ("file", "thread", "saved-at")] == [text, "war", ""]
    assert "Duke" not in campaign.run("log").out
    gm.act(form, "Preview", **form.filled)
    assert "Duke" in campaign.run("log").out


def test_saved_pages_are_sent_once_for_any_number_of_previews(campaign, gm, tmp_path):
    now = int(time.time())
    posts = [Post(100 + i, "Raynor", now - 600 + 60 * i, f"!ally Guest{i}") for i in range(3)]
    pages = [(file.name, file.read_bytes())
             for file in Topic(posts, "forumactif", per_page=1, zone="UTC").save(tmp_path, now)]
    preview = gm.press(gm.get("review"), "import", file=["", pages[1], pages[0]])
    assert tells(preview, "Guest0") and tells(preview, "Guest1")
    form = gm.press(preview, "Cancel")
    assert pages[0][0] in form.text and form.filled["file"] == ""
    preview = gm.press(form, "Preview", **{**form.filled, "file": ["", pages[2]]})
    assert "Guest" not in campaign.run("log").out
    assert "no longer has the pages" in gm.press(preview, "Apply", 409, kept="forgotten").text
    gm.confirm(preview)
    assert "already carried out" in gm.confirm(preview).text
    assert campaign.run("log").out.count("as an ally") == 3


def test_a_remedy_previews_the_same_file_again_with_its_option(campaign, gm):
    file = "thread.txt", "== #1 Raynor\n!ally Zoé".encode("cp1252")
    refused = gm.press(gm.get("review"), "import", 409, file=["", file])
    (path,) = [path for path in refused.values("button", "formaction") if "CP1252" in path]
    assert set(refused.values("button", "form")) == set(refused.values("form", "id"))
    again = gm.post(urljoin(refused.url, path), {**refused.buttons["Preview"][1], **refused.filled})
    assert tells(again, "done", "ally Zoé") and "Zoé" not in campaign.run("log").out
    gm.press(again, "Apply")
    assert "names Zoé" in campaign.run("log").out


def test_an_empty_import_says_what_to_send(gm):
    assert "Paste the posts, or choose" in gm.press(gm.get("review"), "import", 409, file="").text


def test_the_old_route_takes_an_empty_thread_as_an_import_of_no_post(gm):
    sent = gm.post("review/thread", {**gm.get("review").stamp, "text": "", "confirm": "yes"})
    assert sent.status == 303 and "No new post" in gm.follow(sent).text


def test_an_import_leads_to_allowing_the_post_that_it_left(campaign, gm):
    gm.act(gm.get("review"), "import", file="== #2 Raynor\n!ally Horner")
    done = gm.act(gm.get("review"), "import", file="== #1 Raynor\n!ally Duke")
    (link,) = {link for link in done.values("a", "href") if "allow?" in link}
    assert any("allow?post=1" in each for each in gm.get("review").values("a", "href"))
    form = gm.get(urljoin(done.url, link))
    preview = gm.press(form, "Preview", **form.filled)
    assert tells(preview, "done", "ally Duke") and "names Duke" not in campaign.run("log").out
    gm.confirm(preview)
    assert "names Duke" in campaign.run("log").out


def test_an_alias_that_a_preview_asks_for_leads_back_to_the_posts(campaign, gm):
    text, file = "== #1 Jimmy\r\n!ally Duke", ("more.txt", b"== #2 Jimmy\n!ally Horner")
    preview = gm.press(gm.get("review"), "import", file=[text, file])
    (link,) = {link for link in preview.values("a", "href") if "alias" in link}
    alias = gm.press(gm.get(urljoin(preview.url, link)), "Add the alias", 409, other="Jimmy")
    assert "../review/import?draft=yes" in alias.values("a", "href")
    form = gm.press(alias, "Add the alias", name="Raynor", other="Jimmy")
    assert "also plays under the name Jimmy" in form.text and form.filled["file"] == text
    gm.act(form, "Preview", **form.filled)
    assert campaign.run("log").out.count("as an ally") == 2


def test_a_query_has_a_form_for_its_arguments(gm):
    assert gm.get("review/statement").filled["faction"] == ""
    page = gm.get("review/report?turn=4&format=bbcode")
    assert page.filled == {"turn": "4", "format": "bbcode"} and "[b]" in page.text
