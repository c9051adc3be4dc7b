"""The Windows program, built and played under Wine.

It needs Debian's wine and gcc-mingw-w64-x86-64-win32, and micromamba for conda-forge's Python for Windows.
"""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from scripts.checks.built import Started, play_then_quit, unpack
from tests import tunnel_stand_in as stand_in

WORK = Path("build/wine").resolve()
PYTHON = WORK / "python"
# Under Wine 8, PyInstaller crashes with 3.13.
VERSION = "3.11"
# From Linux, pip does not see what is needed only on Windows.
PACKAGES = ("pyinstaller>=6.16,<7", "pefile", "pywin32-ctypes", "colorama")
# pydantic-core needs this library, which Windows has and Wine 8 lacks. It stays out of the archive.
BCRYPT = """
unsigned char __stdcall SystemFunction036(void *, unsigned long);
__declspec(dllexport) int __stdcall ProcessPrng(void *to, unsigned long long n) {
    return SystemFunction036(to, n);
}
"""
WINE = {
    **os.environ,
    "WINEPREFIX": str(WORK / "prefix"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=",
}
WINE.pop("PYTHONPATH", None)
# On Windows, `os.kill` is TerminateProcess, as in the Task Manager: nothing is cleaned up.
KILLED_WITH_A_TUNNEL = """
import os, time
from anarchy_table.service.tunnel.cloudflared import Tunnel
tunnel = Tunnel()
tunnel.start("table", "http://127.0.0.1:0", changed=list, ended=list)
while tunnel.status.phase == "starting":
    time.sleep(0.1)
print(tunnel.status.phase, flush=True)
input()
os.kill(os.getpid(), 9)
"""


def run(*command, **more):
    subprocess.run([str(word) for word in command], check=True, **more)


def set_up_wine():
    WORK.mkdir(parents=True, exist_ok=True)
    run("wine", "winecfg", "-v", "win10", env=WINE)
    library = WORK / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        run(
            "x86_64-w64-mingw32-gcc",
            "-shared",
            "-xc",
            "-",
            "-o",
            library,
            "-ladvapi32",
            input=BCRYPT.encode(),
        )
    if not (PYTHON / "python.exe").exists():
        source = ("--platform", "win-64", "--override-channels", "-c", "conda-forge")
        run("micromamba", "create", "-y", "-q", "-p", PYTHON, *source, f"python={VERSION}")


def install(scratch):
    pip = (sys.executable, "-m", "pip", "--quiet", "--quiet", "--disable-pip-version-check")
    run(*pip, "wheel", "--no-deps", "--wheel-dir", scratch, ".")
    packages = PYTHON / "Lib/site-packages"
    shutil.rmtree(packages, ignore_errors=True)
    windows = ("--platform", "win_amd64", "--python-version", VERSION, "--only-binary=:all:", "--no-compile")
    run(*pip, "install", "--target", packages, *windows, *scratch.glob("*.whl"), *PACKAGES)


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("wine")
    set_up_wine()
    install(scratch)
    building = {**WINE, "WINEPATH": f"Z:{PYTHON};Z:{PYTHON}/Library/bin", "PYTHONUTF8": "1"}
    build = ("wine", PYTHON / "python.exe", "scripts/package.py", "app", "--here")
    # Wine gives Python no usable handle on a closed input or on a file.
    print(
        subprocess.run(
            build, env=building, input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ).stdout.decode()
    )
    archive = max(Path("dist").glob("anarchy-table-*-windows-*.zip"), key=os.path.getmtime)
    assert archive.stat().st_mtime > scratch.stat().st_mtime
    yield ["wine", unpack(archive, scratch)]
    subprocess.run(["wineserver", "-k"], env=WINE, check=False)  # only that of our own prefix


def test_it_plays_and_a_second_start_finds_the_first(program, tmp_path):
    flags = ("--no-browser", "--data", f"Z:{tmp_path}/données")
    with Started(program, WINE, *flags, "--demo", "--port", "0") as first:
        with Started(program, WINE, *flags) as second:
            assert (second.port, second.ended()) == (first.port, 0)
        play_then_quit(first)
    assert "s’ouvre dans votre navigateur" in first.said
    assert list((tmp_path / "données/backups").glob("anarchy-*"))


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_the_tunnel_does_not_outlive_a_killed_program(tmp_path):
    """From the source, with the stand-in behind a launcher, as some installers put cloudflared."""
    set_up_wine()
    stand_in.behave(tmp_path, "works")
    launcher = f'@"Z:{PYTHON}/python.exe" "Z:{stand_in.__file__}" "Z:{tmp_path}" %*'
    (tmp_path / "cloudflared.cmd").write_text(launcher.replace("/", "\\"))
    paths = {"WINEPATH": f"Z:{tmp_path};Z:{PYTHON}/Library/bin", "PYTHONPATH": f"Z:{Path('src').resolve()}"}
    with subprocess.Popen(
        ["wine", PYTHON / "python.exe", "-c", KILLED_WITH_A_TUNNEL],
        env=WINE | paths,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as program:
        assert "open\n" in program.stdout
        port = stand_in.started(tmp_path)["port"]
        assert listens(port)
        print(file=program.stdin, flush=True)
        assert program.wait(30) == 9
    for _ in range(100):
        if not listens(port):
            return
        time.sleep(0.1)
    raise AssertionError("The tunnel is still running.")
