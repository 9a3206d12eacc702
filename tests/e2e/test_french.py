"""A `language: fr` campaign, run as cron runs it: with no locale, and no other variable either."""
import datetime
import json
import os
import re
from html import unescape

import pytest

import replays
from console import Console
from harness import BATTLE, SOURCE, wait_until
from watching import MAP, await_receipts, watch, win

CRON = {name: None for name in os.environ if name not in ("ASAN_OPTIONS", "UBSAN_OPTIONS")}
# Words that no French sentence, id, code or command holds.
ENGLISH = re.compile(r"\b(the|is|are|was|has|and|of|with|your|this|not|wins|seats?)\b", re.I)
MAP_NAME = re.compile(r"\(\d\)[A-Z]\w*(?: (?:of |the )*[A-Z]\w*)*")
BREAKABLE_SIGN = re.compile(r" [:;?»](\s|$)|« ")
MOVES = {"turn": 4, "phase": "moves"}


def french(text):
    """The text on one line with plain spaces, once it is seen to hold no English."""
    assert ENGLISH.findall(MAP_NAME.sub("", text)) == [], text
    assert BREAKABLE_SIGN.findall(text) == [], text
    return " ".join(text.split())


def read(file):
    return french(file.read_text(encoding="utf-8-sig"))


def say(campaign, *words, **options):
    result = campaign.run(*words, env=CRON, **options)
    return french((result.out + result.err).replace(str(campaign.folder), ""))


def begin(campaign, **settings):
    campaign.write(name="Guerre", language="fr", **settings).run("init", env=CRON)


def unclear_game():
    return replays.game([["Raynor:terran"], ["Kerrigan:zerg"]], MAP, winner=None)


def test_what_players_read_before_a_battle(campaign):
    begin(campaign, start=BATTLE)
    assert "Trois habitudes pour un verdict net" in read(campaign.share / "README.txt")
    assert "Tour 4 : batailles." in read(campaign.share / "STATUS.txt")
    sheet = read(campaign.share / "battles" / "T4-sandstorm.txt")
    assert "Terran : 1 place. Raynor joue Terran." in sheet


def test_receipts_and_announcements_are_french_and_their_codes_are_not(campaign):
    begin(campaign, start=BATTLE, notify=["/usr/bin/tee", "-a", "events.json"])
    watch(campaign, **CRON)
    false_start, game = win(frames=1000), win()
    for count, data in enumerate([false_start, game, game, b"PK\3\4" + bytes(99)], 1):
        if count == 2:
            (held,) = campaign.receipts()
            assert held.name == "1.rep - r1 - held.txt"
            assert read(held).startswith("EN ATTENTE : cette partie ne compte pas encore.")
            assert "Code du motif : too_short" in read(held)
        campaign.drop(data, f"{count}.rep")
        await_receipts(campaign, count)
    assert [(file.name, read(file).split(" :")[0]) for file in campaign.receipts()[1:]] == [
        ("2.rep - r2 - counted.txt", "COMPTABILISÉ"), ("3.rep - r3 - duplicate.txt", "DOUBLON"),
        ("4.rep - r4 - rejected.txt", "REFUSÉ")]
    counted = campaign.lines("replays", env=CRON)[1]
    assert (counted["outcome"], counted["battle"]) == ("counted", "T4-sandstorm")
    assert french(counted["text"]) == "Victoire pour Terran dans la bataille T4-sandstorm."

    say(campaign, "end-turn", "--turn", 4)
    file = campaign.folder / "events.json"
    wait_until(lambda: file.exists() and re.search(rb"turn_end.*\n", file.read_bytes()))
    events = {event["event"]: french(event["text"])
              for event in map(json.loads, file.read_bytes().splitlines())}
    assert "faux départ" in events["hold"]
    assert "Victoire pour Terran dans la bataille T4-sandstorm" in events["verdict"]
    assert "Le tour 4 est terminé" in events["turn_end"]
    assert campaign.status()["phase"] == "moves"


def test_reports_pages_and_the_console(campaign):
    begin(campaign, start=BATTLE)
    campaign.submit(unclear_game())
    assert "Replays en attente" in say(campaign, "review")
    visitor = Console(campaign, env=CRON).visitor("gm", "terran")
    for path, words in [("", "Batailles à jouer"), ("play", "Vos batailles"),
                        ("review", "Replays en attente"), ("nowhere", "Page introuvable")]:
        assert words in french(visitor.get(path).text)
    say(campaign, "reject", "r1", "--reason", "Partie amicale")
    campaign.submit(win())
    say(campaign, "end-turn", "--turn", 4)
    for markup in ("text", "bbcode", "markdown"):
        assert "Victoire pour Terran dans la bataille" in say(
            campaign, "report", "--turn", 4, "--format", markup)
    assert "r2 (game.rep)" not in say(campaign, "report", "--turn", 4)
    for words in (["status"], ["log"], ["show", "r2"], ["statement", "terran"], ["verify"]):
        assert say(campaign, *words)
    pages = list(campaign.share.rglob("*.html"))
    assert len(pages) > 5
    for page in pages:
        html = page.read_text(encoding="utf-8")
        assert '<html lang="fr"' in html
        french(re.sub(r"(?s)<style.*?</style>|<[^>]*>", "\0", html))


# What no French player would write, and second words for things that already have one.
UNWANTED = re.compile(r"\b(?:(?:arène|achats|déplacements|batailles) (?:ouvre|ferme)(?:nt)?\b"
                      r"|(?-i:Côté) %|effectif|%s de jeu|clôtur|abîm|rejet|invalidez|map\b)", re.I)


def test_the_catalogue_keeps_to_a_players_words():
    catalogue = (SOURCE / "etc/po/fr.po").read_text(encoding="utf-8").replace('"\n"', "")
    translations = re.findall(r'(?m)^msgstr(?:\[\d\])? "(.*)"$', catalogue)
    assert len(translations) > 1000
    assert [text for text in translations if UNWANTED.search(text)] == []


def test_refusals(campaign):
    begin(campaign, start=MOVES)
    for order, words in [
            ("déplacer korhal -> ice", "pas de frontière entre Korhal et Ice Floe (R3)."),
            ("deplacer korhal", "Écrivez cet ordre sous la forme « déplacer A -> B »"),
            ("garnisson korhal", "Vouliez-vous dire « garnison » ?")]:
        assert words in say(campaign, "order", "terran", order, code=1)
    assert "Il n'y a pas de replay « r9 »." in say(campaign, "show", "r9", code=1)
    campaign.write(timezone="Paris")
    assert "Le fuseau horaire « Paris » n'existe pas." in say(campaign, "check", code=1)


def test_zero_and_one_are_singular(campaign):
    begin(campaign)
    for words in ("0 crédit", "1 crédit", "2 crédits"):
        assert f"Terran : {words}." in say(campaign, "statement", "terran")
        assert "Terran : le MJ accorde 1 crédit." in say(
            campaign, "adjust", "terran", "--credits", 1, "--reason", "Prime")


def test_a_deadline_gives_the_day_before_the_month(campaign):
    begin(campaign, start=MOVES, timezone="UTC", schedule={
        "moves": "mardi 23:00", "purchases": "mercredi 23:00", "battles": "dimanche 23:00"})
    found = re.search(r"Échéance : mardi (\d\d)/(\d\d)/(\d{4}) à 23 h 00 UTC\.",
                      say(campaign, "status"))
    assert datetime.date(*map(int, reversed(found.groups()))).isoweekday() == 2


def forms_of_the_rules_post(campaign):
    return re.findall(r"  !(.+)$", campaign.run("rules", env=CRON).out, re.MULTILINE)


def test_each_order_of_the_rules_post_does_what_the_english_one_does(campaign):
    operands = {"A": "korhal", "B": "sandstorm", "N": "5", "NAME": "Duke", "PSEUDO": "Duke",
                "MAP": "Triad", "CARTE": "Triad", "BATTLE": "T4-ice", "BATAILLE": "T4-ice",
                "CREDITS": "5", "CRÉDITS": "5",
                "TERRITORY": "korhal", "TERRITOIRE": "korhal", "WHY": "lag", "MOTIF": "lag"}
    campaign.init(start={**MOVES, "armies": {"terran": ["korhal", "ice"], "zerg": ["ice"]}})
    english = forms_of_the_rules_post(campaign)
    campaign.write(language="fr").run("reconfigure")
    translated = forms_of_the_rules_post(campaign)
    assert len(translated) == 19
    assert set(translated) & set(english) == {"xelnaga A -> B"}

    def answer(form):
        order = " ".join(operands.get(word, word) for word in form.split(" "))
        result = campaign.run("order", "terran", order, "--dry-run", code=None)
        return result.out + result.err

    for ours, theirs in zip(translated, english):
        assert answer(ours) == answer(theirs)


@pytest.mark.parametrize("markup", ["text", "bbcode", "markdown"])
def test_the_rules_post_gives_no_order_when_it_comes_back_in_the_thread(campaign, markup):
    begin(campaign, start=MOVES)
    post = campaign.run("rules", "--format", markup, env=CRON).out
    assert "Donner ses ordres" in french(post)
    answers = say(campaign, "import", "-", stdin=f"== #1 Raynor\n{post}\n!fini\n".encode())
    assert answers.startswith("#1 Raynor [exécuté] fini Terran : phase finie. Tour 4 :")


NAMED_FACTIONS = [
    {"id": "terran", "name": "Les Templiers", "race": "terran", "commander": "Raynor"},
    {"id": "zerg", "name": "L'Essaim", "race": "zerg", "commander": "Kerrigan"},
    {"id": "protoss", "name": "Le Dominion", "race": "protoss", "commander": "Artanis"},
]
# No word of French holds one of these ids.
NAMED_LANDS = [
    {"id": "zz1", "name": "Aiur", "map": "(6)Korhal", "capital_of": "terran", "borders": ["zz4"]},
    {"id": "zz2", "name": "Les Steppes", "map": "(8)Char", "capital_of": "zerg",
     "borders": ["zz4"]},
    {"id": "zz3", "name": "Le Temple", "map": "(6)Shakuras", "capital_of": "protoss",
     "borders": ["zz5"]},
    {"id": "zz4", "name": "La Rivière", "map": "(5)Dust Bowl", "borders": ["zz5"]},
    {"id": "zz5", "map": "(3)Ice Floe", "bonus": "shield"},
]
NAME = r"(?:Les Templiers|L'Essaim|Le Dominion|Aiur|Les Steppes|Le Temple|La Rivière)"
CLUMSY = re.compile(rf"\b(?:de|à|que|du|au) {NAME}"
                    rf"|(?:^|[.:,-] ){NAME} (?!(?:et|ou|contre|sur|en|commande)\b)[a-zà-ÿ]+",
                    re.MULTILINE)
TERRITORY_ID = re.compile(r"(?<!T\d-)zz\d")
FIRST_TURN = """
== #1 Kerrigan
!attaquer la Rivière depuis les Steppes
!garnison au Temple
!danser
== #2 Raynor
!déplacer d'Aiur à la Rivière
!acheter une garnison sur Aiur
!acheter une armée
== #3 Artanis
!je déplace mon armée du Temple vers Ice Floe
!déplacer Ice Floe vers Aiur
!fini
"""


def visible(html):
    return unescape(re.sub(r"(?s)<style.*?</style>|<[^>]*>", "\0", html))


def test_names_are_shown_everywhere_in_french_that_suits_them(campaign):
    begin(campaign, factions=NAMED_FACTIONS, territories=NAMED_LANDS, timezone="Europe/Paris",
          start={"credits": {"terran": 40, "zerg": 30, "protoss": 30},
                 "control": {"zerg": ["zz4"]}})
    said = [say(campaign, "import", "-", stdin=FIRST_TURN.encode()), say(campaign, "status")]
    console = Console(campaign, env=CRON).visitor("gm", "protoss")
    console.press(console.get("play"), "Acheter", order="garnison zz3")
    said += [console.get(path).text for path in ("", "play", "play?from=zz3", "review")]
    said += [say(campaign, "advance", "--phase", phase) for phase in ("moves", "purchases")]
    said += [read(file) for file in (campaign.share / "battles").glob("*.txt")]
    assert "Bataille T0-zz4, sur La Rivière, (5)Dust Bowl" in said[-1]
    game = replays.game([["Raynor:terran"], ["Kerrigan:zerg"]], MAP, winner=1)
    assert campaign.submit(game)["outcome"] == "counted"
    why = ("--reason", "Erreur")
    for words in (["adjust", "protoss", "--credits", 3, *why], ["end-turn", "--turn", 0],
                  ["order", "terran", "arène sur Triad"],
                  ["amend", "T0-zz4", "--winner", "terran", *why, "--dry-run"],
                  ["place", "zerg", "army", "la rivière", *why, "--dry-run"],
                  ["report", "--turn", 0], ["report"], ["rules"], ["log"], ["status"],
                  ["show", "r1"], ["review"], ["statement", "protoss"],
                  ["statement", "terran"], ["statement", "zerg"]):
        said.append(say(campaign, *words))
    assert "La Rivière, territoire défendu lors de la bataille T0-zz4" in said[-1]
    for file in campaign.share.rglob("*"):
        if file.suffix in (".txt", ".bbcode", ".md"):
            said.append(file.read_text(encoding="utf-8-sig"))
        elif file.suffix in (".html", ".svg"):
            said.append(visible(file.read_text(encoding="utf-8")))
    for text in said:
        assert CLUMSY.findall(text) == [], text
        assert TERRITORY_ID.findall(text) == [], text
        assert re.findall(r"\d{4}-\d\d-\d\d \d\d:\d\d(?!\))", text) == [], text
    assert campaign.status()["factions"]["zerg"]["territories"] == ["zz2", "zz4"]


def test_reconfigure_follows_a_new_name(campaign):
    begin(campaign, factions=NAMED_FACTIONS, territories=NAMED_LANDS)
    campaign.write(territories=[*NAMED_LANDS[:4], {**NAMED_LANDS[4], "name": "La Banquise"}])
    assert "La Banquise" in say(campaign, "reconfigure")
    assert "une armée quitte Le Temple pour La Banquise" in say(
        campaign, "order", "protoss", "déplacer du Temple à la Banquise")
    assert "La Banquise" in (campaign.share / "index.html").read_text(encoding="utf-8")
    campaign.run("verify")


def test_the_report_tells_the_turn_and_ends_briefly_with_what_was_refused(campaign):
    begin(campaign, factions=NAMED_FACTIONS, territories=NAMED_LANDS)
    noise = "".join(f"!danser {'très ' * 20}fort {count}\n" for count in range(7))
    say(campaign, "import", "-", stdin=f"{FIRST_TURN}== #4 Raynor\n{noise}".encode())
    say(campaign, "end-turn", "--turn", 0)
    told, refused = say(campaign, "report", "--turn", 0).split("-- Ordres refusés --")
    assert "une armée quitte Aiur pour La Rivière" in told and "Classement" in told
    assert "danser" not in told and "efus" not in told
    assert "(#3) Le Dominion, « déplacer Ice Floe vers Aiur »." in refused
    assert "fort" not in refused and "Les Templiers : 4 autres lignes." in refused
    assert len(refused) < 1200 and "--" not in refused
    page = visible((campaign.share / "pages/turn-0.html").read_text(encoding="utf-8"))
    assert "fort 6" in page


def test_factions_that_are_all_awaited_are_joined_by_et(campaign):
    begin(campaign, factions=NAMED_FACTIONS, territories=NAMED_LANDS,
          start={**MOVES, "time": "2001-01-01 00:00"},
          schedule={"moves": "mar 23:00", "purchases": "mer 23:00", "battles": "dim 23:00"})
    waiting = say(campaign, "advance", "--if-due", code=None)
    assert "Les Templiers, L'Essaim et Le Dominion" in waiting
