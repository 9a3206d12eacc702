"""Writes a forum topic as generated pages: phpBB 3.3 in English, Forumactif's ModernBB in French.

    topic = Topic([Post(101, "Raynor", monday, "!army")], layout="forumactif")
    files = topic.save(folder, now=wednesday)   # the topic as it stood then, a file for each page
    html = topic.page_at("/t42p10-ordres", now)   # for a server
"""
import html
import os
from dataclasses import dataclass, field
from datetime import datetime, timezone
from pathlib import Path
from typing import Optional
from zoneinfo import ZoneInfo

DAYS = "Lun Mar Mer Jeu Ven Sam Dim".split()
MONTHS = "Jan Fév Mar Avr Mai Juin Juil Aoû Sep Oct Nov Déc".split()


@dataclass
class Post:
    """Times are Unix seconds. Forumactif shows them to the minute."""
    id: int
    author: str
    time: int
    text: str
    quote: str = ""  # shown above the text, as somebody else's
    edited_at: Optional[int] = None
    edited_text: Optional[str] = None  # replaces the text from `edited_at` on
    attachments: dict[int, str] = field(default_factory=dict)  # file names by their number

    def is_edited(self, now: int) -> bool:
        return self.edited_at is not None and self.edited_at <= now

    def body(self, now: int) -> str:
        changed = self.edited_text if self.is_edited(now) else None
        quote = self.quote and f"<blockquote><div>{lines(self.quote)}</div></blockquote>"
        return quote + lines(self.text if changed is None else changed)


def lines(text: str) -> str:
    return html.escape(text).replace("\n", "<br>\n")


@dataclass
class Topic:
    posts: list[Post]
    layout: str = "phpbb"  # or "forumactif"
    id: int = 42
    per_page: int = 10
    zone: str = "Europe/Paris"
    site: str = "https://forum.example"
    extra: str = ""  # markup at the end of each post

    def path(self, index: int = 0) -> str:
        """Of a page, counted from 0."""
        start = index * self.per_page
        if self.layout == "phpbb":
            return f"/viewtopic.php?t={self.id}" + (f"&start={start}" if start else "")
        return f"/t{self.id}" + (f"p{start}" if start else "") + "-ordres"

    def attachment_path(self, number: int) -> str:
        return ("/download/file.php" if self.layout == "phpbb" else "/download") + f"?id={number}"

    def pages(self, now: int) -> list[str]:
        """With the posts and the edits made up to `now`."""
        posts = [post for post in self.posts if post.time <= now]
        starts = range(0, len(posts), self.per_page)
        return [self._page(posts[start:start + self.per_page], index, len(starts), now)
                for index, start in enumerate(starts)]

    def page_at(self, path: str, now: int) -> Optional[str]:
        return {self.path(index): page for index, page in enumerate(self.pages(now))}.get(path)

    def save(self, folder: Path, now: int) -> list[Path]:
        """Each file is dated `now`, as if a browser had saved it then."""
        files = []
        for index, page in enumerate(self.pages(now)):
            files.append(folder / f"topic-{self.id}-page-{index + 1}.html")
            files[-1].write_text(page, encoding="utf-8")
            os.utime(files[-1], (now, now))
        return files

    def _local(self, time: int) -> datetime:
        return datetime.fromtimestamp(time, ZoneInfo(self.zone))

    def _date(self, time: int, now: int) -> str:
        local = self._local(time)
        if self.layout == "phpbb":
            return local.strftime("%a %b %d, %Y %-I:%M ") + ("am" if local.hour < 12 else "pm")
        day = {0: "Aujourd'hui à", 1: "Hier à"}.get(
            (self._local(now).date() - local.date()).days,
            f"{DAYS[local.weekday()]} {local.day} {MONTHS[local.month - 1]} -")
        return f"{day} {local.hour}:{local.minute:02}"

    def _post(self, post: Post, now: int) -> str:
        author, date = html.escape(post.author), self._date(post.time, now)
        edit = self._date(post.edited_at or 0, now) if post.is_edited(now) else ""
        files = "".join(f'<dd><dl class="file"><dt><a class="postlink" href="'
                        f'{self.attachment_path(number)}">{html.escape(name)}</a></dt></dl></dd>'
                        for number, name in post.attachments.items())
        files = files and f'<dl class="attachbox">{files}</dl>'
        if self.layout == "phpbb":
            stamp = datetime.fromtimestamp(post.time, timezone.utc).isoformat()
            edit = edit and (f'<div class="notice">Last edited by {author} on {edit}, '
                             "edited 1 time in total.</div>")
            return (f'<div id="p{post.id}" class="post bg1"><dl class="postprofile"><dt>{author}'
                    f'</dt></dl><div class="postbody"><p class="author">by <strong>{author}'
                    f'</strong> &raquo; <time datetime="{stamp}">{date}</time></p>\n'
                    f'<div class="content">{post.body(now)}</div>{files}{edit}'
                    f'<div class="signature">!pass</div></div>{self.extra}</div>\n')
        edit = edit and f"Dernière édition par {author} le {edit}, édité 1 fois"
        return (f'<div id="p{post.id}" class="post post--{post.id}"><div class="postprofile">'
                f'<div class="postprofile-name">{author}</div></div><div class="topic-date">{date}'
                f'</div>\n<div class="postbody"><div class="content"><div>{post.body(now)}</div>'
                f'{files}</div><div class="edited-message">{edit}</div>'
                f'<div class="signature_div">!passer</div></div>{self.extra}</div>\n')

    def _page(self, posts: list[Post], index: int, count: int, now: int) -> str:
        is_phpbb = self.layout == "phpbb"
        links = " ".join(f'<a href="{html.escape(self.path(other))}"'
                         + (' rel="next"' if is_phpbb and other == index + 1 else "")
                         + f">{other + 1}</a>" for other in range(count) if other != index)
        offset = self._local(now).isoformat()[-6:]
        footer = f'All times are <span title="{self.zone}">UTC{offset}</span>' if is_phpbb else ""
        return ('<!DOCTYPE html>\n<html><head><meta charset="utf-8"><title>Orders</title>\n'
                f'<link rel="canonical" href="{html.escape(self.site + self.path(index))}">'
                f'</head>\n<body><div class="pagination">{links}</div>\n'
                + "".join(self._post(post, now) for post in posts)
                + f'<div id="page-footer">{footer}</div></body></html>\n')
