"""./run bench [PART...]: each figure beside its baseline from the same run.

A part is a file of parts/ with a function `run(folder)`, which gets an empty scratch folder.
docs/performance.md gives the method. Everything goes through the real programs.
"""
import importlib
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).absolute().parent
PARTS = sorted(file.stem for file in HERE.glob("parts/*.py"))

sys.path.insert(0, str(HERE.parent / "e2e"))
import harness  # noqa: E402

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"Usage: ./run bench [{'|'.join(PARTS)}]...")
    for name in sys.argv[1:] or PARTS:
        print(name, flush=True)
        # In the build folder, since /tmp may be memory, where a commit costs nothing.
        with tempfile.TemporaryDirectory(dir=harness.BUILD) as scratch:
            importlib.import_module(f"parts.{name}").run(Path(scratch))
