"""Who may do what on the console."""
import re
from urllib.parse import urlencode

import pytest
from console import DUST_BOWL, Console, Visitor
from harness import BATTLE, SOURCE, Campaign, commands
from replays import plan, write

PUBLIC = ["", "index.html", "console.css", "pages/style.css", "pages/turn-4.html",
          "pages/battle-T4-sandstorm.html", "pages/players.html", "pages/statement-zerg-0.html",
          "pages/r1.rep", "reports/turn-4.txt", "reports/turn-4.svg", "STATUS.txt"]
SCREENS = ["play", "review"]
GUESTS = ["guest", "guest/upload", "guest/signout"]
POSTED_ONLY = ["play/order", "play/concede", "play/upload", "review/pin", "review/thread",
               "review/close", "play/invite", "play/signout", "review/signout"]
ACTION_FORMS = [f"review/{name}" for name in """
    reconfigure link invite order import allow submit advance end-turn extend pause resume
    accept reject alias
    pin-map unalias unpin-map forfeit uphold adjust place remove give commander retire amend void
    strike rewind
    publish rebuild""".split()]
FORMS = ACTION_FORMS + POSTED_ONLY
CHAT = "words for the GM alone"
GAME = plan([["Raynor:terran"], ["Kerrigan:zerg"]], DUST_BOWL, winner=None, saver="observer",
            chat=[{"frame": 19900, "slot": 1, "text": CHAT}])


@pytest.fixture
def console(campaign):
    campaign.init(start=BATTLE).submit(write(GAME))
    return Console(campaign)


def test_no_route_is_missing_from_this_test_or_the_manual(console):
    header = (SOURCE / "daemon/web/console/form.h").read_text()
    routes = {"PAGE_PLAY": "play", "PAGE_REVIEW": "review"}
    for name, parent, rest in re.findall(r'#define (PATH_\w+) (\w+)? ?(?:"(.*)")?', header):
        routes[name] = routes.get(parent, "") + rest
    assert set(routes.values()) == {*SCREENS, *GUESTS, *POSTED_ONLY, "review/"}
    gm = console.visitor("gm")
    pages = [f"review/{name}" for name in commands()]
    assert [page for page in pages if "csrf" in gm.send("GET", page).stamp] == ACTION_FORMS
    manual = (SOURCE / "docs/web.md").read_text()
    assert [route for route in SCREENS + GUESTS + FORMS if f"`/{route}`" not in manual] == []


def test_every_route_with_every_identity(console):
    revoked = console.visitor("terran", "gm")
    old_stamps = {screen: revoked.get(screen).stamp for screen in SCREENS}
    nobody, right, wrong, gm = (console.visitor(*who) for who in ([], ["terran"], ["zerg"], ["gm"]))
    owners = {"play": right, "review": gm}
    ledger = console.campaign.ledger.read_bytes()

    for visitor in (nobody, wrong, right, gm, revoked):
        for path in PUBLIC:
            page = visitor.send("GET", path)
            assert page.status == 200, path
            assert path.endswith(".rep") or CHAT.encode() not in page.body
            assert visitor.send("POST", path, "").status == 405
    for method in ("GET", "HEAD"):
        for screen, statuses in ("play", [401, 200, 200, 403, 401]), \
                                ("review", [401, 403, 403, 200, 401]):
            assert [visitor.send(method, screen).status
                    for visitor in (nobody, wrong, right, gm, revoked)] == statuses
    assert CHAT in gm.get("review").text and CHAT not in right.get("play").text

    for path in ("review/log", "review/replays", "review/show?id=r1"):
        assert [visitor.send("GET", path).status
                for visitor in (nobody, wrong, right, gm, revoked)] == [401, 403, 403, 200, 401]

    for path in FORMS:
        screen = path.split("/")[0]
        owner = owners[screen]
        form = {**owner.get(screen).stamp, "order": "ally Duke", "confirm": "yes", "force": "yes"}
        for visitor, status in (nobody, 401), (revoked, 401), (wrong, 403), (right, 403), (gm, 403):
            if visitor is not owner:
                assert visitor.post(path, form).status == status, path
        assert revoked.post(path, {**form, **old_stamps[screen]}).status == 401
        for csrf in ("", old_stamps[screen]["csrf"]):
            assert owner.post(path, {**form, "csrf": csrf}).status == 403
        for method in ("GET", "HEAD", "PUT"):
            page = owner.send(method, f"{path}?{urlencode(form)}")
            assert (page.status, page.headers["Allow"]) == (
                (405, "POST") if path in POSTED_ONLY else
                (405, "GET, HEAD, POST") if method == "PUT" else (200, None))
    assert console.campaign.ledger.read_bytes() == ledger

    for path in FORMS:
        screen = path.split("/")[0]
        # Let in, and then previewed, carried out, or refused for its empty fields.
        status = owners[screen].post(path, owners[screen].get(screen).stamp).status
        assert status in (200, 303, 409), path
    assert right.get("play").status == gm.get("review").status == 401


def test_a_guests_link_hands_in_replays_and_does_nothing_else(console):
    terran, guest = console.visitor("terran"), console.visitor()
    (link,) = re.findall(r"signin/\w+", terran.press(terran.get("play"), "invite").text)
    page = guest.get(link)
    assert page.url.endswith("/guest") and set(page.forms) == {"upload", "signout"}
    assert CHAT not in page.text
    ledger = console.campaign.ledger.read_bytes()
    for path in SCREENS + FORMS + ["review/log", "review/show?id=r1"]:
        assert guest.send("GET", path).status == 403, path
        assert guest.post(path, {**page.stamp, "order": "done"}).status == 403, path
    for path in ("guest/order", "guest/invite"):
        assert guest.post(path, {**page.stamp, "order": "done"}).status == 405
    # Nor is its secret taken from another role's cookie.
    ((name, secret),) = guest.cookies.items()
    other = console.visitor()
    other.cookies = {name.replace("guest", role): secret for role in SCREENS}
    assert [other.get(screen).status for screen in SCREENS] == [401, 401]
    assert console.campaign.ledger.read_bytes() == ledger
    assert "rejected" in guest.press(page, "Upload", file=("junk.rep", b"junk")).text
    assert "web:terran/guests /guest/upload" in console.process.log


@pytest.mark.parametrize("words", ["invite terran", "invite terran --revoke", "link terran",
                                   "commander terran Duke --reason x"])
def test_a_guests_link_ends_with_the_factions(console, words):
    guest, other = console.visitor("terran/guests"), console.visitor("zerg/guests")
    console.campaign.run(*words.split())
    assert (guest.get("guest").status, other.get("guest").status) == (401, 200)


def test_a_faction_invites_only_its_own_guests(console):
    guest, terran = console.visitor("zerg/guests"), console.visitor("terran")
    terran.press(terran.get("play"), "Revoke it", faction="zerg")
    assert guest.get("guest").status == 200


def test_a_faction_orders_only_for_itself(console):
    zerg = console.visitor("zerg")
    preview = zerg.press(zerg.get("play?faction=terran"), "Concede…", faction="terran")
    zerg.confirm(preview)
    assert console.campaign.status()["factions"]["terran"]["armies"] == ["sandstorm"]
    assert console.campaign.status()["factions"]["zerg"]["armies"] == []


def test_a_link_revoked_during_an_upload_hands_in_nothing(console):
    connection, rest = console.visitor("zerg").begin_upload(write(GAME))
    console.link("zerg")
    connection.send(rest)
    assert connection.getresponse().status == 401
    assert len(console.campaign.replays()) == 1


def test_the_secret_is_only_ever_in_the_cookie(console):
    link = console.link("terran")
    secret = link.split("/")[-1]
    visitor = console.visitor()
    assert visitor.send("GET", link[:-1]).status == 401 and visitor.cookies == {}
    signed_in = visitor.send("GET", link)
    assert signed_in.headers["Location"] == "../play"
    assert signed_in.headers["Set-Cookie"].split("; ")[1:] == [
        "Path=/", "Max-Age=31536000", "HttpOnly", "SameSite=Lax"]
    pages = [signed_in, visitor.get(""), visitor.upload(b"junk"), visitor.get(link + "/x"),
             visitor.send("POST", link, ""), visitor.get("nowhere")]
    console.process.stop()
    for page in pages:
        assert secret.encode() not in page.body
        assert page.headers["Referrer-Policy"] == "no-referrer"
        assert page.headers["Cache-Control"] == "no-store"
        assert page.headers["X-Content-Type-Options"] == "nosniff"
        policy = page.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
    files = [file for file in console.campaign.folder.rglob("*") if file.is_file()]
    assert console.process.log_file in files
    assert [file for file in files if secret.encode() in file.read_bytes()] == []


def test_the_public_address_scopes_the_cookie(campaign):
    console = Console(campaign.init(web={"url": "https://example.org/games/war"}))
    cookie = console.visitor().send("GET", console.link("gm")).headers["Set-Cookie"]
    assert "; Path=/games/war/;" in cookie and cookie.endswith("; Secure")


def test_one_browser_holds_the_links_of_two_roles_and_two_campaigns(console, tmp_path):
    other = Campaign(tmp_path / "other")
    try:
        second = Console(other.init(start=BATTLE))
        visitor = console.visitor("gm", "terran")
        visitor.get(second.url + second.link("zerg"))
        assert [visitor.get(url + screen).status for url in (console.url, second.url)
                for screen in SCREENS] == [200, 200, 200, 403]
    finally:
        other.close()


def test_a_form_and_its_cookie_outlive_a_restart(console):
    visitor = console.visitor("zerg")
    form = {**visitor.get("play").stamp, "order": "ally Duke"}
    console.process.stop()
    again = Visitor(Console(console.campaign).url)
    again.cookies = visitor.cookies
    assert again.post("play/order", form).status == 303


def test_only_the_site_is_served(console):
    console.campaign.submit(b"a private letter", "letter.rep")
    visitor = console.visitor()
    for path in ("ledger.db", "campaign.yaml", "pages/%2e%2e/ledger.db", "pages/r2.rep",
                 "pages/turn-9.html", "pages/battle-%ff.html", "%3Cb%3E", "playground"):
        assert visitor.send("GET", path).status == 404, path
    assert visitor.get("pages/r1.rep").body == write(GAME)
