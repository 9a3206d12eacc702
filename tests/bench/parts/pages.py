"""Reading forum pages."""
import subprocess
from pathlib import Path

import harness


def run(folder: Path) -> None:
    subprocess.run([harness.BUILD / "tests" / "bench-pages"], check=True)
