"""The virtual environment that start.py and test.py set up for themselves. Standard library only."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PROGRAMS = FOLDER / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")


def prepare(extra=""):
    """Install the project, unless this very pyproject.toml is installed already."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Anarchy Table: il faut Python 3.11 ou plus / Python 3.11 or later is needed.")
    stamp = FOLDER / f"installed-{extra or 'base'}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installation… / Installing…", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", str(FOLDER)]):
        sys.exit(f"Impossible de créer / Cannot create {FOLDER}. Debian, Ubuntu: apt install python3-venv")
    target = f".[{extra}]" if extra else "."
    install = [
        str(PYTHON),
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--editable",
        target,
    ]
    if subprocess.call(install, cwd=ROOT):
        sys.exit(
            "L'installation a échoué, elle demande internet / The installation failed; it needs the internet."
        )
    stamp.write_text(wanted)


def apt_install(*packages):
    """Only as root on Debian or Ubuntu, as in a container. The caller looks again for what it wanted."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(["apt-get", "update", "-qq"], env=environment)
        subprocess.call(["apt-get", "install", "-y", "-qq", *packages], env=environment)
