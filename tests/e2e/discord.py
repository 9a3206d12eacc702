"""A stand-in for Discord on loopback: one channel, and a file host on another port.

Where ../shared/discord/discord-openapi.json is present, each request and reply is checked against
it. What breaks that description, or a rule of Discord's docs, is listed in `complaints`.
"""
import email
import email.policy
import functools
import json
import re
import sys
import threading
import time
from dataclasses import dataclass, field
from datetime import datetime, timezone
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Callable, Optional
from urllib.parse import parse_qsl, urlsplit

import jsonschema

from harness import SOURCE

Json = dict[str, Any]

DESCRIPTION = SOURCE.parent / "shared" / "discord" / "discord-openapi.json"
TOKEN = "c3RhbmQtaW4tZm9yLWRpc2NvcmQ.tEsTeD.never-valid-anywhere_0123456789"
CHANNEL, BOT = "900000000000000001", "900000000000000002"
EPOCH_MS = 1420070400000
NONCE_WINDOW_S = 120
ROUTES = ("/users/@me", "/applications/@me", "/channels/{channel_id}",
          "/channels/{channel_id}/messages", "/channels/{channel_id}/messages/{message_id}")
PERMISSIONS = frozenset({"view", "history", "send", "attach"})
# Those that end in "after" carry the request out first.
FAULTS = ("429", "500", "html", "garbage", "slowmode",
          "nothing", "half after", "nothing after", "502 after")


@functools.cache
def description() -> Optional[Json]:
    return json.loads(DESCRIPTION.read_bytes()) if DESCRIPTION.exists() else None


@functools.lru_cache(maxsize=4096)
def breaches(schema: str, value: str) -> list[str]:
    """Both as JSON text, so that a message is checked once however often it is listed."""
    whole = {**json.loads(schema), "components": (description() or {})["components"]}
    errors = jsonschema.Draft202012Validator(whole).iter_errors(json.loads(value))
    return [f"{list(error.path)}: {error.message[:200]}" for error in errors]


def user(user_id: str, name: str = "somebody", **more: Any) -> Json:
    return {"id": user_id, "username": name, "avatar": None, "discriminator": "0",
            "public_flags": 0, "flags": 0, "global_name": name, "primary_guild": None, **more}


def stamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, timezone.utc).isoformat()


@dataclass
class Request:
    method: str
    path: str
    query: dict[str, str]
    headers: Any
    body: bytes
    at: float = field(default_factory=time.monotonic)


@dataclass
class Reply:
    status: int
    value: Any
    headers: dict[str, str] = field(default_factory=dict)


def failure(status: int, code: int) -> Reply:
    return Reply(status, {"code": code, "message": "As Discord would say"})


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Server"

    def log_message(self, *ignored: Any) -> None:
        pass

    def do_GET(self) -> None:
        size = int(self.headers.get("Content-Length", 0))
        address = urlsplit(self.path)
        request = Request(self.command, address.path, dict(parse_qsl(address.query)),
                          self.headers, self.rfile.read(size))
        reply, fault = (None, "") if len(request.body) < size else self.server.answer(request)
        self.close_connection = reply is None or fault.startswith("half")
        if reply is None:
            return
        is_json = not isinstance(reply.value, bytes)
        body = json.dumps(reply.value).encode() if is_json else reply.value
        self.send_response_only(reply.status)
        for name, value in {"Content-Type": "application/json" if is_json else "text/html",
                            "Content-Length": len(body), **reply.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body[:len(body) // 2] if fault.startswith("half") else body)

    do_POST = do_GET


class Server(ThreadingHTTPServer):
    def __init__(self, owner: "Discord", serve: Callable[[Request], Reply], log: list[Request]):
        super().__init__(("127.0.0.1", 0), Handler)
        self.owner, self.serve, self.log = owner, serve, log
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def handle_error(self, *ignored: Any) -> None:
        """Only a killed program's connection may fail."""
        if not isinstance(error := sys.exc_info()[1], ConnectionError):
            self.owner.complaints.append(repr(error))

    def answer(self, request: Request) -> tuple[Optional[Reply], str]:
        with self.owner.lock:
            self.log.append(request)
            fault = self.owner.fault(request) or ""
            reply = self.serve(request) if fault == "" or fault.endswith("after") else None
            if fault == "429":
                reply = self.owner.limit(request)
            elif fault[:3].isdigit():
                reply = failure(int(fault[:3]), 0)
            elif fault == "slowmode":
                reply = failure(400, 20016)
            elif fault == "html":
                reply = Reply(503, f"<html><pre>{request.headers}</pre></html>".encode())
            elif fault == "garbage":
                reply = Reply(200, b"<html>Sign in to this wireless network</html>")
            elif fault.startswith("nothing"):
                reply = None
            if reply is not None and not self.owner.is_bare:
                reply.headers["Date"] = formatdate(self.owner.now(), usegmt=True)
            return reply, fault


class Discord:
    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.messages: list[Json] = []
        self.sent: list[Json] = []  # the bot's, as it asked for them, with "id" and "files"
        self.requests: list[Request] = []
        self.downloads: list[Request] = []
        self.complaints: list[str] = []
        self.files: dict[str, bytes] = {}
        self.nonces: dict[str, tuple[float, Json]] = {}
        self.not_before = {"GET": 0.0, "POST": 0.0}
        self.last_id = 0
        # For the tests to set.
        self.ahead_s = 0  # of the real clock
        self.fault: Callable[[Request], Optional[str]] = lambda request: None
        self.permissions = set(PERMISSIONS)
        self.has_intent = True
        self.is_bare = False  # no Date header, and no record of the channel
        self.token = TOKEN
        self.channel_type = 0
        self.retry_after_s = 0.05
        self.bucket_s = 0.0  # if set, every reply empties its bucket for that long
        self.signature = "1"  # links with another have expired
        self.blocked_word: Optional[str] = None
        self.api_server = Server(self, self.serve_api, self.requests)
        self.file_server = Server(self, self.serve_file, self.downloads)
        self.api = f"{self.api_server.url}/api/v10"

    def close(self) -> None:
        for server in (self.api_server, self.file_server):
            server.shutdown()
            server.server_close()

    def now(self) -> float:
        return time.time() + self.ahead_s

    def new_id(self) -> str:
        self.last_id = max(self.last_id + 1, (int(self.now() * 1000) - EPOCH_MS) << 22)
        return str(self.last_id)

    def say(self, author: Any, content: str = "", files: Optional[dict[str, bytes]] = None,
            **more: Any) -> Json:
        """A message by a user id, or by a whole user()."""
        with self.lock:
            attachments = []
            for name, data in (files or {}).items():
                attachments.append({"id": self.new_id(), "filename": name, "size": len(data)})
                self.files[attachments[-1]["id"]] = data
            self.messages.append({
                "id": self.new_id(), "type": 0, "channel_id": CHANNEL, "content": content,
                "author": user(author) if isinstance(author, str) else author,
                "attachments": attachments, "timestamp": stamp(self.now()),
                "edited_timestamp": None, "mentions": [], "mention_roles": [], "embeds": [],
                "components": [], "flags": 0, "pinned": False, "mention_everyone": False,
                "tts": False, **more})
            return self.messages[-1]

    def edit(self, message: Json, content: str) -> None:
        message.update(content=content, edited_timestamp=stamp(self.now()))

    def replies_to(self, message: Json) -> list[str]:
        return [post["content"] for post in self.sent
                if post.get("message_reference", {}).get("message_id") == message["id"]]

    def fail_next(self, method: str, *faults: Optional[str]) -> None:
        """For requests about messages."""
        left = list(faults)
        self.fault = lambda request: left.pop(0) if left and request.method == method and (
            request.path.endswith("/messages")) else None

    def limit(self, request: Request) -> Reply:
        self.not_before[request.method] = time.monotonic() + self.retry_after_s
        return Reply(429, {"message": "You are being rate limited.", "code": 0, "global": False,
                           "retry_after": self.retry_after_s},
                     {"X-RateLimit-Scope": "user", "Retry-After": str(self.retry_after_s)})

    def shown(self, message: Json) -> Json:
        if not self.has_intent and message["author"]["id"] != BOT:
            return {**message, "content": "", "attachments": []}
        links = [f"{self.file_server.url}/attachments/{each['id']}?hm={self.signature}"
                 for each in message["attachments"]]
        return {**message, "attachments": [{"url": link, "proxy_url": link, **each} for each, link
                                           in zip(message["attachments"], links)]}

    def expect(self, holds: Any, rule: str) -> None:
        if not holds:
            self.complaints.append(rule)

    def serve_file(self, request: Request) -> Reply:
        self.expect(self.token not in str(request.headers), "the token went to the file host")
        if "to" in request.query:
            return Reply(302, b"", {"Location": request.query["to"]})
        data = self.files.get(request.path.rpartition("/")[2])
        fresh = data is not None and request.query.get("hm") == self.signature
        return Reply(200, data) if fresh else Reply(404, b"This content is no longer available.")

    def serve_api(self, request: Request) -> Reply:
        path = request.path.removeprefix("/api/v10")
        (route,) = [each for each in ROUTES if re.fullmatch(re.sub(r"{\w+}", r"\\d+", each), path)]
        self.expect(re.fullmatch(r"DiscordBot \(\S+, \S+\)", request.headers["User-Agent"]),
                    "User-Agent")
        self.expect(request.at >= self.not_before[request.method], "a rate limit was ignored")
        reply = self.route(request, route, re.findall(r"\d+", path))
        if self.bucket_s:
            self.not_before[request.method] = time.monotonic() + self.bucket_s
            reply.headers.update({"X-RateLimit-Remaining": "0",
                                  "X-RateLimit-Reset-After": str(self.bucket_s)})
        if whole := description():
            self.check(whole["paths"][route][request.method.lower()], request, reply)
        return reply

    def check(self, operation: Json, request: Request, reply: Reply) -> None:
        def conforms(schema: Json, value: Any) -> None:
            self.complaints += breaches(json.dumps(schema), json.dumps(value))

        parameters = {each["name"]: each["schema"] for each in operation.get("parameters", [])}
        for name, text in request.query.items():
            conforms(parameters[name], int(text) if parameters[name].get("type") == "integer"
                     else text)
        if request.method == "POST":
            content = operation["requestBody"]["content"][request.headers.get_content_type()]
            conforms(content["schema"], self.form_of(request)[0])
        if reply.status != 200:
            conforms({"$ref": "#/components/schemas/ErrorResponse"}, reply.value)
            return
        schema = operation["responses"]["200"]["content"]["application/json"]["schema"]
        for item in reply.value if "items" in schema else [reply.value]:
            # The description lacks the type that the docs give to a forward.
            if item.get("message_reference", {}).get("type") != 1:
                conforms(schema.get("items", schema), item)

    def route(self, request: Request, route: str, ids: list[str]) -> Reply:
        if request.headers["Authorization"] != f"Bot {self.token}":
            return failure(401, 0)
        if route == "/users/@me":
            return Reply(200, user(BOT, bot=True, mfa_enabled=False, locale="en-US"))
        if route == "/applications/@me":
            return Reply(200, self.application())
        if ids[0] != CHANNEL:
            return failure(404, 10003)
        if "view" not in self.permissions:
            return failure(403, 50001)
        if request.method == "POST":
            return self.create(*self.form_of(request))
        if route == "/channels/{channel_id}" and self.is_bare:
            return failure(404, 0)
        if route == "/channels/{channel_id}":
            return Reply(200, {
                "id": CHANNEL, "type": self.channel_type, "flags": 0, "guild_id": "9",
                "name": "war", "position": 0,
                "last_message_id": self.messages[-1]["id"] if self.messages else None})
        history = self.messages if "history" in self.permissions else []
        if len(ids) == 2:
            found = [self.shown(each) for each in history if each["id"] == ids[1]]
            return Reply(200, found[0]) if found else failure(404, 10008)
        count = int(request.query.get("limit", 50))
        later = [each for each in history if int(each["id"]) > int(request.query.get("after", 0))]
        page = later[:count] if "after" in request.query else later[-count:]
        return Reply(200, [self.shown(each) for each in reversed(page)])

    def application(self) -> Json:
        flags = 1 << 19 if self.has_intent else 0
        return {"id": BOT, "name": "Referee", "description": "", "verify_key": "0", "flags": flags,
                "flags_new": str(flags), "owner": user("1"), "redirect_uris": [],
                "eligible_oauth2_scopes": [], "explicit_content_filter": 0,
                **dict.fromkeys(["icon", "type", "team", "interactions_endpoint_url",
                                 "role_connections_verification_url"]),
                **dict.fromkeys(["approximate_guild_count", "approximate_user_install_count",
                                 "approximate_user_authorization_count"], 0)}

    @staticmethod
    def form_of(request: Request) -> tuple[Json, dict[str, bytes]]:
        if request.headers.get_content_type() == "application/json":
            return json.loads(request.body), {}
        head = f"Content-Type: {request.headers['Content-Type']}\r\n\r\n".encode()
        form: Any = email.message_from_bytes(head + request.body, policy=email.policy.HTTP)
        parts = {part.get_param("name", header="content-disposition"): part
                 for part in form.iter_parts()}
        payload = json.loads(parts.pop("payload_json").get_payload(decode=True))
        assert list(parts) == [f"files[{i}]" for i in range(len(parts))]
        return payload, {part.get_filename(): part.get_payload(decode=True)
                         for part in parts.values()}

    def create(self, asked: Json, files: dict[str, bytes]) -> Reply:
        content = asked["content"]
        self.expect(0 < len(content.strip()) <= 2000, f"{len(content)} characters")
        self.expect(asked["allowed_mentions"]["parse"] == [], "anybody could be pinged")
        self.expect(not re.search(r"^\|.*\|$", content, re.M), "a pipe table")
        self.expect(content.count("```") % 2 == 0, "an open fence")
        self.expect(self.token not in content, "the token was posted")
        if "send" not in self.permissions or (files and "attach" not in self.permissions):
            return failure(403, 50013)
        if self.blocked_word is not None and self.blocked_word in content:
            return failure(400, 200000)
        when, first = self.nonces.get(asked["nonce"], (0.0, {}))
        if asked["enforce_nonce"] and self.now() - when < NONCE_WINDOW_S:
            return Reply(200, self.shown(first)) if first in self.messages else failure(404, 10008)
        reply = {"type": 19, "message_reference": {
            "type": 0, "channel_id": CHANNEL, "message_id": asked["message_reference"]["message_id"]
        }} if "message_reference" in asked else {}
        message = self.say(user(BOT, bot=True), content.strip(), files, **reply)
        self.nonces[asked["nonce"]] = (self.now(), message)
        self.sent.append({**asked, "id": message["id"], "files": files, "at": time.monotonic()})
        return Reply(200, self.shown(message))
