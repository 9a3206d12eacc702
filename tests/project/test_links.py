"""Every link of the manual leads to a file, and to a heading if it names one."""
import re

from harness import SOURCE

PAGES = [SOURCE / "README.md", *SOURCE.glob("docs/*.md"), *SOURCE.glob("tests/*/*.md")]


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them."""
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"(?m)^#+ (.+)", prose(page))}


def links(page):
    return re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))


def test_every_link_resolves():
    broken = []
    for page in PAGES:
        for path, anchor in links(page):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_the_readme_leads_to_every_page():
    linked = {SOURCE / path for path, _ in links(SOURCE / "README.md")}
    assert set(SOURCE.glob("docs/*.md")) - linked == set()


def test_manual_pages_and_examples_name_pages_that_exist():
    files = [*SOURCE.glob("etc/man/*"), *SOURCE.glob("etc/example/*")]
    text = "".join(file.read_text(encoding="utf-8") for file in files).replace("\\-", "-")
    named = re.findall(r"docs/[\w-]+\.md", text)
    assert named and [name for name in named if not (SOURCE / name).exists()] == []
