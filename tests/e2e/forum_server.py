"""A stand-in forum on loopback, which serves a generated topic as it stands at each request."""
import threading
import time
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Optional

from forum_pages import Post, Topic

LOGIN_PAGE = (b'<!DOCTYPE html><html><head><title>Login</title></head>'
              b'<body><form id="login"></form></body></html>')
HTML = {"Content-Type": "text/html; charset=utf-8"}
# Status, headers and body. A Content-Length of its own makes it half a reply.
Answer = tuple[int, dict[str, str], bytes]


@dataclass
class Request:
    path: str
    headers: Message
    at: float


class Handler(BaseHTTPRequestHandler):
    server: "StandInForum"

    def do_GET(self) -> None:
        self.server.requests.append(Request(self.path, self.headers, time.monotonic()))
        status, headers, body = self.server.answer(self.path, self.headers["Cookie"])
        self.send_response(status)
        for header in {"Content-Length": str(len(body)), **headers}.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: Any) -> None:
        pass


class StandInForum(ThreadingHTTPServer):
    def __init__(self, layout: str = "phpbb"):
        super().__init__(("127.0.0.1", 0), Handler)
        self.site = f"http://127.0.0.1:{self.server_port}"
        self.topic = Topic([], layout=layout, per_page=2, zone="UTC", site=self.site)
        self.requests: list[Request] = []
        self.files: dict[str, bytes] = {}
        self.instead: dict[str, Answer] = {}  # by path, or "*" for all
        self.session: Optional[int] = None  # for members only; it is renewed at each request
        self.last_id = 100
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def handle_error(self, *_: Any) -> None:
        """A client that is killed, or has had enough, hangs up."""

    def __exit__(self, *_: Any) -> None:
        self.shutdown()
        self.server_close()

    def post(self, author: str, when: int, text: str = "", **files: bytes) -> Post:
        """A file's name has "_" for its dot."""
        self.last_id += 1
        post = Post(self.last_id, author, when, text)
        for name, data in files.items():
            post.attachments[len(self.files) + 1] = name.replace("_", ".")
            self.files[self.topic.attachment_path(len(self.files) + 1)] = data
        self.topic.posts.append(post)
        return post

    def paths(self) -> list[str]:
        """Those asked for since the last call."""
        asked, self.requests = self.requests, []
        return [request.path for request in asked]

    def answer(self, path: str, cookie: Optional[str]) -> Answer:
        if forced := self.instead.get(path) or self.instead.get("*"):
            return forced
        headers = {}
        if self.session is not None:
            if cookie != f"key={self.session}":
                return 200, HTML, LOGIN_PAGE
            self.session += 1
            headers["Set-Cookie"] = f"key={self.session}; Path=/; Max-Age=86400; HttpOnly"
        if path in self.files:
            return 200, {**headers, "Content-Type": "application/octet-stream"}, self.files[path]
        page = self.topic.page_at(path, int(time.time()))
        return (404, HTML, b"") if page is None else (200, {**headers, **HTML}, page.encode())
