import os
from pathlib import Path
from typing import Iterator

import pytest

pytest.register_assert_rewrite("harness")
from harness import Campaign  # noqa: E402

# What CTest shows as skipped.
SKIPPED = 77


@pytest.fixture
def campaign(tmp_path: Path) -> Iterator[Campaign]:
    """An empty folder: call init() on it."""
    made = Campaign(tmp_path / "war")
    yield made
    made.close()


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """CI runs each test's first case under the sanitizers, and its others without them."""
    firsts = {item.nodeid.split("[")[0]: item for item in reversed(items)}.values()
    cases = os.environ.get("BWL_CASES")
    if cases:
        items[:] = [item for item in items if (item in firsts) == (cases == "first")]


def pytest_sessionfinish(session: pytest.Session, exitstatus: int) -> None:
    counts = session.config.pluginmanager.get_plugin("terminalreporter").stats
    quiet = exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
    if quiet and counts.get("skipped") and not counts.get("passed"):
        session.exitstatus = SKIPPED
    elif quiet and os.environ.get("BWL_CASES") == "others":
        session.exitstatus = pytest.ExitCode.OK
