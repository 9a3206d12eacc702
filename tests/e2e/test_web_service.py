"""The console as a server: its options, its limits, a crowd, and nginx in front."""
import os
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from urllib.parse import urljoin, urlsplit

import pytest
from console import DUST_BOWL, MULTIPART, Console, Visitor, multipart, tells
from harness import BATTLE, TIMEOUT_S, environment, program, wait_until
from nginx import Proxy
from replays import duel

MIB = 1024 * 1024


def won_by_raynor(**options):
    return duel("Raynor:terran", "Kerrigan:zerg", DUST_BOWL, **options)


@pytest.fixture
def console(campaign):
    return Console(campaign.init(start=BATTLE))


def test_options_and_exit_codes(console, tmp_path):
    def run(*words):
        done = subprocess.run([program("bwledger-web"), "-C", console.campaign.folder, *words],
                              env=environment(), capture_output=True, text=True, timeout=TIMEOUT_S)
        return done.returncode, done.stdout + done.stderr

    for words, code, said in [
        (["--help"], 0, "default: 127.0.0.1:8642"), (["--version"], 0, "bwledger-web 1."),
        (["--port"], 2, "--help"), (["war"], 2, "-C"), (["--idle", "0"], 2, "1s to 1h"),
        (["--listen", "8642"], 2, "HOST:PORT"), (["--listen", ":0"], 2, "HOST:PORT"),
        (["--listen", "127.0.0.1:65536"], 2, "HOST:PORT"),
        (["--listen", urlsplit(console.url).netloc], 4, "already in use"),
        (["--listen", "127.0.0.1:0", "-C", tmp_path], 1, "no campaign"),
    ]:
        result = run(*words)
        assert result[0] == code and said in result[1], result


def test_systemd_hears_ready_watchdog_and_stopping(campaign, tmp_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        name = f"bwledger-web-test-{os.getpid()}"
        systemd.bind("\0" + name)
        systemd.settimeout(TIMEOUT_S)
        console = Console(campaign.init(start=BATTLE),
                          env={"NOTIFY_SOCKET": "@" + name, "WATCHDOG_USEC": "300000"})
        assert systemd.recv(999).decode() == f"READY=1\nSTATUS={console.url}"
        assert systemd.recv(999) == b"WATCHDOG=1"
        stalled, _ = console.visitor("zerg").begin_upload(b"x" * 999)
        with closing(stalled):
            console.process.child.terminate()
            wait_until(lambda: systemd.recv(999) == b"STOPPING=1")
            assert console.process.wait() == 0


def test_body_sizes(console):
    zerg = console.visitor("zerg")
    assert "over 16 KiB" in zerg.press(zerg.get("play"), "Send", 413, order="x" * 17000).text
    assert "over 16 MiB" in zerg.upload(bytes(17 * MIB), status=413).text
    assert zerg.send("POST", "play/order", iter([b"x" * 9000] * 2)).status == 413
    assert zerg.send("POST", "play/upload", None, {"Content-Length": str(1 << 40)}).status == 413
    files = [(f"{number}.rep", b"x") for number in range(101)]
    assert "100 files at most" in zerg.press(zerg.get("play"), "Upload", 413, file=files).text
    assert console.campaign.replays() == []
    assert tells(zerg.upload(bytes(16 * MIB)), "r1", "game.rep", "rejected")


def test_damaged_forms_change_nothing(console):
    zerg = console.visitor("zerg")
    stamp = zerg.get("play").stamp
    journal = console.campaign.lines("log")
    for change in ({"order": b"ally \xff"}, {"order": "ally a\0b"}, {"turn": "x"}, {"nonce": ""},
                   {f"field{i}": "x" for i in range(40)}):
        assert zerg.post("play/order", {**stamp, "order": "ally Duke", **change}).status == 400
    cut = multipart({**stamp, "file": ("a.rep", won_by_raynor())})[:-200]
    assert zerg.send("POST", "play/upload", cut, {"Content-Type": MULTIPART}).status == 400
    assert console.campaign.lines("log") == journal and console.campaign.replays() == []


def test_a_ledger_that_cannot_be_read_is_a_503_until_it_can(console):
    zerg = console.visitor("zerg")
    page, ledger = zerg.get("play"), console.campaign.ledger.read_bytes()
    console.campaign.ledger.write_bytes(b"x" * len(ledger))
    for reply in zerg.get(""), zerg.press(page, "Name this ally", 503, operand="Duke"):
        assert reply.status == 503 and "nothing was changed" in reply.text
    console.campaign.ledger.write_bytes(ledger)
    assert "Duke" in zerg.press(page, "Name this ally", operand="Duke").text


def test_uploads_an_hour_are_counted_for_each_faction(console):
    zerg = console.visitor("zerg")
    form = {**zerg.get("play").stamp, "file": ("junk.rep", b"junk")}
    assert [zerg.post("play/upload", form).status for _ in range(61)] == [303] * 60 + [429]
    assert "60 uploads an hour" in zerg.upload(b"junk", status=429).text
    assert "counted" in console.visitor("terran").upload(won_by_raynor()).text


def test_uploads_at_once_are_counted_until_they_end(console):
    zerg = console.visitor("zerg")
    with ExitStack() as stack:
        for _ in range(4):
            stack.enter_context(closing(zerg.begin_upload(b"x" * 999)[0]))
        assert "4 uploads under way" in zerg.upload(b"junk", status=429).text
        console.visitor("terran").upload(b"junk")
    form = {**zerg.get("play").stamp, "file": ("junk.rep", b"junk")}
    wait_until(lambda: zerg.post("play/upload", form).status == 303)


def test_a_silent_connection_is_closed(campaign):
    visitor = Console(campaign.init(), "--idle", "1s").visitor()
    with closing(visitor.connect()) as connection:
        connection.send(b"GET / HT")
        connection.sock.settimeout(20)
        assert connection.sock.recv(1) == b""


def test_too_many_connections_are_told_so(console):
    visitor = console.visitor()
    with ExitStack() as stack:
        for _ in range(400):
            stack.enter_context(closing(visitor.connect())).connect()
        page = visitor.get("")
        assert (page.status, page.headers["Retry-After"]) == (503, "60")
        assert "too many visitors" in page.text
    wait_until(lambda: visitor.get("").status == 200)


def test_fifty_clients_with_drops_and_a_stalled_upload(console):
    campaign = console.campaign
    daemon = campaign.start("bwledgerd")
    visitors = [console.visitor("terran", "gm"), console.visitor("zerg")]
    games = [won_by_raynor() for _ in range(23)]
    stalled, rest = visitors[0].begin_upload(games[22])

    def client(number):
        visitor = visitors[number % 2]
        paths = ["", "play", "pages/battle-T4-sandstorm.html", "pages/style.css"]
        statuses = [visitor.send("GET", path).status for path in paths]
        if number % 3 == 0:
            campaign.drop(games[number // 3], f"drop{number}.rep")
        if number % 10 == 0:
            statuses.append(visitor.send("GET", "review").status)
        if number % 11 == 0:
            visitor.upload(games[17 + number // 11])
        if number < 20:
            visitor.press(visitor.get("play"), "Name this ally", operand=f"Friend{number}")
        return statuses

    with ThreadPoolExecutor(50) as pool:
        assert {status for statuses in pool.map(client, range(50)) for status in statuses} == {200}
    stalled.send(rest)
    assert stalled.getresponse().status == 303
    wait_until(lambda: len(campaign.receipts()) == len(games), "a receipt for each file")
    daemon.stop()
    console.process.stop()
    assert [file["outcome"] for file in campaign.replays()].count("counted") == 1
    assert len(campaign.replays()) == len(games)
    assert console.process.log.count(" ally Friend") == 20
    campaign.run("verify")


def test_the_manuals_nginx_recipe_with_tls(campaign, tmp_path):
    proxy = Proxy(campaign, tmp_path, start=BATTLE)
    url, console = proxy.url, proxy.console
    visitor = Visitor(url, proxy.certificate)
    links = [campaign.json("link", who)["url"] for who in ("terran", "gm")]
    cookie = visitor.send("GET", links[0]).headers["Set-Cookie"]
    assert "; Path=/war/;" in cookie and cookie.endswith("; Secure")
    pages = [visitor.get(link) for link in links]
    assert [page.url for page in pages] == [url + "play", url + "review"]
    pages += [visitor.upload(won_by_raynor()), visitor.upload(bytes(2 * MIB)), visitor.get(""),
              visitor.press(pages[1], "End the turn…"),
              visitor.press(pages[0], "Send", 409, order="fly")]
    assert "counted" in pages[2].text
    for target in {urljoin(page.url, href) for page in pages
                   for href in page.values("a", "href") + page.values("link", "href")
                   if not href.startswith("#")}:
        assert target.startswith(url) and visitor.get(target).status == 200, target
    assert visitor.press(pages[5], "Close it").url.startswith(url + "review?")
    console.process.stop()
    assert visitor.get(links[0]).status == 502
    proxy.process.stop()
    logs = (tmp_path / "access.log").read_text() + (tmp_path / "error.log").read_text()
    assert "GET /war/play" in logs
    assert not any(link.split("/")[-1] in logs for link in links)
