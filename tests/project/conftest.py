"""These tests share the end-to-end tests' harness."""
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).absolute().parents[1] / "e2e"))
