"""The command line and the console run one table of actions, and advise each in their own way."""
import html
import re
import shutil
import time
from datetime import date, timedelta
from urllib.parse import urlencode, urljoin

import pytest
from console import DUST_BOWL, Console
from harness import BATTLE, FACTIONS, TERRITORIES, Campaign, commands
from replays import duel, game

RAYNOR, KERRIGAN = "Raynor:terran", "Kerrigan:zerg"
WHY = {"reason": "Parce que « oui » & <non>"}
THREAD = "== #1 Raynor\n!ally Duke\n== #2 Stranger\n!done\n"
# One war, in order: an action, its operands, and its options. A replay is (name, how to make it),
# and a switch is "yes".
CHANGES = [
    ("submit", {"file": ("1.rep", {"frames": 9000})}, {}),
    ("submit", {"file": ("2.rep", {"frames": 9100})}, {}),
    ("submit", {"file": ("3.rep", {"frames": 9200})}, {}),
    ("reject", {"replay": "r1 r2"}, WHY),
    ("alias", {"name": "Raynor", "other": "Jimmy"}, {}),
    ("unalias", {"other": "Jimmy"}, WHY),
    ("pin-map", {"replay": "r3"}, {"battle": "T4-sandstorm"}),
    ("unpin-map", {"replay": "r3"}, {}),
    ("accept", {"replay": "r3"}, {"battle": "T4-sandstorm", "winner": "terran", **WHY}),
    ("order", {"faction": "zerg", "text": "contest T4-sandstorm lag"}, {}),
    ("uphold", {"battle": "T4-sandstorm"}, WHY),
    ("amend", {"battle": "T4-sandstorm"}, {"winner": "zerg", **WHY}),
    ("void", {"battle": "T4-sandstorm"}, WHY),
    ("forfeit", {"battle": "T4-sandstorm"}, {"loser": "zerg", **WHY}),
    ("adjust", {"faction": "zerg"}, {"credits": "7", **WHY}),
    ("place", {"faction": "zerg", "unit": "garrison", "territory": "ice"}, WHY),
    ("remove", {"faction": "zerg", "unit": "garrison", "territory": "ice"}, WHY),
    ("give", {"territory": "ice"}, {"neutral": "yes", **WHY}),
    ("give", {"territory": "ice", "faction": "terran"}, WHY),
    ("commander", {"faction": "zerg", "name": "Zagara"}, WHY),
    ("extend", {"duration": f"{date.today() + timedelta(days=30)} 23:00"}, WHY),
    ("pause", {}, WHY),
    ("resume", {}, {}),
    ("end-turn", {}, {"force": "yes"}),
    ("import", {"file": THREAD}, {"thread": "war", "until": "1"}),
    ("import", {"file": "== #9 Raynor\nHello\n"}, {}),
    ("import", {"file": "== #8 Raynor\n!ally Fenix\n== #10 Raynor\nBye\n"}, {}),
    ("allow", {"post": "8"}, {}),
    ("advance", {}, {}),
    ("reconfigure", {}, WHY),
    ("rewind", {}, {"to-turn": "4", **WHY}),
    ("rewind", {}, {"undo": "yes", **WHY}),
    ("retire", {"faction": "zerg"}, {"force": "yes", **WHY}),
    ("strike", {"entry": None}, WHY),
]
WITHOUT_ENTRY = [("link", {"faction": "zerg"}, {}), ("invite", {"faction": "zerg"}, {}),
                 ("publish", {}, {}), ("rebuild", {}, {})]
READS = {"check": {}, "status": {}, "review": {}, "replays": {}, "show": {"id": "T4-sandstorm"},
         "statement": {"faction": "zerg"}, "log": {}, "report": {}, "rules": {}, "verify": {}}
SHELL_ONLY = ["init", "inspect", "posts", "board", "backup"]


def doubtful(**options):
    return game([[RAYNOR], [KERRIGAN]], DUST_BOWL, winner=None, **options)


def typed(campaign, name, operands, options):
    words, stdin = [], b""
    for parameter, value in operands.items():
        if isinstance(value, tuple):
            words.append(campaign.folder / value[0])
            words[-1].write_bytes(value[1])
        elif parameter == "file":
            stdin = value.encode()
        else:
            words += value.split()
    for option, value in options.items():
        words += [f"--{option}"] if value == "yes" else [f"--{option}", value]
    campaign.run(name, *words, stdin=stdin)


def posted(gm, name, fields):
    """Opens the form filled in from the query, and sends it as it stands."""
    files = {key: value for key, value in fields.items() if isinstance(value, tuple)}
    texts = {key: value for key, value in fields.items() if key not in files}
    page = gm.get(f"review/{name}?{urlencode(texts)}")
    assert {key: value for key, value in page.filled.items() if value} == texts
    (button,) = page.buttons
    page = gm.press(page, button, **page.filled, **files)
    if "preview" in page.values("section", "id"):
        gm.confirm(page)


def journal(campaign):
    return [{key: value for key, value in entry.items() if key not in ("time", "actor", "hash")}
            for entry in campaign.lines("log", "--all")]


def test_every_action_writes_the_same_journal_from_both_front_ends(campaign, tmp_path):
    steps = CHANGES + WITHOUT_ENTRY
    assert {name for name, _, _ in steps} | {*READS, *SHELL_ONLY} == set(commands())
    campaign.init(start=BATTLE,
                  territories=[*TERRITORIES[:3], {"id": "sandstorm", "map": "(5)Sandstorm"}])
    twin = Campaign(shutil.copytree(campaign.folder, tmp_path / "twin"))
    twin.settings = dict(campaign.settings)
    try:
        gm = Console(twin.write(name="Another war")).visitor("gm")
        campaign.write(name="Another war")
        for step in steps:
            name, operands, options = step
            if name == "submit":
                operands = {"file": (operands["file"][0], doubtful(**operands["file"][1]))}
            length = len(journal(campaign))
            if name == "strike":
                operands = {"entry": str(max(entry["entry"] for entry in journal(campaign)
                                             if entry["command"] == "retire"))}
            typed(campaign, name, operands, options)
            posted(gm, name, {**operands, **options})
            assert journal(twin) == journal(campaign), name
            assert (len(journal(twin)) > length) == (step in CHANGES), name
        for name, operands in READS.items():
            page = gm.get(f"review/{name}?{urlencode(operands)}")
            first_word = campaign.run(name, *operands.values()).out.split()[0]
            assert page.status == 200 and first_word in page.text, name
        for name in SHELL_ONLY:
            assert gm.post(f"review/{name}", {**gm.get("review").stamp, "file": "x"}).status == 405
    finally:
        twin.close()


@pytest.fixture
def console(campaign):
    return Console(campaign.init(start=BATTLE))


def links(page):
    """Where its notice leads. It holds no advice for a shell."""
    assert not re.search(r"bwledger|--[a-z]", page.text), page.text
    (notice,) = re.findall(r'(?s)<div class="notice outcome.*?</div>', page.body.decode())
    return [urljoin(page.url, html.unescape(link)) for link in re.findall('href="(.*?)"', notice)]


def test_review_links_to_every_form(console):
    offered = console.visitor("gm").get("review").values("a", "href")
    assert {f"review/{name}" for name, _, _ in CHANGES + WITHOUT_ENTRY} <= set(offered)


def test_a_blank_reason_gives_the_form_again(console):
    gm = console.visitor("gm")
    page = gm.press(gm.get("review"), "forfeit", 409, loser="terran", reason=" ")
    assert "needs a reason" in page.text and links(page) == []
    assert page.filled == {"battle": "T4-sandstorm", "loser": "terran", "reason": " "}
    gm.act(page, "Preview", **{**page.filled, "reason": "never came"})
    assert console.campaign.status()["battles"] == []


def test_a_held_replay_at_the_turn_s_end_leads_to_its_rulings(console):
    console.campaign.submit(doubtful())
    gm = console.visitor("gm")
    page = gm.press(gm.get("review"), "End the turn…", 409)
    (link,) = links(page)
    assert "Go on anyway…" in page.buttons
    gm.act(gm.get(link), "reject", reason="a friendly")
    gm.press(gm.get("review"), "End the turn…")


def test_an_unknown_author_leads_to_the_alias_form(console):
    gm = console.visitor("gm")
    (link,) = links(gm.press(gm.get("review"), "import", text="== #1 Jim & Co\n!ally Duke"))
    form = gm.get(link)
    gm.press(form, "Add the alias", **{**form.filled, "name": "Raynor"})
    assert "Duke" in gm.press(gm.get("review"), "import", text="== #1 Jim & Co\n!ally Duke").text


def test_an_unknown_replay_leads_to_the_list(console):
    console.campaign.submit(doubtful(), "only.rep")
    gm = console.visitor("gm")
    page = gm.get("review?replay=r99")
    (link,) = links(page)
    assert page.status == 404 and "only.rep" in gm.get(link).text


def test_a_faction_is_shown_none_of_the_gm_s_remedies(console):
    terran = console.visitor("terran")
    assert links(terran.upload(duel("Jimmy:terran", KERRIGAN, DUST_BOWL))) == []


def test_a_date_that_reads_two_ways_gets_one_message(console):
    message = console.campaign.run("extend", "03/01/2027 23:00", code=1).err.strip()
    gm = console.visitor("gm")
    assert message in gm.press(gm.get("review"), "extend", 409, delay="03/01/2027 23:00").text


def test_several_replays_are_rejected_together_or_not_at_all(console):
    campaign, gm = console.campaign, console.visitor("gm")
    for frames in (9000, 9100, 9200, 9300):
        campaign.submit(doubtful(frames=frames))
    campaign.run("reject", "r1", "r9", "--reason", "friendlies", code=1)
    assert [file["outcome"] for file in campaign.replays()] == ["held"] * 4
    campaign.run("reject", "r1", "r2", "--reason", "friendlies")
    fields = [*gm.get("review").stamp.items(), ("replay", "r3"), ("replay", "r4"), ("reason", "so")]
    assert gm.post("review/reject", fields).status == 303
    assert [file["outcome"] for file in campaign.replays()] == ["rejected"] * 4
    assert gm.post("review/accept", fields).status == 400


def test_the_console_reads_no_file_of_the_server(console, tmp_path):
    (tmp_path / "game.rep").write_bytes(duel(RAYNOR, KERRIGAN, DUST_BOWL))
    both = console.visitor("gm", "terran")
    for screen, path in ("play", "play/upload"), ("review", "review/submit"):
        page = both.post(path, {**both.get(screen).stamp, "file": str(tmp_path / "game.rep")})
        assert page.status == 409 and "No file came" in page.text
    assert console.campaign.replays() == []


def test_a_link_made_in_the_console_is_shown_once(console):
    gm = console.visitor("gm")
    form = gm.get("review/link")
    (path,) = re.findall(r"signin/\w+", gm.press(form, "Confirm", faction="zerg").text)
    assert "signin/" not in gm.press(form, "Confirm", faction="zerg").text
    assert "Your orders" in console.visitor().get(path).text
    assert path not in console.process.log


def test_only_a_new_commander_signs_a_faction_out(console):
    campaign = console.campaign
    terran, zerg = console.visitor("terran"), console.visitor("zerg")
    before = campaign.ledger.read_bytes()
    assert "nothing to do" in campaign.run("commander", "terran", "Raynor", "--reason", "x").out
    assert campaign.ledger.read_bytes() == before
    campaign.write(factions=[FACTIONS[0], {**FACTIONS[1], "commander": "Zagara"}]).run("check")
    assert zerg.get("play").status == 200
    campaign.run("reconfigure")
    assert (terran.get("play").status, zerg.get("play").status) == (200, 401)
    campaign.run("commander", "terran", "Duke", "--reason", "x")
    assert terran.get("play").status == 401


def test_check_names_a_commander_whom_a_ruling_has_replaced(campaign):
    campaign.init().run("commander", "zerg", "Crow", "--reason", "x")
    notes = campaign.json("check")["notes"]
    assert "Kerrigan" in notes[-1] and "Crow" in notes[-1] and "in force" not in str(notes)
    campaign.write(factions=[FACTIONS[0], {**FACTIONS[1], "commander": "Crow"}]).run("reconfigure")
    assert campaign.json("check")["notes"][-1] == "campaign.yaml says what is already in force."


def test_the_log_words_old_settings_in_today_s_language_even_after_an_amend(campaign):
    campaign.init(start=BATTLE).submit(duel(RAYNOR, KERRIGAN, DUST_BOWL))
    campaign.write(rules={"army_cost": 17}).run("reconfigure")
    campaign.run("amend", "T4-sandstorm", "--winner", "zerg", "--reason", "x")
    assert "to 17 when the next turn opens" in campaign.run("log").out
    campaign.write(language="fr").run("reconfigure")
    assert re.search("Règle rules.army_cost modifiée .* → 17", campaign.run("log").out)


def test_a_running_console_follows_the_language(console):
    gm = console.visitor("gm")
    console.campaign.write(language="fr").run("reconfigure")
    assert "Confirmer" in gm.get("review/pause").buttons


def test_cron_does_not_repeat_a_wait_in_another_language(campaign):
    campaign.init(start={"turn": 4, "time": "2001-01-01 00:00"}, schedule={"moves": "tue 23:00"})
    assert "bwledger import" in campaign.run("advance", "--if-due", code=3).err
    campaign.write(language="fr").run("reconfigure")
    assert campaign.run("advance", "--if-due", code=3).err == ""


def test_copies_that_disagree_each_tell_their_own_story(console):
    start = int(time.time())
    for winner, words in (0, "first words"), (1, "other words"):
        console.campaign.submit(game([[RAYNOR], [KERRIGAN]], DUST_BOWL, winner=winner, start=start,
                                     chat=[{"frame": 19000, "slot": 0, "text": words}]))
    text = console.visitor("gm").get("review?replay=r2").text
    assert re.search("(?s)What r2 shows.*other words.*What r1 shows.*first words", text)
