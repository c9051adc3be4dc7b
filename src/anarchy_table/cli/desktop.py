"""What differs between desktops: their language, their browser, and getting a window."""

import os
import re
import shutil
import subprocess
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress

from ..text import DEFAULT_LANGUAGE
from . import locale_language

WINDOWS_ENGLISH = 0x09
# Linux's terminals, the user's own choice first, each with what comes before the command to run.
TERMINALS = (
    ("xdg-terminal-exec",),
    ("x-terminal-emulator", "-e"),
    ("ptyxis", "--"),
    ("gnome-terminal", "--"),
    ("kgx", "--"),
    ("konsole", "-e"),
    ("xfce4-terminal", "-x"),
    ("mate-terminal", "-x"),
    ("xterm", "-e"),
)
FAILS_WITHIN_SECONDS = 2


def system_language() -> str:
    """That of the system's menus. On Windows and macOS, the locale only says how dates are written."""
    if sys.platform == "win32":
        import ctypes

        primary = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return "en" if primary == WINDOWS_ENGLISH else DEFAULT_LANGUAGE
    wishes = _apple_languages() if sys.platform == "darwin" else os.environ.get("LANGUAGE", "")
    first = re.search(r"\b(fr|en)(?![a-z])", wishes)
    return first[1] if first else locale_language()


def _apple_languages() -> str:
    try:
        return subprocess.check_output(["defaults", "read", "-g", "AppleLanguages"], text=True, timeout=5)
    except (OSError, subprocess.SubprocessError):
        return ""


def outside_environment() -> dict[str, str]:
    """The environment for other programs, which must not load the libraries bundled with ours."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
        # A copy of this program that they start unpacks its own files, since ours go when we end.
        environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    return environment


def _start(command: Sequence[str]) -> bool:
    """Start a program that outlives this one and its window. False if it is missing, or fails at once."""
    try:
        process = subprocess.Popen(
            command,
            env=outside_environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        return process.wait(FAILS_WITHIN_SECONDS) == 0
    except subprocess.TimeoutExpired:
        return True
    except OSError:
        return False


def open_in_browser(link: str) -> bool:
    # webbrowser cannot be given an environment.
    if sys.platform == "linux" and getattr(sys, "frozen", False):
        browsers = (os.environ.get("BROWSER"), "xdg-open")
        if any(_start([browser, link]) for browser in browsers if browser):
            return True
    with suppress(webbrowser.Error):
        return webbrowser.open(link)
    return False


def has_window() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def lacks_window() -> bool:
    """Windows and macOS open a terminal for a double-clicked program. Linux's file managers do not."""
    on_desktop = bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    return sys.platform == "linux" and on_desktop and not has_window()


def start_in_terminal(command: Sequence[str]) -> bool:
    return any(_start([*terminal, *command]) for terminal in TERMINALS if shutil.which(terminal[0]))
