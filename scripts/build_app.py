"""Build the program to double-click, for the system that this runs on. It needs pip, and sets up the rest."""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from importlib import metadata
from pathlib import Path

from environment import ROOT

BUILDER = "pyinstaller>=6.16,<7"
NAME = "Anarchy Table"
SITE_VARIABLE = "ANARCHY_SITE_URL"
SYSTEMS = {"win32": "windows", "darwin": "macos", "linux": "linux"}
PARTS = ROOT / "scripts" / "app_parts"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
# Libraries offer to use these, and the program never does.
LEFT_OUT = ("tkinter", "setuptools", "pkg_resources", "pydantic.mypy", "pydantic.v1.mypy", "readline")
LICENCE = re.compile(r"(?i)LICEN|COPYING|NOTICE\b")  # and not our own noticed.py


def run(*command, failure):
    if subprocess.call([str(word) for word in command]):
        sys.exit(failure)


def clean_python(folder):
    """With nothing installed but the project, so that nothing else ends up in the program."""
    run(sys.executable, "-m", "venv", folder, failure="Cannot create a virtual environment.")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    print("Downloading the libraries…", flush=True)
    quietly = ("--quiet", "--quiet", "--disable-pip-version-check")
    failure = "pip could not install the libraries; it needs the internet."
    run(python, "-m", "pip", "install", *quietly, ROOT, BUILDER, failure=failure)
    return python


def site_hook(work):
    """The program starts by giving itself the site's address, unless its user has set another."""
    from anarchy_table.rules.errors import Invalid
    from anarchy_table.web.addresses import checked_site_url

    try:
        url = checked_site_url(os.environ.get(SITE_VARIABLE))
    except Invalid:
        sys.exit(f"{SITE_VARIABLE} must be an https address.")
    print(f"The browser edition's address: {url or 'none'}", flush=True)
    if not url:
        return []
    work.mkdir()
    hook = work / "site_address.py"
    hook.write_text(f"import os\n\nos.environ.setdefault({SITE_VARIABLE!r}, {url!r})\n", "utf-8")
    return ["--runtime-hook", hook]


def freeze(work, target):
    """One file: it runs from inside a zip too, and macOS asks about it once, not once for each library."""
    options = ["--onefile", "--console", "--noconfirm", "--log-level", "WARN", "--name", NAME]
    options += ["--distpath", target, "--workpath", work, "--specpath", work]
    # Subcommands, and uvicorn's parts, are imported by name.
    options += ["--collect-all", "anarchy_table", "--copy-metadata", PROJECT["name"]]
    options += ["--collect-submodules", "uvicorn", "--collect-submodules", "websockets"]
    options += [f"--exclude-module={name}" for name in LEFT_OUT]
    options += site_hook(work)
    run(sys.executable, "-m", "PyInstaller", *options, PARTS / "entry.py", failure="PyInstaller has failed.")


def carried(name, found):
    """An installed package, and all the installed ones that it needs."""
    try:
        package = metadata.distribution(name)
    except metadata.PackageNotFoundError:
        return found
    if package.name not in found:
        found[package.name] = package
        for line in package.requires or ():
            if "extra" not in line.partition(";")[2]:
                carried(re.split(r"[^\w.-]", line)[0], found)
    return found


def write_licences(folder):
    folder.mkdir()
    packages = carried(PROJECT["name"], {}) | {"PyInstaller": metadata.distribution("pyinstaller")}
    for name, package in packages.items():
        files = [file for file in package.files if LICENCE.match(file.name)]
        texts = [f"{file}\n\n{file.read_text('utf-8')}" for file in files]
        (folder / f"{name}.txt").write_text("\n\n".join(texts), "utf-8")
    places = (Path(os.__file__).parent, Path(sys.base_prefix))
    for text in (file for place in places for file in place.glob("LICENSE*.txt")):
        shutil.copyfile(text, folder / "Python.txt")


def build(out):
    system = SYSTEMS.get(sys.platform, sys.platform)
    name = f"anarchy-table-{PROJECT['version']}-{system}-{platform.machine().lower()}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / NAME
        print("Building…", flush=True)
        freeze(Path(scratch) / "work", folder)
        for file in (ROOT / "LICENSE", ROOT / "NOTICE.md", *PARTS.glob("*.txt")):
            shutil.copyfile(file, folder / file.name)
        write_licences(folder / "licences")
        # Not every unzipper of Linux keeps the right to run a file.
        kind = "gztar" if system == "linux" else "zip"
        archive = Path(shutil.make_archive(str(out / name), kind, scratch, NAME))
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")


def main(args):
    parser = argparse.ArgumentParser(prog="package.py app", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="default: dist")
    parser.add_argument("--here", action="store_true", help="this Python has the project and PyInstaller")
    given = parser.parse_args(args)
    if given.here:
        build(given.out.resolve())
        return
    with tempfile.TemporaryDirectory() as scratch:
        again = (ROOT / "scripts" / "package.py", "app", "--here", "--out", given.out)
        run(clean_python(Path(scratch)), *again, failure="The program was not built.")
