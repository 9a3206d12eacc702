"""Each folder includes only what docs/architecture.md says that it may use."""
import re
from pathlib import Path

SOURCE = Path(__file__).absolute().parents[2]
PURE = ("message", "replay", "game", "rules", "referee", "config", "orders", "text", "json",
        "map", "site")
LIBRARIES = {"sqlite3.h": {"store"}, "yaml.h": {"config"}, "zlib.h": {"replay"},
             "microhttpd.h": {"web"}, "inotifytools/inotifytools.h": {"watch"},
             **{f"libxml/{name}.h": {"orders"} for name in ("tree", "HTMLparser", "SAX2")},
             "systemd/sd-daemon.h": {"watch", "web", "bridge"}, "curl/curl.h": {"bridge"}}


def allowed():
    """From the table's rows: | `lib/x` | job | a, b |"""
    rows = re.findall(r"^\| `(?:lib|daemon)/(\w+)` \|.*\| (.*) \|$",
                      (SOURCE / "docs/architecture.md").read_text(), re.M)
    return {layer: {layer, "base", "message", *uses.split(", ")} for layer, uses in rows}


def sources():
    files = [*SOURCE.glob("lib/**/*.[ch]"), *SOURCE.glob("daemon/**/*.[ch]")]
    assert files
    return [(path.relative_to(SOURCE), path.read_text()) for path in files]


def test_includes_point_the_right_way():
    table = allowed()
    wrong = [(str(path), used) for path, text in sources()
             for used in re.findall(r'#include "(\w+)/', text)
             if used not in table[path.parts[1]] | {"bwledger", "console"}]
    assert wrong == []


def test_each_library_stays_in_its_layer():
    wrong = [(str(path), header) for path, text in sources()
             for header in re.findall(r"#include <(.*)>", text)
             if path.parts[1] not in LIBRARIES.get(header, {path.parts[1]})]
    assert wrong == []


def test_pure_layers_touch_no_file_or_clock():
    impure = r"\b(f?open|openat|time|g_get_real_time|g_file_\w+|g_date_time_new_now\w*|printf)\("
    wrong = [(str(path), call) for path, text in sources() if path.parts[1] in PURE
             for call in re.findall(impure, text)]
    assert wrong == []
