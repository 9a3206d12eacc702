"""The manual pages and the completion keep step with --help."""
import os
import re
import shutil
import subprocess

import pytest
from harness import BUILD, SOURCE, environment, program

PAGES = {"bwledger": BUILD / "bwledger.1", "bwledgerd": SOURCE / "etc/man/bwledgerd.8",
         "bwledger-web": SOURCE / "etc/man/bwledger-web.8",
         "bwledger-bridge": SOURCE / "etc/man/bwledger-bridge.8"}


def output(*command, **changes):
    done = subprocess.run(command, capture_output=True, text=True, env=environment(**changes))
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def options(text):
    standard = {"--help", "--version", "--directory", "--campaign"}
    return set(re.findall(r"--[a-z][a-z-]+", text)) - standard


def commands():
    return re.findall(r"(?m)^  ([a-z][a-z-]+) ", output(program("bwledger"), "--help"))


def complete(*words):
    script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                _bwledger "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}" """
    return output("bash", "-c", script, SOURCE / "etc/completion/bwledger.bash", *words,
                  PATH=f"{BUILD}/bin:{os.environ['PATH']}", LANG="fr_FR.UTF-8", LC_ALL="").split()


@pytest.mark.parametrize("name", PAGES)
def test_a_page_has_every_option_and_no_other(name):
    helps = output(program(name), "--help")
    page = PAGES[name].read_text().replace("\\-", "-")
    for command in commands() if name == "bwledger" else []:
        helps += output(program(name), command, "--help")
        assert re.search(rf"(?m)^\.B {command}( |$)", page)
    assert options(page) == options(helps)


@pytest.mark.parametrize("name", PAGES)
def test_a_page_formats_without_a_warning(name):
    if shutil.which("groff") is None:
        pytest.skip("groff is not installed")
    assert "SEE ALSO" in output("groff", "-man", "-ww", "-Tascii", "-P-cbou", PAGES[name])


def test_completion_offers_commands_options_and_values():
    assert complete("bwledger", "") == commands()
    assert complete("bwledger", "-C", "war", "end") == ["end-turn"]
    assert complete("bwledger", "-C", "war", "accept", "r7", "--w") == ["--winner"]
    assert complete("bwledger", "report", "--format", "b") == ["bbcode"]
    assert complete("bwledger", "advance", "--phase", "") == ["moves", "purchases", "battles"]
    assert complete("bwledger", "import", "--thread", "") == []
    assert complete("bwledger", "submit", "") == []
    assert complete("bwledger-web", "--l") == ["--listen"]
