"""Runs the `bwledger` commands of the manual's `sh` blocks, a page at a time.

A page runs in a fresh example campaign, or in an empty folder if it opens with `init --example`.
Beside it lie LastReplay.rep, which wins the example's battle for terran, and thread.txt.
"""
import re
import subprocess

import pytest

import replays
from harness import SOURCE, TIMEOUT_S, assert_sane, commands, environment, program

PAGES = sorted([*SOURCE.glob("*.md"), *SOURCE.glob("docs/**/*.md")])
BLOCK = re.compile(r"^( *)```sh\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
# With its continuation lines, or its here-document.
COMMAND = re.compile(r"^(?:[^\n]*<<-? ?'?(\w+)'?[^\n]*\n.*?^\1$|(?:\\\n|[^\n])+)",
                     re.MULTILINE | re.DOTALL)
OURS = re.compile(r"(\S*/)?bwledger ")
# These prepare files for ours.
HELPER = re.compile(r"(cat|cd|cp|echo|install|mkdir|mv|printf|sed) ")
OUTSIDE = re.compile(r"(^|[\s=>])(/|~|\$|\.\.)")


def commands_of(page):
    for indent, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        for command in COMMAND.finditer(re.sub(f"(?m)^{indent}", "", block)):
            yield command[0]


def can_run(command):
    first_line = command.split("\n")[0].split(" #")[0]
    return (OURS.match(command) or HELPER.match(command)) and not OUTSIDE.search(first_line)


def script_of(page):
    return [re.sub(r"^\S*/bwledger ", "bwledger ", command)
            for command in commands_of(page) if can_run(command)]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(map(OURS.match, script_of(page)))],
    ids=lambda page: page.name)
def test_the_commands_of_a_page_succeed(campaign, page):
    script = script_of(page)
    ours = [command for command in script if OURS.match(command)]
    if not re.search(r"\binit\b.*--example", ours[0]):
        campaign.run("init", "--example")
        if re.match(r"bwledger init\b", next((c for c in ours if " check" not in c), "")):
            campaign.ledger.unlink()
    (campaign.folder / "LastReplay.rep").write_bytes(
        replays.duel("Raynor:terran", "Kerrigan:zerg", "(2)Gemini Station"))
    (campaign.folder / "thread.txt").write_text("== #1 Tassadar\n!move volcanis -> triad\n")
    path = f"{program('bwledger').parent}:{environment()['PATH']}"
    done = subprocess.run(["bash", "-exo", "pipefail", "-c", "\n".join(script)], text=True,
                          cwd=campaign.folder, env=environment(PATH=path), timeout=TIMEOUT_S,
                          stdin=subprocess.DEVNULL, capture_output=True)
    assert_sane(done.stderr)
    assert done.returncode == 0, done.stderr


def test_no_command_of_the_manual_is_passed_over():
    mention = re.compile(rf"^[^#\n]*\bbwledger (-C \S+ )?({'|'.join(commands())})\b")
    for page in PAGES:
        for command in commands_of(page):
            assert not mention.match(command) or can_run(command), f"{page.name}: {command}"
    assert sum(bool(OURS.match(command)) for command in script_of(SOURCE / "docs" / "gm.md")) > 20
