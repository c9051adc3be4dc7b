"""Set up what is needed, then run every check. Arguments go to pytest."""

import subprocess
import sys

import browser
import node
from environment import PROGRAMS, PYTHON, ROOT, apt_install, prepare

prepare("dev")
if not browser.find():
    apt_install("chromium")
if not browser.find():
    subprocess.call([str(PYTHON), "-m", "playwright", "install", "chromium"])
checks = [
    [PYTHON, "-m", "ruff", "check", "."],
    [PYTHON, "-m", "ruff", "format", "--check", "."],
    [PYTHON, "-m", "mypy", "--strict", "src"],
    [PROGRAMS / "lint-imports"],
    *node.checks(),
    [PYTHON, "-m", "pytest", "-q", "-n", "2", "--dist", "worksteal", *sys.argv[1:]],
]
failed = [check for check in checks if subprocess.call([str(word) for word in check], cwd=ROOT)]
sys.exit(1 if failed else 0)
