"""Every message has its French, and the catalogue holds nothing else."""
import subprocess

from harness import BUILD, SOURCE

CATALOGUE = SOURCE / "etc" / "po" / "fr.po"
TEMPLATE = BUILD / "bwledger.pot"
ADVICE = "\nRun `cmake --build build --target update-po`, then translate what it marks."


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:] + ADVICE
    return done.stdout


def test_no_message_is_untranslated():
    assert TEMPLATE.read_text().count("\nmsgid ") > 500
    run("msgcmp", "--no-fuzzy-matching", CATALOGUE, TEMPLATE)


def test_no_translation_is_left_over():
    run("msgcmp", "--no-fuzzy-matching", "--use-untranslated", "--use-fuzzy", TEMPLATE, CATALOGUE)


def test_translations_take_the_same_arguments():
    merged = run("msgmerge", "--quiet", "--no-fuzzy-matching", CATALOGUE, TEMPLATE)
    checked = subprocess.run(["msgfmt", "--check-format", "-o", "/dev/null", "-"], input=merged,
                             capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr
