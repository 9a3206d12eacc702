"""Starts bwledger-web, and visits it as a browser with no script would."""
import html
import http.client
import re
import socket
import ssl
from html.parser import HTMLParser
from pathlib import Path
from typing import Any, Optional
from urllib.parse import urlencode, urljoin, urlsplit

from harness import TIMEOUT_S, Campaign, wait_until

BOUNDARY = "------------------------7c1d0a5e9b3f"
MULTIPART = f"multipart/form-data; boundary={BOUNDARY}"
DUST_BOWL = "(5)Dust Bowl"
Fields = dict[str, Any]


def multipart(fields: Fields) -> bytes:
    """A value is a text, a file as (name, bytes), or a list of those."""
    body = b""
    for name, value in [(name, each) for name, values in fields.items()
                        for each in (values if isinstance(values, list) else [values])]:
        file, data = value if isinstance(value, tuple) else (None, value.encode())
        naming = f'; filename="{file}"' if file is not None else ""
        body += (f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="{name}"{naming}\r\n\r\n'
                 ).encode() + data + b"\r\n"
    return body + f"--{BOUNDARY}--\r\n".encode()


class Page(HTMLParser):
    def __init__(self, url: str, response: http.client.HTTPResponse):
        super().__init__()
        self.url = url
        self.status = response.status
        self.headers = response.headers
        self.body = response.read()
        self.tags: list[tuple[str, Fields]] = []
        # By label: where each button posts, and what it sends besides the fields to fill in.
        self.buttons: dict[str, tuple[str, Fields]] = {}
        # The same by the last word of the path, for the first form that posts there.
        self.forms: dict[str, tuple[str, Fields]] = {}
        self._action, self._hidden, self._label = "", {}, None
        if self.headers.get_content_type() == "text/html":
            self.feed(self.body.decode())

    def handle_starttag(self, tag: str, attributes: Any) -> None:
        found = dict(attributes)
        self.tags.append((tag, found))
        if tag == "form":
            self._action, self._hidden = found["action"], {}
        elif tag == "input" and found.get("type") == "hidden":
            self._hidden[found["name"]] = found["value"]
        elif tag == "button" and "form" not in found:
            self._label, self._button = "", found

    def handle_data(self, data: str) -> None:
        if self._label is not None:
            self._label += data

    def handle_endtag(self, tag: str) -> None:
        if tag == "button" and self._label is not None:
            own = {self._button["name"]: self._button["value"]} if "name" in self._button else {}
            action = urljoin(self.url, self._button.get("formaction", self._action))
            self.buttons.setdefault(self._label, (action, {**self._hidden, **own}))
            self.forms.setdefault(action.split("/")[-1], (action, dict(self._hidden)))
            self._label = None

    @property
    def text(self) -> str:
        return html.unescape(re.sub(r"<[^>]*>", "", self.body.decode()))

    @property
    def stamp(self) -> Fields:
        """The fields that all its forms carry."""
        return {found["name"]: found["value"] for _, found in self.tags
                if found.get("name") in ("csrf", "nonce", "turn", "phase")}

    @property
    def filled(self) -> Fields:
        """What a browser would send for the fields that are shown, files aside."""
        fields = {}
        for tag, found in self.tags:
            if tag == "select":
                fields[chosen := found["name"]] = ""
            elif tag == "option" and "selected" in found:
                fields[chosen] = found["value"]
            elif tag == "input" and found.get("type") not in ("hidden", "file") and (
                    found.get("type") != "checkbox" or "checked" in found):
                fields[found["name"]] = found.get("value", "")
        areas = re.findall(r'(?s)<textarea name="(\w+)".*?>\n?(.*?)</', self.body.decode())
        for name, text in areas:
            fields[name] = html.unescape(text)
        return fields

    def part(self, name: str) -> str:
        """The text of the panel with this id; empty if there is none."""
        found = re.search(f'(?s)<section class="panel" id="{name}">.*?</section>',
                          self.body.decode())
        return html.unescape(re.sub(r"<[^>]*>", "", found[0])) if found else ""

    def values(self, tag: str, attribute: str) -> list[str]:
        return [found[attribute] for name, found in self.tags if name == tag and attribute in found]


def tells(page: Page, *words: str) -> bool:
    """Whether one heading has all these words."""
    return any(all(word in heading for word in words)
               for heading in re.findall("<h3.*?</h3>", page.body.decode()))


class Visitor:
    def __init__(self, url: str, certificate: Optional[Path] = None):
        self.url = url
        self.tls = ssl.create_default_context(cafile=certificate) if certificate else None
        self.cookies: dict[str, str] = {}

    def connect(self, url: str = "") -> http.client.HTTPConnection:
        host = urlsplit(url or self.url).netloc
        if self.tls is not None:
            return http.client.HTTPSConnection(host, timeout=TIMEOUT_S, context=self.tls)
        return http.client.HTTPConnection(host, timeout=TIMEOUT_S)

    @property
    def cookie(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def send(self, method: str, path: str, body: Any = None,
             headers: Optional[Fields] = None) -> Page:
        """One request. A redirect is not followed."""
        url = urljoin(self.url, path)
        connection = self.connect(url)
        try:
            connection.request(method, urlsplit(url)._replace(scheme="", netloc="").geturl(), body,
                               {"Cookie": self.cookie, **(headers or {})})
            page = Page(url, connection.getresponse())
        finally:
            connection.close()
        for cookie in page.headers.get_all("Set-Cookie", []):
            self.cookies.update([cookie.split(";")[0].split("=")])
        return page

    def follow(self, page: Page) -> Page:
        return self.get(urljoin(page.url, page.headers["Location"])) if page.status == 303 else page

    def get(self, path: str) -> Page:
        return self.follow(self.send("GET", path))

    def post(self, path: str, fields: Fields) -> Page:
        if "file" in fields or "text" in fields:
            return self.send("POST", path, multipart(fields), {"Content-Type": MULTIPART})
        return self.send("POST", path, urlencode(fields),
                         {"Content-Type": "application/x-www-form-urlencoded"})

    def press(self, page: Page, label: str, status: int = 200, **typed: Any) -> Page:
        """`label` is a button's, or a key of the page's `forms`."""
        action, fields = page.buttons.get(label) or page.forms[label]
        reply = self.follow(self.post(action, {**fields, **typed}))
        assert reply.status == status, reply.text
        return reply

    def confirm(self, preview: Page, status: int = 200) -> Page:
        assert preview.values("section", "id") == ["preview"], preview.text
        return self.press(preview, next(iter(preview.buttons)), status)

    def act(self, page: Page, label: str, **typed: Any) -> Page:
        """Presses a button that must lead to a preview, and confirms."""
        return self.confirm(self.press(page, label, **typed))

    def upload(self, data: bytes, name: str = "game.rep", status: int = 200) -> Page:
        return self.press(self.get("play"), "Upload", status, file=(name, data))

    def begin_upload(self, data: bytes) -> tuple[http.client.HTTPConnection, bytes]:
        """Sends half of an upload once it is admitted, and returns the rest."""
        body = multipart({**self.get("play").stamp, "file": ("slow.rep", data)})
        connection = self.connect()
        connection.request("POST", "/play/upload", None, {
            "Cookie": self.cookie, "Content-Type": MULTIPART, "Content-Length": str(len(body)),
            "Expect": "100-continue"})
        assert connection.sock.recv(12, socket.MSG_PEEK | socket.MSG_WAITALL) == b"HTTP/1.1 100"
        connection.send(body[:len(body) // 2])
        return connection, body[len(body) // 2:]


class Console:
    def __init__(self, campaign: Campaign, *words: Any, **options: Any):
        self.campaign = campaign
        self.process = campaign.start("bwledger-web", "--listen", "127.0.0.1:0", *words, **options)
        wait_until(lambda: "\n" in self.process.log, "the console's address")
        self.url = re.findall(r"http://\S+/", self.process.log)[0]

    def link(self, who: str) -> str:
        """Of "gm", a faction or "FACTION/guests", relative to the console's root."""
        faction, _, guests = who.partition("/")
        return self.campaign.json("invite" if guests else "link", faction)["path"].lstrip("/")

    def visitor(self, *holders: str) -> Visitor:
        visitor = Visitor(self.url)
        for who in holders:
            assert visitor.get(self.link(who)).status == 200
        return visitor
