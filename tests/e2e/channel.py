"""A campaign that is played in the stand-in's channel."""
from pathlib import Path
from typing import Any, Optional

from discord import CHANNEL, TOKEN, Discord, Json
from harness import BUILD, SANITIZER_EXIT, Campaign, Process, Result

GM, RAYNOR, KERRIGAN, STRANGER = (f"80000000000000000{i}" for i in range(1, 5))


class Channel:
    def __init__(self, folder: Path):
        self.campaign = Campaign(folder)
        self.discord = Discord()
        self.say = self.discord.say
        self.settings: dict[str, Any] = {"channel": CHANNEL, "gm": int(GM), "api": self.discord.api,
                                         "players": {"Raynor": RAYNOR, "Kerrigan": KERRIGAN},
                                         "every": "50ms"}
        self.token_file = folder / "discord-token"
        self.token_file.touch(0o600)
        self.token_file.write_text(TOKEN + "\n")
        # Without a PATH no picture is drawn, which saves most of a test's time.
        self.draws = False

    def env(self, **faults: Any) -> dict[str, Optional[str]]:
        """The programs get the stand-in's clock."""
        return {"LD_PRELOAD": str(BUILD / "tests" / "libfaults.so"), "no_proxy": "*",
                "ASAN_OPTIONS": f"exitcode={SANITIZER_EXIT}:verify_asan_link_order=0",
                "FAULT_CLOCK_AHEAD": str(self.discord.ahead_s),
                **({} if self.draws else {"PATH": "/nonexistent"}),
                **{f"FAULT_{name.upper()}": str(value) for name, value in faults.items()}}

    def run(self, *words: Any, **options: Any) -> Result:
        return self.campaign.run(*words, env=self.env(), **options)

    def init(self, **settings: Any) -> "Channel":
        self.campaign.write(discord=self.settings, **settings)
        self.run("init")
        return self

    def start(self, *words: Any, **faults: Any) -> Process:
        assert self.campaign.settings["discord"]["api"] == self.discord.api
        return self.campaign.start("bwledger-bridge", *words, env=self.env(**faults))

    def round(self, code: int = 0) -> str:
        """Returns the log."""
        process = self.start("--once")
        assert process.wait() == code, f"exit {process.child.returncode}: {process.log}"
        return process.log

    def reply(self, message: Json) -> str:
        (only,) = self.discord.replies_to(message)
        return only

    def ask(self, author: str, content: str = "", files: Optional[dict[str, bytes]] = None) -> str:
        message = self.say(author, content, files)
        self.round()
        return self.reply(message)

    def pinged(self, words: str) -> set[str]:
        """By the last of the bot's messages that has these words."""
        post = [post for post in self.discord.sent if words in post["content"]][-1]
        users = set(post["allowed_mentions"]["users"])
        assert all(f"<@{each}>" in post["content"] for each in users)
        return users

    def faction(self, name: str) -> Any:
        return self.campaign.status()["factions"][name]

    def close(self) -> None:
        # pytest shows this when a test fails.
        for message in self.discord.messages:
            print(f"<{message['author']['id'][-1]}> {message['content']}")
        self.campaign.close()
        self.discord.close()
        assert self.discord.complaints == [], self.discord.complaints
        assert [file for file in self.campaign.folder.rglob("*") if file.is_file()
                and file != self.token_file and TOKEN.encode() in file.read_bytes()] == []
