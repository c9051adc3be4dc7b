"""Set up what is needed, then run every check.

--quick leaves out the tests that drive a browser or kill the program. Other arguments go to pytest.
"""

import subprocess
import sys

import browser
import node
from environment import PROGRAMS, PYTHON, ROOT, apt_install, prepare

arguments = [argument for argument in sys.argv[1:] if argument != "--quick"]
prepare("dev")
if "--quick" in sys.argv:
    arguments = ["-m", "not browser and not kill", *arguments]
else:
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
    [PYTHON, "-m", "pytest", "-q", "-n", "2", "--dist", "worksteal", *arguments],
]
failed = [check for check in checks if subprocess.call([str(word) for word in check], cwd=ROOT)]
sys.exit(1 if failed else 0)
