"""Set up what is needed, then run every check. Arguments go to pytest."""

import subprocess
import sys

import browser
from environment import PROGRAMS, PYTHON, ROOT, prepare

prepare("dev")
browser.install(PYTHON)
checks = [
    [PYTHON, "-m", "ruff", "check", "."],
    [PYTHON, "-m", "ruff", "format", "--check", "."],
    [PYTHON, "-m", "mypy", "--strict", "src"],
    [PROGRAMS / "lint-imports"],
    [PYTHON, "-m", "pytest", "-q", "-n", "2", *sys.argv[1:]],
]
failed = [check for check in checks if subprocess.call([str(word) for word in check], cwd=ROOT)]
sys.exit(1 if failed else 0)
